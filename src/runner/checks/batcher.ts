import { recentArtifacts, type Artifact } from '../../github/artifacts.js';
import { RunLists, type RunQuery } from '../../github/run-lists.js';
import type { Run } from '../../github/runs.js';
import { Snapshot } from '../../github/snapshot.js';
import { bulkDeleter, type Deleter } from '../../sandbox/cleanup/bulk-deleter.js';
import { batched } from '../../util/batch.js';
import { SECOND } from '../../util/clock.js';
import type { RunContext } from '../context.js';
import type { Slot } from '../pool.js';

const LONGEST_WAIT = 90 * SECOND;
const CHECK_EVERY = SECOND;
/** Less than the pause before a second look at a failure, which must read everything afresh. */
const FRESH_FOR = 14 * SECOND;
/** For fewer, each test's own requests cost no more. */
const WORTH_SHARING = 3;
/** A workflow's own list is free if the watcher read it last, and it has not changed since. */
const CHANCE_OF_CHANGE = 0.6;
const RUNS_PER_PAGE_OF_ARTIFACTS = 3;

/** A test whose runs have ended. */
export interface FinishedTest {
  /** Nothing is read before its workflows are disabled. */
  disabled: Promise<void>;
  slot: Slot;
  /** When it began, on GitHub's clock. */
  since: number;
  files: string[];
  /** Of a run whose record is still to be read. */
  runId?: number;
}

/** What a test shares with the others of its batch. */
export interface ReadBackBatch {
  snapshot: Snapshot;
  deleter: Deleter;
  /** Those of the test's workflows by file, as they were before anything in the snapshot was read. */
  runs: Map<string, Run[]>;
  /** Those of its run that the repository's list showed. There may be more. */
  artifacts: Artifact[];
  isFresh(): boolean;
}

export type JoinBatch = (test: FinishedTest) => Promise<ReadBackBatch | undefined>;

/**
 * Tests are read back and cleaned up in batches, because a list of all that is new in a repository
 * serves many as well as one. They wait outside their slots, and never while that holds anything up.
 */
export function readBackBatcher(runContext: RunContext, slots: number): JoinBatch {
  const { github, clock, signal, sandbox, cloneOf } = runContext;
  const runLists = new RunLists(github, sandbox.name);

  async function gather(tests: readonly FinishedTest[]): Promise<void> {
    const deadline = clock.now() + LONGEST_WAIT;
    do await clock.sleep(CHECK_EVERY, signal);
    while (
      clock.now() < deadline &&
      tests.length < Math.ceil(slots / 2) &&
      !tests.some(({ slot }) => slot.isAwaited())
    );
  }

  /** Gives nothing if the lists cannot be read: each test can do without. */
  async function open(tests: FinishedTest[]): Promise<ReadBackBatch[]> {
    await Promise.all(tests.map(({ disabled }) => disabled));
    const lists = await Promise.all([runsOf(tests), artifactsOf(tests)]).catch(() => undefined);
    if (!lists) return [];
    const [runs, artifacts] = lists;
    const staleAt = clock.now() + FRESH_FOR;
    const shared = {
      snapshot: new Snapshot(github, Math.min(...tests.map(({ since }) => since))),
      deleter: bulkDeleter(
        sandbox.cleanupGitHub,
        clock,
        tests.length < WORTH_SHARING ? undefined : cloneOf,
      ),
      isFresh: () => clock.now() < staleAt,
    };
    return tests.map(({ files, runId }) => ({
      ...shared,
      runs: new Map(files.map((file) => [file, runs.get(file) ?? []])),
      artifacts: artifacts.filter((artifact) => artifact.runId === runId),
    }));
  }

  /** No two tests that are under way at once have a workflow in common. */
  async function runsOf(tests: FinishedTest[]): Promise<Map<string, Run[]>> {
    const queries = tests.flatMap(({ files, since }) =>
      files.map((file): RunQuery => ({ file, since, cost: CHANCE_OF_CHANGE })),
    );
    const answers = await Promise.all(await runLists.runsOfEach(queries));
    return new Map(queries.map(({ file }, index) => [file, answers[index] ?? []]));
  }

  async function artifactsOf(tests: FinishedTest[]): ReturnType<typeof recentArtifacts> {
    const waiting = tests.filter(({ runId }) => runId !== undefined);
    if (waiting.length < WORTH_SHARING) return [];
    return recentArtifacts(github, sandbox.name, {
      since: Math.min(...waiting.map(({ since }) => since)),
      pages: Math.floor(waiting.length / RUNS_PER_PAGE_OF_ARTIFACTS),
    });
  }

  return batched(gather, open);
}
