import { openDiscussions } from '../../github/discussions.js';
import { listIssues } from '../../github/items.js';
import { uniqueNames } from '../../github/repository-name.js';
import type { Cleanup } from '../../model/undo.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import type { MayDisable } from '../may-disable.js';
import { readOwnershipMarker } from '../ownership-marker.js';
import type { Sandbox } from '../sandbox.js';
import { singleDeleter } from './bulk-deleter.js';
import { cleanUp } from './clean-up.js';
import { disableWorkflows } from './recovery.js';
import type { Removal, RepositoryScope, Scope } from './resource.js';
import { RunHistory } from './run-history.js';
import { ITEM_EVENTS } from './undo-kinds.js';

const EVENTS = [...ITEM_EVENTS, 'delete', 'release', 'label', 'milestone', 'code_scanning_alert'];

type Search = Pick<RepositoryScope, 'plans' | 'covers'> & { mayDisable: MayDisable };

/** Removes what provably came from any test, and adds it to `cleanup`. */
export async function cleanUpRepositories(
  sandbox: Sandbox,
  { plans, covers, mayDisable }: Search,
  cleanup: Cleanup,
): Promise<void> {
  const { github, clock, projects, trackers, cloneWiki } = sandbox;
  const { progress, signal } = sandbox.host;
  const attempt: Scope['attempt'] = async (what, step) => {
    await step().catch((error: unknown) => {
      signal.throwIfAborted();
      if (error instanceof AbortedError) throw error;
      cleanup.leftovers.push({ what, reason: messageOf(error) });
    });
  };
  const history = new RunHistory(github, sandbox.name);
  const coversNamedRun: RepositoryScope['coversNamedRun'] = async (text, time, jobs) => {
    const workflowRun = await history.namedIn(text, time, jobs);
    return workflowRun !== undefined && covers({ time, workflowRun });
  };
  const sides = plans.flatMap(({ raises }) => Object.keys(raises));
  const needed = plans.flatMap(({ prerequisites }) => prerequisites);

  for (const name of uniqueNames([sandbox.name, ...sides])) {
    await attempt(`whatever is in ${name}`, async () => {
      const repository = await sandbox.repositories.requireSandbox(name).catch((error: unknown) => {
        // A checkout may name repositories that no test has ever been able to write to.
        if (!(error instanceof AbortedError)) throw error;
        progress.detail(`Skipped ${name}: it is not a sandbox that the token can write to.`);
      });
      if (!repository) return;
      await sandbox.leases.acquireSides([name]);
      progress.phase(`Looking through ${name}`);
      const scope: RepositoryScope = {
        ...{ kind: 'repository', github, clock, attempt, repository, history, plans, covers },
        ...{ projects, trackers, cloneWiki, coversNamedRun, sandbox: sandbox.name },
        needed: name === sandbox.name ? needed : [],
        deleter: singleDeleter(github),
        open: new Set([
          ...(await listIssues(github, name, { state: 'open', direction: 'asc' })),
          ...(repository.hasDiscussions ? await openDiscussions(github, name) : []),
        ]),
        keep: (what, reason) => cleanup.spared.push({ what, reason }),
        markerIn: (text, subject) =>
          readOwnershipMarker(text ?? '', { sandbox: sandbox.name, repository: name, subject }),
      };
      // All is found before anything is removed, so that a dry run finds the same.
      const removals: Removal[] = [];
      await cleanUp(scope, (removal) => removals.push(removal));
      if (!cleanup.dryRun && removals.length > 0) {
        await disableWorkflows(sandbox, { github, repository: name, raised: EVENTS, mayDisable });
      }
      for (const { run, ...removed } of removals) {
        await attempt(removed.what, async () => {
          if (!cleanup.dryRun) await run();
          cleanup.removed.push(removed);
          // The log then tells what was done even if we are stopped.
          if (!cleanup.dryRun) progress.detail(`Removed ${removed.what}`);
        });
      }
    });
  }
}
