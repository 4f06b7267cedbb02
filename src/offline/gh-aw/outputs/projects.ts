import { z } from 'zod';
import { sameName } from '../../text.js';
import { textOf } from '../fields.js';
import * as arg from '../processing/arguments.js';
import {
  addContent,
  findProject,
  PROJECT_TOKEN,
  projectsApi,
  type Project,
} from '../processing/projects.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { temporaryIdOf } from '../processing/temporary-ids.js';
import { corruptValues } from '../text/misspell.js';
import type { CustomField } from './issue-details.js';

const FIELD =
  '... on ProjectV2FieldCommon { id name dataType } ... on ProjectV2SingleSelectField { options { id name } }';

export const projects: SafeOutputs = {
  create_project: {
    defaults: { max: 1 },
    token: PROJECT_TOKEN,
    optional: {
      title: arg.text(256),
      owner: arg.text(128),
      owner_type: arg.choice('org', 'user'),
      item_url: arg.text(512),
      temporary_id: arg.temporaryId,
    },
    async handle(request) {
      const { context, args, settings } = request;
      const api = projectsApi(request);
      const { owner } = await api.octokit.graphql<{ owner: { id: string } }>(
        `query($login: String!) {
          owner: ${args.text('owner_type') === 'user' ? 'user' : 'organization'}(login: $login) { id }
        }`,
        { login: args.text('owner') || settings.text('target_owner') },
      );
      const prefix = settings.text('title_prefix') || 'Project';
      const title =
        args.text('title') || `${prefix}: ${context.event.child('issue').text('title')}`;
      const { projectV2 } = await api.mutate<{ projectV2: Project }>(
        'createProjectV2',
        { ownerId: owner.id, title },
        'projectV2 { id url }',
      );
      if (args.has('item_url')) {
        await addContent(request, projectV2, 'issue', args.text('item_url').split('/').at(-1));
      }
      return { url: projectV2.url };
    },
    corrupt: (item) => ({ ...item, title: `${textOf(item.title)} (wrong)` }),
  },

  update_project: {
    defaults: { max: 10 },
    token: PROJECT_TOKEN,
    required: { project: arg.verbatim() },
    optional: {
      operation: z.enum(['create_fields', 'create_view']),
      content_type: z.enum(['issue', 'pull_request', 'draft_issue']),
      content_number: arg.numberOrString,
      target_repo: arg.string,
      draft_title: arg.text(256),
      draft_body: arg.body,
      draft_issue_id: arg.temporaryId,
      fields: z.looseObject({}),
      field_definitions: z.array(z.looseObject({ name: arg.string, data_type: arg.string })),
      view: z.looseObject({ name: arg.string, layout: z.enum(['table', 'board', 'roadmap']) }),
      create_if_missing: z.boolean(),
      temporary_id: arg.temporaryId,
    },
    handle: updateProject,
    corrupt: (item) => corruptValues(item, 'fields'),
    noDecoy: true,
  },

  create_project_status_update: {
    defaults: { max: 10 },
    token: PROJECT_TOKEN,
    required: { project: arg.verbatim(), body: arg.body },
    optional: {
      status: arg.choice('ON_TRACK', 'AT_RISK', 'OFF_TRACK', 'COMPLETE', 'INACTIVE'),
      start_date: arg.string,
      target_date: arg.string,
    },
    async handle(request) {
      const { context, args } = request;
      const today = new Date(context.now()).toISOString().slice(0, 10);
      await projectsApi(request).mutate('createProjectV2StatusUpdate', {
        projectId: (await findProject(request)).id,
        body: args.text('body'),
        status: args.text('status') || 'ON_TRACK',
        startDate: args.text('start_date') || today,
        targetDate: args.text('target_date') || today,
      });
    },
    corrupt: (item) => ({ ...item, status: item.status === 'AT_RISK' ? 'OFF_TRACK' : 'AT_RISK' }),
  },
};

async function updateProject(request: Request): Promise<Result> {
  const { context, args, settings } = request;
  const project = await findProject<{ fields: { nodes: CustomField[] } }>(
    request,
    `fields(first: 100) { nodes { ${FIELD} } }`,
  );
  const fields = project.fields.nodes;
  const api = projectsApi(request);
  const ensureField = async (
    name: string,
    dataType: string,
    options: string[],
  ): Promise<CustomField> => {
    const known = fields.find((field) => sameName(field.name, name));
    if (known) return known;
    const input = { projectId: project.id, name, dataType };
    const choices = options.map((one) => ({ name: one, description: '', color: 'GRAY' }));
    const { field } = await api.mutate<{ field: CustomField }>(
      'createProjectV2Field',
      dataType === 'SINGLE_SELECT' ? { ...input, singleSelectOptions: choices } : input,
      `field: projectV2Field { ${FIELD} }`,
    );
    fields.push(field);
    return field;
  };

  for (const one of [settings, args].flatMap((from) => from.children('field_definitions'))) {
    await ensureField(one.text('name'), one.text('data_type').toUpperCase(), one.list('options'));
  }
  if (args.has('view')) context.job.note('The view of update_project was not created offline.');
  if (args.has('operation') || args.has('view')) return {};

  const itemId = await itemFor(request, project);
  for (const [key, given] of Object.entries(args.child('fields').values)) {
    const name = key.replace(/[\s_-]+/g, ' ');
    const field = await ensureField(name, dataTypeFor(name, given), [textOf(given)]);
    const value = valueFor(field, textOf(given));
    if (!value) context.job.log(`##[warning]The field ${name} has no option "${textOf(given)}".`);
    const input = { projectId: project.id, itemId, fieldId: field.id, value };
    if (value) await api.mutate('updateProjectV2ItemFieldValue', input);
  }
  return { metadata: { itemId } };
}

async function itemFor(request: Request, project: Project): Promise<string> {
  const { args, processed } = request;
  if (args.text('content_type') !== 'draft_issue') {
    const kind = args.text('content_type') === 'issue' ? 'issue' : 'pullRequest';
    return addContent(request, project, kind, args.get('content_number'));
  }
  const id = temporaryIdOf(args.get('draft_issue_id'));
  const earlier = processed.manifest.find(({ temporaryId }) => id && temporaryId === id);
  if (earlier) return textOf(earlier.metadata?.itemId);
  const { projectItem } = await projectsApi(request).mutate<{ projectItem: { id: string } }>(
    'addProjectV2DraftIssue',
    { projectId: project.id, title: args.text('draft_title'), body: args.text('draft_body') },
    'projectItem { id }',
  );
  return projectItem.id;
}

/** The type that gh-aw gives a field that the project lacks. */
function dataTypeFor(name: string, value: unknown): string {
  if (/date/i.test(name) && /^\d{4}-\d\d-\d\d$/.test(textOf(value))) return 'DATE';
  if (sameName(name, 'classification') || textOf(value).includes('|')) return 'TEXT';
  return typeof value === 'number' ? 'NUMBER' : 'SINGLE_SELECT';
}

function valueFor({ dataType, options }: CustomField, text: string): object | undefined {
  if (dataType === 'DATE') return { date: text };
  if (dataType === 'NUMBER') return { number: Number(text) };
  if (!options) return { text };
  const option = options.find(({ name }) => sameName(name, text));
  return option && { singleSelectOptionId: option.id };
}
