import type { Finder, Removal, RepositoryScope, Resource, Scope, TestScope } from './resource.js';
import { analyses } from './resources/analyses.js';
import { branches, namedBranches } from './resources/branches.js';
import { caches } from './resources/caches.js';
import { copilotPulls } from './resources/copilot.js';
import { comments, items } from './resources/items.js';
import { labelsAndMilestones } from './resources/labels.js';
import { projects } from './resources/projects.js';
import { releases } from './resources/releases.js';
import { trackerIssues } from './resources/trackers.js';
import { wikiPages } from './resources/wiki-pages.js';

/** Items come first, because one that stays open keeps its branch, labels and milestone. */
const RESOURCES: Resource<unknown>[] = [
  items,
  comments,
  branches,
  namedBranches,
  releases,
  copilotPulls,
  analyses,
  caches,
  projects,
  trackerIssues,
  wikiPages,
  labelsAndMilestones,
];

/** Finds all that is ours in a scope and passes it to `remove`. It carries on past errors. */
export async function cleanUp(
  scope: TestScope | RepositoryScope,
  remove: (removal: Removal) => unknown,
): Promise<void> {
  const where = scope.kind === 'test' ? `of ${scope.undo.name}` : `in ${scope.repository.name}`;
  for (const resource of RESOURCES) {
    await scope.attempt(`${resource.name} ${where}`, async () => {
      const removals = await (scope.kind === 'test'
        ? findOurs(resource, resource.test, scope)
        : findOurs(resource, resource.repository, scope));
      if (resource.inOrder) for (const removal of removals) await remove(removal);
      else await Promise.all(removals.map(remove));
    });
  }
}

async function findOurs<T, S extends Scope>(
  resource: Resource<T>,
  finder: Finder<T, S> | undefined,
  scope: S,
): Promise<Removal[]> {
  const removals: Removal[] = [];
  for (const thing of (await finder?.list(scope)) ?? []) {
    const found = { action: resource.action ?? 'delete', ...resource.describe(thing) };
    await scope.attempt(found.what, async () => {
      const verdict = finder?.isOurs ? await finder.isOurs(thing, scope) : true;
      if (verdict === true) removals.push({ ...found, run: () => resource.remove(thing, scope) });
      else if (verdict) scope.keep(found.what, verdict);
    });
  }
  return removals;
}
