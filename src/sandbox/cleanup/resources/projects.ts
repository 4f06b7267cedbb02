import { mutate } from '../../../github/graphql.js';
import {
  getProject,
  listProjectItems,
  projectsSince,
  statusUpdatesSince,
  type Project,
} from '../../../github/projects.js';
import { at } from '../../../github/repository-name.js';
import { ifFound } from '../../../github/status.js';
import { namesRun } from '../../../outputs/expect/outside.js';
import { fixtureMarker } from '../../../plan/builder.js';
import { CONFIG_FILE } from '../../../suite/config.js';
import type { Resource, TestScope } from '../resource.js';

/** A project, or something in one. */
interface Part {
  project: Project;
  what: string;
  type: 'ProjectV2' | 'ProjectV2Item' | 'ProjectV2StatusUpdate';
  input: Record<string, string>;
}

/** The projects that a test's runs created, and what they added to those that the config lists. */
export const projects: Resource<Part> = {
  name: 'projects',
  describe: ({ what, project }) => ({ what, url: project.url }),
  remove: ({ project, type, input }, { github }) =>
    ifFound(mutate(github, project.name, [`delete${type}`, input])),
  test: {
    async list(scope) {
      const added = (scope.undo.projects ?? []).map((name) => addedTo(name, scope));
      return (await Promise.all([created(scope), ...added])).flat();
    },
  },
};

async function created(scope: TestScope): Promise<Part[]> {
  const { github, undo, runIds, runsEnded } = scope;
  if (!undo.createsProjects || runIds.length === 0) return [];
  const recent = await projectsSince(github, at(undo.repository).owner, undo.since);
  return recent
    .filter(({ title, createdAt }) => namesRun(title, runIds) && createdAt <= runsEnded)
    .map((project) => {
      scope.projects.allowDeletion(project.name);
      const what = `project ${project.name} "${project.title}"`;
      return { project, what, type: 'ProjectV2', input: { projectId: project.id } };
    });
}

async function addedTo(name: string, scope: TestScope): Promise<Part[]> {
  const { github, undo, runIds, runsEnded } = scope;
  if (!scope.projects.listed.includes(name)) {
    throw new Error(`The project ${name} is not under "sandbox-projects" in ${CONFIG_FILE}.`);
  }
  const project = await ifFound(getProject(github, name));
  if (!project) return [];
  // Somebody may have written about the run since.
  const isOurs = (createdAt: number, text: string): boolean =>
    createdAt >= undo.since &&
    createdAt <= runsEnded &&
    (namesRun(text, runIds) || text.includes(fixtureMarker(undo.tag)));
  const items = (await listProjectItems(github, project))
    .filter(({ createdAt, title, body }) => isOurs(createdAt, `${title}\n${body}`))
    .map(({ id, title }): Part => {
      const what = `item "${title}" in project ${name}`;
      return { project, what, type: 'ProjectV2Item', input: { projectId: project.id, itemId: id } };
    });
  const updates = (await statusUpdatesSince(github, project, undo.since))
    .filter(({ createdAt, body }) => isOurs(Date.parse(createdAt), body ?? ''))
    .map(({ id }): Part => {
      const what = `status update ${id} in project ${name}`;
      return { project, what, type: 'ProjectV2StatusUpdate', input: { statusUpdateId: id } };
    });
  return [...items, ...updates];
}
