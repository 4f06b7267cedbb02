import type { GitHub } from '../../../github/client.js';
import { mutate } from '../../../github/graphql.js';
import {
  getProject,
  listProjectItems,
  projectsSince,
  statusUpdatesSince,
  type Project,
} from '../../../github/projects.js';
import { at } from '../../../github/repository-name.js';
import { ifFound, unlessRefused } from '../../../github/status.js';
import { namesRun } from '../../../outputs/expect/outside.js';
import { fixtureMarker } from '../../../plan/builder.js';
import { CONFIG_FILE } from '../../../suite/config.js';
import type { Resource } from '../resource.js';

/** A project, or something in one. */
interface Part {
  project: Project;
  what: string;
  text: string;
  createdAt: number;
  type: 'ProjectV2' | 'ProjectV2Item' | 'ProjectV2StatusUpdate';
  input: Record<string, string>;
}

/** The projects that a test's runs created, and what they added to those that the config lists. */
export const projects: Resource<Part> = {
  name: 'projects',
  describe: ({ what, project }) => ({ what, url: project.url }),
  remove({ project, type, input }, scope) {
    if (type === 'ProjectV2') scope.projects.allowDeletion(project.name);
    return ifFound(mutate(scope.github, project.name, [`delete${type}`, input]));
  },
  test: {
    async list(scope) {
      const { github, undo, runIds } = scope;
      const mayCreate = undo.createsProjects && runIds.length > 0;
      const added = (undo.projects ?? []).map(async (name) => {
        if (scope.projects.listed.includes(name)) return partsOf(github, name, undo.since);
        throw new Error(`The project ${name} is not under "sandbox-projects" in ${CONFIG_FILE}.`);
      });
      const created = mayCreate ? wholeProjects(github, undo.repository, undo.since) : [];
      return (await Promise.all([created, ...added])).flat();
    },
    // Somebody may have written about the run since.
    isOurs: ({ text, createdAt }, { undo, runIds, runsEnded }) =>
      createdAt >= undo.since &&
      createdAt <= runsEnded &&
      (namesRun(text, runIds) || text.includes(fixtureMarker(undo.tag))),
  },
  repository: {
    async list({ github, repository, sandbox, needed, projects: { listed } }) {
      if (repository.name !== sandbox) return [];
      const lists = listed.map((name) => partsOf(github, name, 0));
      const mayCreate = needed.some(({ kind }) => kind === 'new-project');
      if (mayCreate) lists.push(wholeProjects(github, sandbox, 0));
      // No test has used projects with a token that may not read them.
      return (await Promise.all(lists.map(unlessRefused))).flatMap((parts) => parts ?? []);
    },
    isOurs: ({ text, createdAt }, { coversNamedRun }) => coversNamedRun(text, createdAt),
  },
};

async function wholeProjects(github: GitHub, sandbox: string, since: number): Promise<Part[]> {
  return (await projectsSince(github, at(sandbox).owner, since)).map((project) => {
    const { name, id: projectId, title: text, createdAt } = project;
    const what = `project ${name} "${text}"`;
    return { project, what, text, createdAt, type: 'ProjectV2', input: { projectId } };
  });
}

async function partsOf(github: GitHub, name: string, since: number): Promise<Part[]> {
  const project = await ifFound(getProject(github, name));
  if (!project) return [];
  const items = (await listProjectItems(github, project)).map(
    ({ id, title, body, createdAt }): Part => ({
      ...{ project, createdAt, text: `${title}\n${body}`, type: 'ProjectV2Item' },
      what: `item "${title}" in project ${name}`,
      input: { projectId: project.id, itemId: id },
    }),
  );
  const updates = (await statusUpdatesSince(github, project, since)).map(
    ({ id, body, createdAt }): Part => ({
      ...{ project, createdAt: Date.parse(createdAt), text: body ?? '' },
      what: `status update ${id} in project ${name}`,
      type: 'ProjectV2StatusUpdate',
      input: { statusUpdateId: id },
    }),
  );
  return [...items, ...updates];
}
