import { sameName } from '../text.js';
import { ApiError, unprocessable } from './errors.js';
import type { Project, ProjectField, ProjectItem } from './model.js';
import type { Credential } from './tokens.js';
import type { World } from './world.js';

const STATUSES = ['Todo', 'In Progress', 'Done'];

/** A GITHUB_TOKEN has no permission for projects, and a classic token needs their scope. */
export function authorizeProjects({ accounts }: World, by: Credential): void {
  if (by.user === accounts.admin && (by.scopes?.includes('project') ?? true)) return;
  const holder = by.grant ? 'integration' : 'personal access token';
  throw new ApiError(403, `Resource not accessible by ${holder}`);
}

export function projectsOf(world: World, owner: Project['owner']): Project[] {
  return world.projects.filter((project) => project.owner === owner && !project.isDeleted);
}

export function createProject(
  world: World,
  owner: Project['owner'],
  title: string,
  given?: number,
): Project {
  const taken = world.projects.filter((one) => one.owner === owner).map(({ number }) => number);
  const project = world.ids.create('ProjectV2', {
    owner,
    number: given ?? Math.max(0, ...taken) + 1,
    title,
    createdAt: world.clock.now(),
    fields: [],
    items: [],
    statusUpdates: [],
  });
  addField(world, project, 'Title', 'TITLE');
  addField(world, project, 'Status', 'SINGLE_SELECT', STATUSES);
  world.projects.push(project);
  return project;
}

export function addField(
  { ids }: World,
  project: Project,
  name: string,
  dataType: string,
  options: string[] = [],
): ProjectField {
  if (project.fields.some((field) => sameName(field.name, name))) {
    unprocessable('Name has already been taken');
  }
  const kind = dataType === 'SINGLE_SELECT' ? 'ProjectV2SingleSelectField' : 'ProjectV2Field';
  const field = ids.create(kind, {
    name,
    dataType,
    options: options.map((option) => ({ id: ids.next().toString(16), name: option })),
  });
  project.fields.push(field);
  return field;
}

/** Adding an issue or a pull request twice gives the item that it has. */
export function addItem(
  { ids, clock }: World,
  project: Project,
  content: ProjectItem['content'],
): ProjectItem {
  const known = project.items.find((item) => item.content === content);
  if (known) return known;
  const fields = { project, content, createdAt: clock.now(), values: new Map() };
  const item = ids.create('ProjectV2Item', fields);
  project.items.push(item);
  return item;
}
