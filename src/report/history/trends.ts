import type {
  ExpectedDuration,
  History,
  PastResult,
  RunInfo,
  PastRun,
  Track,
  Trend,
} from '../../model/history.js';
import type { Results, TestResult } from '../../model/results.js';
import { SECOND } from '../../util/clock.js';
import { groupBy } from '../../util/group-by.js';
import { median } from '../../util/median.js';
import { sha256 } from '../../util/sha256.js';
import { unique } from '../../util/values.js';
import { columnOf } from '../merge.js';
import type { MergedResults } from '../merged-results.js';

/** One result of one test, and the run that it belongs to. */
export interface Point {
  run: PastRun;
  test: PastRun['tests'][number];
}

/** The results of one test on one track, oldest first. */
export type Series = readonly Point[];

export const RESULTS_KEPT = 30;

const RESULTS_SHOWN = 14;
const FEWEST_DURATIONS = 5;
/** Iglewicz and Hoaglin's bound for an outlier, in median absolute deviations. */
const OUTLIER = 3.5 / 0.6745;
/** A very steady test has a deviation near zero, and a few seconds more are no news. */
const LEAST_SLOWDOWN = { share: 0.25, time: 30 * SECOND };

export function trackOf(record: Results): Track {
  const { label, live } = columnOf(record);
  return { ref: label, live, offline: record.offline, faults: unique(record.faults).sort() };
}

export function keyOf({ ref, live, offline, faults }: Track, name: string): string {
  return JSON.stringify([ref, live, offline, faults, name]);
}

/** Every series, by `keyOf`. */
export function seriesOf(history: History): Map<string, Series> {
  return groupBy(pointsOf(history), ({ run, test }) => keyOf(run.track, test.name));
}

export function hasPassed({ test }: Point): boolean {
  return test.status !== 'failed';
}

function runInfoOf({ run: { at, ghAw, sha, runtimeCommit } }: Point): RunInfo {
  return { at, ghAw, sha, runtimeCommit };
}

function pastResultOf(point: Point): PastResult {
  const { name, ...verdict } = point.test;
  return { ...runInfoOf(point), ...verdict };
}

/** The latest pass of each test, on any of the tracks that are wanted. */
export function lastPasses(
  history: History,
  isWanted: (track: Track) => boolean,
): Map<string, RunInfo> {
  const passes = pointsOf(history.filter(({ track }) => isWanted(track))).filter(hasPassed);
  return new Map(passes.map((point) => [point.test.name, runInfoOf(point)]));
}

/** How long each test's runs usually take. That hardly depends on the ref, so every ref counts. */
export function expectedDurations(
  history: History,
  { live, offline }: Pick<Track, 'live' | 'offline'>,
): Map<string, ExpectedDuration> {
  const alike = history.filter(
    ({ track }) => track.live === live && track.offline === offline && track.faults.length === 0,
  );
  const byName = groupBy(pointsOf(alike).filter(hasPassed), ({ test }) => test.name);
  return new Map(
    [...byName].map(([name, points]) => {
      const times = points.map(
        ({ test }) => (test.runningMs ?? test.durationMs) + (test.queuedMs ?? 0),
      );
      return [name, { usualMs: median(times) ?? 0, shortestMs: Math.min(...times) }];
    }),
  );
}

function pointsOf(history: History): Point[] {
  return history.flatMap((run) => run.tests.map((test) => ({ run, test })));
}

export function idOf({ runId, startedAt, entry, shard, ghAwRef }: Results): string {
  const identity = JSON.stringify([runId, startedAt, entry?.name, shard, ghAwRef]);
  return sha256(identity).slice(0, 16);
}

/** Compares each test with its earlier results. `history` must already hold these runs. */
export function withTrends(merged: MergedResults, history: History): MergedResults {
  const all = seriesOf(history);
  return merged.mapRecords((record) => {
    const [id, track] = [idOf(record), trackOf(record)];
    return record.tests.map((test) => {
      const series = all.get(keyOf(track, test.name)) ?? [];
      const place = series.findIndex(({ run }) => run.id === id);
      const current = series[place];
      return current ? { ...test, ...compared(test, series.slice(0, place), current) } : test;
    });
  });
}

export function changeOf(status: TestResult['status'], wasFailing: boolean): TestResult['history'] {
  if (status === 'failed') return wasFailing ? 'known' : 'new';
  return status === 'passed' && wasFailing ? 'fixed' : undefined;
}

function compared(
  test: TestResult,
  earlier: Series,
  current: Point,
): Pick<TestResult, 'history' | 'trend'> {
  const previous = earlier.at(-1);
  if (!previous) return { history: test.history ?? changeOf(test.status, false), trend: undefined };
  const series = [...earlier, current];
  const passedAt = earlier.findLastIndex(hasPassed);
  const [lastPass, firstFailure] = [series[passedAt], series[passedAt + 1]];
  return {
    history: changeOf(test.status, !hasPassed(previous)),
    trend: {
      nights: series.slice(-RESULTS_SHOWN).map(pastResultOf),
      lastPass: lastPass && runInfoOf(lastPass),
      failingSince: firstFailure && !hasPassed(firstFailure) ? runInfoOf(firstFailure) : undefined,
      flakeRate: flakeRateOf(series.slice(-RESULTS_KEPT)),
      ...speedOf(earlier, current),
    },
  };
}

/**
 * A flake is a pass at the second attempt, or a failure that went away with no change to gh-aw or
 * the tests. On `main` something changes every night, so lone failures count too, once they recur.
 */
function flakeRateOf(series: Series): number {
  const isLone = (point: Point, index: number): boolean =>
    !hasPassed(point) &&
    [series[index - 1], series[index + 1]].every((other) => other && hasPassed(other));
  const recurs = series.filter(isLone).length > 1;
  const flakes = series.filter((point, index) => {
    if (hasPassed(point)) return point.test.status === 'flaky';
    const nextPass = series.slice(index).find(hasPassed);
    return (recurs && isLone(point, index)) || (nextPass && isSameCode(point, nextPass));
  });
  return Math.round((100 * flakes.length) / series.length) / 100;
}

function isSameCode({ run: one }: Point, { run: other }: Point): boolean {
  const isKnown = one.commit !== undefined && one.ghAw !== undefined;
  return isKnown && one.commit === other.commit && one.ghAw === other.ghAw;
}

/** Only passes count, because a failure may end early or run into a timeout. */
function speedOf(earlier: Series, current: Point): Pick<Trend, 'usualMs' | 'slower'> {
  const measure = current.test.runningMs === undefined ? 'durationMs' : 'runningMs';
  const times = earlier.filter(hasPassed).flatMap(({ test }) => test[measure] ?? []);
  const usual = median(times);
  if (usual === undefined) return {};
  const deviation = median(times.map((time) => Math.abs(time - usual))) ?? 0;
  const margin = Math.max(OUTLIER * deviation, LEAST_SLOWDOWN.share * usual, LEAST_SLOWDOWN.time);
  const isOutlier =
    times.length >= FEWEST_DURATIONS && (current.test[measure] ?? 0) > usual + margin;
  return { usualMs: Math.round(usual), ...(isOutlier && hasPassed(current) && { slower: true }) };
}
