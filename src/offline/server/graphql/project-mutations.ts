import { capitalised } from '../../text.js';
import { unprocessable } from '../../world/errors.js';
import type { Json } from '../../world/json/values.js';
import type { Project, ProjectField, ProjectStatusUpdate } from '../../world/model.js';
import { addField, addItem, authorizeProjects, createProject } from '../../world/projects.js';
import { nodeOf, partOf, type Caller, type Mutation, type Mutations } from './resolver.js';

export const projectMutations: Mutations = {
  createProjectV2: {
    input: 'ownerId: ID! title: String!',
    payload: 'projectV2: ProjectV2',
    run({ ownerId, title }: { ownerId: string; title: string }, caller) {
      authorizeProjects(caller.world, caller.by);
      const owner = nodeOf(caller, ownerId, 'Organization', 'User');
      return { projectV2: createProject(caller.world, owner, title) };
    },
  },

  deleteProjectV2: onProject('', 'projectV2: ProjectV2', (project, _, { world }) => {
    project.isDeleted = true;
    world.ids.forget(project, ...project.items.splice(0), ...project.statusUpdates);
    return { projectV2: project };
  }),

  createProjectV2Field: onProject(
    `name: String! dataType: ProjectV2CustomFieldType!
     singleSelectOptions: [ProjectV2SingleSelectFieldOptionInput!]`,
    'projectV2Field: ProjectV2FieldConfiguration',
    (project, input: ProjectField & { singleSelectOptions?: { name: string }[] }, { world }) => {
      const options = input.singleSelectOptions?.map(({ name }) => name);
      return { projectV2Field: addField(world, project, input.name, input.dataType, options) };
    },
  ),

  addProjectV2ItemById: onProject(
    'contentId: ID!',
    'item: ProjectV2Item',
    (project, { contentId }: { contentId: string }, caller) => ({
      item: addItem(caller.world, project, nodeOf(caller, contentId, 'Issue', 'PullRequest')),
    }),
  ),

  addProjectV2DraftIssue: onProject(
    'title: String! body: String',
    'projectItem: ProjectV2Item',
    (project, { title, body }: { title: string; body?: string | null }, { world }) => {
      const draft = world.ids.create('DraftIssue', { title, body: body ?? '' });
      return { projectItem: addItem(world, project, draft) };
    },
  ),

  updateProjectV2ItemFieldValue: onProject(
    'itemId: ID! fieldId: ID! value: ProjectV2FieldValue!',
    'projectV2Item: ProjectV2Item',
    ({ items, fields }, input: { itemId: string; fieldId: string; value: Json }) => {
      const [item, field] = [partOf(items, input.itemId), partOf(fields, input.fieldId)];
      item.values.set(field, valueFor(field, input.value));
      return { projectV2Item: item };
    },
  ),

  deleteProjectV2Item: onProject(
    'itemId: ID!',
    'deletedItemId: ID',
    ({ items }, { itemId }: { itemId: string }, { world }) => {
      world.ids.forget(...items.splice(items.indexOf(partOf(items, itemId)), 1));
      return { deletedItemId: itemId };
    },
  ),

  createProjectV2StatusUpdate: onProject(
    'body: String status: ProjectV2StatusUpdateStatus startDate: Date targetDate: Date',
    'statusUpdate: ProjectV2StatusUpdate',
    (project, { body, status, startDate, targetDate }: ProjectStatusUpdate, { world }) => {
      const fields = { project, body, status, startDate, targetDate, createdAt: world.clock.now() };
      const statusUpdate = world.ids.create('ProjectV2StatusUpdate', fields);
      project.statusUpdates.push(statusUpdate);
      return { statusUpdate };
    },
  ),

  deleteProjectV2StatusUpdate: {
    input: 'statusUpdateId: ID!',
    payload: 'deletedStatusUpdateId: ID',
    run({ statusUpdateId }: { statusUpdateId: string }, caller) {
      authorizeProjects(caller.world, caller.by);
      const update = nodeOf(caller, statusUpdateId, 'ProjectV2StatusUpdate');
      const { statusUpdates } = update.project;
      caller.world.ids.forget(...statusUpdates.splice(statusUpdates.indexOf(update), 1));
      return { deletedStatusUpdateId: statusUpdateId };
    },
  },
};

function onProject(
  input: string,
  payload: string,
  change: (project: Project, input: never, caller: Caller) => object,
): Mutation {
  return {
    input: `projectId: ID! ${input}`,
    payload,
    run(given: { projectId: string }, caller) {
      authorizeProjects(caller.world, caller.by);
      return change(nodeOf(caller, given.projectId, 'ProjectV2'), given as never, caller);
    },
  };
}

function valueFor({ dataType, options }: ProjectField, given: Json): Json {
  const { id: optionId, name } = options.find(({ id }) => id === given.singleSelectOptionId) ?? {};
  if (optionId) return { kind: 'ProjectV2ItemFieldSingleSelectValue', name, optionId };
  // The other types each have a key of their own name: `text`, `number` and `date`.
  const key = dataType.toLowerCase();
  if (given[key] === undefined) {
    unprocessable(`The value does not suit a field of the type ${dataType}.`);
  }
  return { kind: `ProjectV2ItemField${capitalised(key)}Value`, [key]: given[key] };
}
