import { validateStrict } from 'ctrf';
import { describe, expect, it } from 'vitest';
import type { History } from '../../src/model/history.js';
import type { Results, TestResult } from '../../src/model/results.js';
import { toCtrf } from '../../src/report/ctrf.js';
import { trimmed, withRuns } from '../../src/report/history/add.js';
import { expectedDurations, lastPasses, withTrends } from '../../src/report/history/trends.js';
import { renderHtml } from '../../src/report/html/page.js';
import { mergedOf } from '../../src/report/merge.js';
import { renderSummary } from '../../src/report/summary.js';
import { tagsOf } from '../../src/report/verdict.js';
import { LIMITS } from '../../src/util/limits.js';
import { aFailure, aFlake, aNight, aSkip, aTest } from './examples.js';

const RESULTS: Record<string, TestResult> = {
  P: aTest('a'),
  F: aFailure('a'),
  R: aFlake('a'),
  S: aSkip('a'),
  A: aTest('a', { status: 'aborted' }),
};

/** One night for each letter: passed, failed, retried, skipped or aborted. */
function nightsOf(letters: string, changes?: Partial<Results>): Results[] {
  return Array.from(letters, (letter, day) => aNight(day, [RESULTS[letter]!], changes));
}

function historyOf(nights: Results[]): History {
  return nights.reduce<History>(
    (history, night) => trimmed(withRuns(history, [night]), Date.parse(night.startedAt)),
    [],
  );
}

function judge(nights: Results[]) {
  const merged = withTrends(mergedOf(nights.at(-1)!), historyOf(nights));
  return { merged, test: merged.columns[0]!.records[0]!.tests[0]! };
}

describe('a trend', () => {
  it.each([
    ['P', [], undefined, undefined],
    ['F', ['new'], undefined, undefined],
    ['PPF', ['new'], 'v1.0.1', 'v1.0.2'],
    ['PFF', ['known'], 'v1.0.0', 'v1.0.1'],
    ['FF', ['known'], undefined, 'v1.0.0'],
    ['PFP', ['fixed'], 'v1.0.0', 'v1.0.1'],
    ['PFPP', [], 'v1.0.2', undefined],
    ['PFSAF', ['known'], 'v1.0.0', 'v1.0.1'],
    ['PSAF', ['new'], 'v1.0.0', 'v1.0.3'],
    ['PFS', [], undefined, undefined],
    ['PFPFPF', ['new', 'flaky'], 'v1.0.4', 'v1.0.5'],
    [`PP${'F'.repeat(120)}`, ['known'], 'v1.0.1', 'v1.0.2'],
  ])('of %s is %j, last passed on %s, failing since %s', (letters, tags, good, bad) => {
    const { test } = judge(nightsOf(letters));
    expect(tagsOf(test)).toEqual(tags);
    expect([test.trend?.lastPass?.ghAw, test.trend?.failingSince?.ghAw]).toEqual([good, bad]);
  });

  const same = { compiler: { kind: 'release', version: 'v1.0.0' } } as const;
  it.each([
    ['a retry', nightsOf('PRPP'), 0.25],
    ['a regression that was fixed', nightsOf('PFFP'), 0],
    ['one bad night', nightsOf('PFPP'), 0],
    ['lone failures that recur', nightsOf('PFPFP'), 0.4],
    ['failures that ended with no change', nightsOf('PFFP', same), 0.5],
    ['tests that may have been edited', nightsOf('PFFP', { ...same, defaultBranch: undefined }), 0],
  ])('rates the flakes of %s', (_, nights, rate) => {
    expect(judge(nights).test.trend?.flakeRate).toBe(rate);
  });

  it.each([
    ['a doubling', [100, 104, 98, 101, 99, 200], true],
    ['a doubling after an earlier outlier', [100, 900, 98, 101, 99, 200], true],
    ['a few seconds more than a constant', [100, 100, 100, 100, 100, 120], undefined],
    ['a test that always varies', [60, 200, 100, 170, 130, 260], undefined],
    ['too few nights', [100, 100, 100, 400], undefined],
    ['a long queue', [100, 100, 100, 100, 100, 100], undefined],
  ])('judges the speed of %s', (_, seconds, slower) => {
    const nights = seconds.map((time, day) => {
      const timing = { runningMs: time * 1000, queuedMs: day === 5 ? 900_000 : 0 };
      return aNight(day, [aTest('a', { timing, durationMs: timing.runningMs + timing.queuedMs })]);
    });
    expect(judge(nights).test.trend?.slower).toBe(slower);
  });

  it.each<Partial<Results>>([
    { offline: true },
    { faults: ['no-effects'] },
    { useSamples: false },
    { ghAwRef: 'main' },
    { triggersLimitedBy: 'branch' },
    { dryRun: true },
  ])('is not disturbed by a run with %j', (changes) => {
    const [first, , last] = nightsOf('PPP');
    const { test } = judge([first!, aNight(1, [RESULTS.F!], changes), last!]);
    expect(test.history).toBeUndefined();
    expect(test.trend?.nights).toHaveLength(2);
  });

  it('is the same when results come twice, or late', () => {
    const [first, second, third] = nightsOf('PFP') as [Results, Results, Results];
    expect(historyOf([first, third, second, second, first])).toEqual(
      historyOf([first, second, third]),
    );
    expect(judge([first, second, third, second]).test).toEqual(judge([first, second]).test);
  });

  it('is in the summary, the page and valid CTRF', () => {
    const { merged } = judge(nightsOf('PRFF'));
    const since = 'Still failing since 2026-01-03 03:00 UTC (gh-aw v1.0.2)';
    expect(renderSummary(merged)).toContain(since);
    expect(renderHtml(merged)).toContain(since);
    expect(renderHtml(merged)).toContain('oldest first: passed, flaky, failed, failed"');
    const ctrf = JSON.parse(JSON.stringify(toCtrf(merged)));
    validateStrict(ctrf);
    expect(ctrf.results.tests[0].insights).toMatchObject({
      failRate: { current: 0.5 },
      flakyRate: { current: 0.25 },
      executedInRuns: 4,
      extra: { lastPass: { ghAw: 'v1.0.1' } },
    });
  });
});

describe('a history', () => {
  it('gives the last pass and the usual duration, which failures do not change', () => {
    const history = historyOf([...nightsOf('PP'), aNight(2, [aFailure('a', { durationMs: 1 })])]);
    expect(lastPasses(history, () => true).get('a')?.ghAw).toBe('v1.0.1');
    expect(expectedDurations(history, { live: false, offline: false }).get('a')?.usualMs).toBe(
      125_000,
    );
    expect(expectedDurations(history, { live: true, offline: false }).size).toBe(0);
  });

  it('keeps 30 results of a test, and forgets a test that no longer runs', () => {
    const history = historyOf([aNight(-1, [aTest('gone')]), ...nightsOf('P'.repeat(100))]);
    expect(history.flatMap(({ tests }) => tests.map(({ name }) => name))).toEqual(
      Array(30).fill('a'),
    );
  });

  it('drops its oldest runs to stay readable', () => {
    const name = 'x'.repeat(LIMITS.historyBytes / 5);
    const history = historyOf([0, 1, 2, 3].map((day) => aNight(day, [aTest(name)])));
    expect(history.map(({ ghAw }) => ghAw)).toEqual(['v1.0.2', 'v1.0.3']);
  });
});
