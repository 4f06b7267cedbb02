import type { History, PastRun } from '../../model/history.js';
import type { Results, TestResult } from '../../model/results.js';
import { MINUTE } from '../../util/clock.js';
import { LIMITS } from '../../util/limits.js';
import { versionOf } from '../blame.js';
import {
  hasPassed,
  idOf,
  RESULTS_KEPT,
  seriesOf,
  trackOf,
  type Point,
  type Series,
} from './trends.js';

/** A test or a ref that has had no result for this long is forgotten. */
const FORGOTTEN_AFTER = 90 * 24 * 60 * MINUTE;
/** Half of what may be read, so that what we write always opens again. */
const MOST_BYTES = LIMITS.historyBytes / 2;

/** Adds the tests that passed or failed. A run that the history already has is replaced. */
export function withRuns(
  history: History,
  records: readonly Results[],
  runtimeCommit?: string,
): History {
  const runs = new Map(history.map((run) => [run.id, run]));
  for (const run of records.map(pastRunOf).filter(({ tests }) => tests.length > 0)) {
    runs.set(run.id, { ...run, runtimeCommit: runtimeCommit ?? runs.get(run.id)?.runtimeCommit });
  }
  return [...runs.values()].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}

/** Drops old results, and then the oldest runs until the rest fits. */
export function trimmed(history: History, now: number): History {
  const isCurrent = ({ run }: Point): boolean => now - Date.parse(run.at) < FORGOTTEN_AFTER;
  const points = [...seriesOf(history).values()]
    .filter((series) => series.some(isCurrent))
    .flatMap(worthKeeping);
  const kept = new Set(points.map(({ test }) => test));
  const runs = history
    .map((run) => ({ ...run, tests: run.tests.filter((test) => kept.has(test)) }))
    .filter(({ tests }) => tests.length > 0);
  let bytes = 0;
  const lastTooOld = runs.findLastIndex(
    (run) => (bytes += Buffer.byteLength(JSON.stringify(run))) > MOST_BYTES,
  );
  return runs.slice(lastTooOld + 1);
}

/** However long a test has been failing, its last pass and the failure after it are kept. */
function worthKeeping(series: Series): Series {
  const lastPass = series.findLastIndex(hasPassed);
  return series.filter(
    (_, index) => index >= series.length - RESULTS_KEPT || [0, 1].includes(index - lastPass),
  );
}

function pastRunOf(record: Results): PastRun {
  const { entry, compiler, ghAwRef, offline, startedAt, defaultBranch, tests } = record;
  // A rehearsal's own stand-in is from a repository that ends with it.
  const isMadeUp = offline && ghAwRef === undefined && compiler?.kind === 'stand-in';
  return {
    id: idOf(record),
    track: trackOf(record),
    at: startedAt,
    ghAw: versionOf({ entry, records: [record] }),
    sha: isMadeUp ? undefined : (entry?.sha ?? compiler?.sha),
    commit: defaultBranch?.commit,
    tests: record.dryRun ? [] : tests.flatMap(verdictOf),
  };
}

function verdictOf({ name, status, flaky, durationMs, timing }: TestResult): PastRun['tests'] {
  if (status !== 'passed' && status !== 'failed') return [];
  return [{ name, status: status === 'passed' && flaky ? 'flaky' : status, durationMs, ...timing }];
}
