import { notFound } from '../../world/errors.js';
import type { Project } from '../../world/model.js';
import { authorizeProjects, projectsOf } from '../../world/projects.js';
import type { Caller, TypeResolvers } from './resolver.js';

function visibleProjects(owner: Project['owner'], { world, by }: Caller): Project[] {
  authorizeProjects(world, by);
  return projectsOf(world, owner).sort((one, other) => one.number - other.number);
}

export const projectFields: TypeResolvers = {
  ProjectV2Owner: {
    projectV2: (owner, { number }: { number: number }, caller) =>
      visibleProjects(owner, caller).find((project) => project.number === number) ??
      notFound(`Could not resolve to a ProjectV2 with the number ${number}.`),
    projectsV2(owner, { orderBy }: { orderBy: { direction: string } }, caller) {
      const projects = visibleProjects(owner, caller);
      return orderBy.direction === 'DESC' ? projects.reverse() : projects;
    },
  },

  ProjectV2: {
    // gh-aw takes only an https address for a project's.
    url: ({ owner, number }, _, { world }) =>
      `https://${new URL(world.urls.server).host}/${owner.kind === 'Organization' ? 'orgs' : 'users'}/${owner.login}/projects/${number}`,
    closed: () => false,
    viewerCanUpdate: () => true,
    statusUpdates: ({ statusUpdates }) => statusUpdates.toReversed(),
  },

  ProjectV2Item: {
    fieldValues: ({ values }) => [...values].map(([field, value]) => ({ field, ...value })),
    fieldValueByName({ values }, { name }: { name: string }) {
      const [field, value] = [...values].find(([one]) => one.name === name) ?? [];
      return field && { field, ...value };
    },
  },

  ProjectV2SingleSelectFieldOption: { color: () => 'GRAY' },
};
