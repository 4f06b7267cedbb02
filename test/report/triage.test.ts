import { describe, expect, it } from 'vitest';
import type { Results, TestResult } from '../../src/model/results.js';
import { failuresOf, shortReasonOf, groupsOf } from '../../src/report/causes.js';
import { merge } from '../../src/report/merge.js';
import { gapsOf, type MergedResults } from '../../src/report/merged-results.js';
import { aCrash, aFailure, anEntry, aSkip, aTest, mergedWith, resultsOf } from './examples.js';

const [pass, fail, skip] = [[aTest('a')], [aFailure('a')], [aSkip('a')]];
const found = (tests: TestResult[], changes: Partial<Results> = {}, source = 'out') => ({
  source,
  results: resultsOf(tests, changes),
});

describe('merging', () => {
  const shards = ['1/2', '2/2'].map((shard) => anEntry('main', { name: `part-${shard}`, shard }));
  const parts = shards.map((entry) => found([aTest(entry.name)], { entry }));

  it('makes one column of the shards of a ref, and one more for its live run', () => {
    const live = found(pass, { entry: anEntry('main', { mode: 'live' }), useSamples: false });
    const merged = merge([...parts, live], shards);
    expect(merged.columns.map(({ title, records }) => [title, records.length])).toEqual([
      ['main', 2],
      ['main (live)', 1],
    ]);
    expect(merged.exitCode).toBe(0);
  });

  it('lets no run of a ref hide another', () => {
    const merged = merge([found(fail, {}, 'monday'), found(pass, {}, 'tuesday')]);
    expect(merged.columns.map(({ title }) => title)).toEqual([
      'default · monday',
      'default · tuesday',
    ]);
    expect(merged.exitCode).toBe(1);
  });

  it.each<[string, MergedResults]>([
    ['e2e-latest-samples left no results', mergedWith({ main: pass }, 'latest')],
    ['part-2/2 left no results', merge(parts.slice(0, 1), shards)],
    ['Shard 1/2 left no results', merge(parts.slice(1))],
    ['Interrupted', merge([found(pass, { aborted: 'Interrupted' })])],
    [
      'e2e-main-samples left no results',
      merge([found(pass, { entry: anEntry('main', { sha: 'stale' }) })], [anEntry('main')]),
    ],
  ])('fails a matrix in which all tests passed, but "%s"', (gap, merged) => {
    expect(merged.columns.flatMap(gapsOf)).toEqual([expect.stringContaining(gap)]);
    expect(merged.exitCode).toBe(3);
  });

  it('fails a matrix in which one ref tested nothing', () => {
    const merged = mergedWith({ main: skip, latest: pass });
    expect([merged.exitCode, merged.headline]).toEqual([2, 'Nothing was tested on main']);
  });
});

describe('blame', () => {
  const outage = [aFailure('a', { cause: 'infrastructure' })];
  const blames = (merged: MergedResults) => [
    ...new Set(failuresOf(merged).flatMap(({ blame }) => blame?.message ?? [])),
  ];

  it.each([
    [{ main: fail, prerelease: pass, latest: pass }, `v0.86.0...${'c'.repeat(40)}`],
    [{ main: fail, prerelease: skip, latest: pass }, `v0.85.0...${'c'.repeat(40)}`],
    [{ main: fail, prerelease: fail, latest: pass }, 'v0.85.0...v0.86.0'],
  ])('narrows a regression to the closest refs (%#)', (tests, range) => {
    expect(failuresOf(mergedWith(tests))[0]?.blame).toMatchObject({
      kind: 'regression',
      compare: `https://github.com/github/gh-aw/compare/${range}`,
    });
  });

  it.each([
    [{ main: fail, latest: fail }, [expect.stringContaining('the test or the sandbox')]],
    [{ main: pass, latest: fail }, [expect.stringContaining('fixed in gh-aw already')]],
    [{ main: fail }, []],
    [{ main: fail, latest: skip }, []],
    [{ main: outage, latest: pass }, []],
    [{ main: fail, latest: outage }, []],
  ])('says no more than the refs show (%#)', (tests, expected) => {
    expect(blames(mergedWith(tests))).toEqual(expected);
  });

  it('does not compare a live run with replayed samples', () => {
    const live = found(fail, { entry: anEntry('main', { mode: 'live' }), useSamples: false });
    expect(blames(merge([live, found(pass, { entry: anEntry('latest') })]))).toEqual([]);
  });
});

describe('grouping', () => {
  const groups = (...main: TestResult[]) =>
    groupsOf(failuresOf(mergedWith({ main }))).map(({ names }) => names);
  const refusal = (name: string, line: string): TestResult =>
    aFailure(name, { evidence: { source: 'safe-output-errors.json', lines: [line] } });

  it('looks past names, numbers, paths and quotations', () => {
    const long = `test-${'long-'.repeat(30)}name`;
    const error = (name: string, id: number) =>
      aCrash(
        name,
        `##[error]${name} has no "${id}x" in /tmp/${name}, run ${id}. ${'More. '.repeat(30)}`,
      );
    expect(groups(error('a', 1), error(long, 23), aCrash('c', '##[error]No space left'))).toEqual([
      ['a', long],
      ['c'],
    ]);
  });

  it('joins handlers that crash alike, and no others', () => {
    expect(
      groups(
        refusal('a', 'add_comment: repo is undefined'),
        refusal('b', 'create_issue: repo is undefined'),
        refusal('c', 'create_issue: Not allowed'),
      ),
    ).toEqual([['a', 'b'], ['c']]);
  });

  it('puts what is new before what is large', () => {
    const known = ['a', 'b'].map((name) => aFailure(name, { history: 'known' }));
    expect(groups(...known, { ...aCrash('c'), history: 'new' })).toEqual([['c'], ['a', 'b']]);
  });

  it('names a failure by the line that says most', () => {
    const epilogue = '##[error]Process completed with exit code 1.';
    const tests = [
      aCrash('a', 'Cloning', 'fatal: no such ref', epilogue),
      aCrash('a', epilogue),
      ...fail,
      aFailure('a', { checks: [{ description: 'Merge', status: 'failed', found: 'a conflict' }] }),
    ];
    expect(tests.map(shortReasonOf)).toEqual([
      'fatal: no such ref',
      'The run of a ended as failure',
      'Failed check: An issue is created',
      'Merge: a conflict',
    ]);
  });
});
