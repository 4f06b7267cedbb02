import { ACTIONS_BOT } from '../../github/actions-bot.js';
import { JobLists } from '../../github/jobs.js';
import { cancelRun, runsSince, type Run } from '../../github/runs.js';
import { Snapshot } from '../../github/snapshot.js';
import type { TestUndo } from '../../model/undo.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import type { Sandbox } from '../sandbox.js';
import type { Deleter } from './bulk-deleter.js';
import { cleanUp } from './clean-up.js';
import type { Scope, TestScope } from './resource.js';

/** How long after a run's end GitHub may date what the run wrote. */
const LAST_WRITE = 10 * SECOND;
/** GitHub drops a job that has been queued for this long. */
const LONGEST_QUEUE = 24 * 60 * MINUTE;

/** What has just been read for several tests at once. */
export interface Prefetched {
  /** Those of this test's workflows by file, read before anything in the snapshot. */
  runs: Map<string, Run[]>;
  snapshot: Snapshot;
  deleter: Deleter;
}

/** Stops a test's runs, and then removes what the test and those runs made. */
export async function cleanUpTest(
  sandbox: Sandbox,
  base: Scope,
  undo: TestUndo,
  prefetched?: Prefetched,
): Promise<void> {
  const listed = [...(prefetched?.runs.values() ?? [])]
    .flat()
    .filter((run) => mayBeOurs(run, undo));
  // A run that was still active may have made something that the snapshot lacks.
  const isComplete = prefetched !== undefined && !listed.some(isActive);
  const runs = isComplete ? listed : [];
  // Callers come first, so that none starts a worker after we have stopped that worker's runs.
  for (const { file } of isComplete ? [] : undo.workflows) {
    runs.push(...(await stopRuns(base, undo, file)));
  }
  const worked = runs.filter(({ conclusion }) => conclusion !== 'skipped');
  const ends = worked.map((run) => (isActive(run) ? Infinity : run.updatedAt + LAST_WRITE));

  const snapshot = isComplete ? prefetched.snapshot : new Snapshot(base.github, undo.since);
  const repositories = await Promise.all(
    undo.repositories.map((name) => sandbox.repositories.requireSandbox(name)),
  );
  const lists = repositories.map((one) => snapshot.itemsUpdatedSince(one, undo.since));
  const scope: TestScope = {
    ...base,
    kind: 'test',
    undo,
    snapshot,
    repositories,
    items: (await Promise.all(lists)).flat(),
    runIds: worked.map(({ id }) => id),
    runsEnded: Math.min(Math.max(...ends), undo.atRest ? (undo.until ?? Infinity) : Infinity),
    releaseTags: sandbox.releaseTags,
    trackers: sandbox.trackers,
    comments: [],
  };
  await cleanUp(scope, ({ what, run }) => scope.attempt(what, run));
}

/** Cancels a test's runs of one workflow, and returns them all. */
async function stopRuns(scope: Scope, undo: TestUndo, file: string): Promise<Run[]> {
  const { github, clock, attempt, keep } = scope;
  const list = async (): Promise<Run[]> =>
    (await runsSince(github, undo.repository, file, undo.since)).filter((run) =>
      mayBeOurs(run, undo),
    );
  const polling = { clock, every: 5 * SECOND, atMost: MINUTE };
  const errors = new Map<number, unknown>();

  let runs = await list();
  for (const force of [false, true]) {
    if (!runs.some(isActive)) return runs;
    for (const run of runs.filter(isActive)) {
      await cancelRun(github, run, force).catch((error: unknown) => errors.set(run.id, error));
    }
    runs = await pollUntil(list, (listed) => !listed.some(isActive), polling);
  }

  // GitHub lists some runs as unfinished for ever, though nothing more will happen in them.
  for (const run of runs.filter(isActive)) {
    await attempt(`run ${run.url}`, async () => {
      if (github.time() - run.updatedAt < LONGEST_QUEUE) {
        if (errors.has(run.id)) throw errors.get(run.id);
        const jobs = await new JobLists(github, run.repository).of(run);
        if (jobs.some(({ conclusion }) => conclusion === undefined)) {
          throw new Error('It is still running, although it was cancelled.');
        }
      }
      run.conclusion = 'cancelled';
      keep(`run ${run.url}`, 'GitHub cannot cancel it, and nothing in it is running.');
    });
  }
  return runs;
}

function mayBeOurs(run: Run, { until = Infinity, actor }: TestUndo): boolean {
  return run.createdAt <= until && (!actor || [actor, ACTIONS_BOT].includes(run.actor));
}

function isActive(run: Run): boolean {
  return run.conclusion === undefined;
}
