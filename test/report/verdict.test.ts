import { describe, expect, it } from 'vitest';
import { merge, mergedOf } from '../../src/report/merge.js';
import { exitCodeOf, exitCodeOfError, headline } from '../../src/report/verdict.js';
import { AbortedError, UsageError } from '../../src/util/errors.js';
import { aFailure, aSkip, aTest, resultsOf } from './examples.js';

const planned = aTest('p', { status: 'planned' });
const aborted = aTest('x', { status: 'aborted' });
const leftovers = [{ what: 'issue 1', reason: 'refused' }];
const shard = (index: number, count: number) => ({ shard: { index, count } });

describe('the verdict', () => {
  it.each([
    [0, 'Passed: 1 passed, 1 skipped', resultsOf([aTest('a'), aSkip('b')])],
    [0, 'Passed: 1 passed', resultsOf([aTest('a')], { leftovers })],
    [0, 'Dry run: 1 planned', resultsOf([planned], { dryRun: true })],
    [1, 'Failed: 1 failed, 1 passed', resultsOf([aTest('a'), aFailure('b')])],
    [2, 'Nothing was tested: 1 skipped', resultsOf([aSkip('a')])],
    [2, 'Nothing was tested: 1 skipped', resultsOf([aSkip('a')], { dryRun: true })],
    [2, 'Nothing was tested: 1 planned', resultsOf([planned])],
    [2, 'Nothing was tested', resultsOf([])],
    [0, 'Nothing to run in this shard: 1 skipped', resultsOf([aSkip('a')], shard(1, 2))],
    [2, 'Nothing was tested: 1 skipped', resultsOf([aSkip('a')], shard(1, 1))],
    [3, 'Aborted: 1 skipped', resultsOf([aSkip('a')], { ...shard(1, 2), aborted: 'Stopped' })],
    [3, 'Aborted: 1 passed', resultsOf([aTest('a')], { aborted: 'Interrupted' })],
    [3, 'Aborted: 1 failed, 1 aborted', resultsOf([aFailure('a'), aborted])],
  ])('is %i for "%s"', (code, text, results) => {
    expect([exitCodeOf(results), headline(results)]).toEqual([code, text]);
  });

  it.each([
    [0, [[aSkip('a')], [aTest('b')]]],
    [2, [[aSkip('a')], [aSkip('b')]]],
    [3, [[aSkip('a')]]],
  ])('is %i for merged shards, of which the first skipped everything', (code, shards) => {
    const found = shards.map((tests, index) => ({
      source: String(index),
      results: resultsOf(tests, shard(index + 1, 2)),
    }));
    expect(merge(found).exitCode).toBe(code);
    expect(mergedOf(found[0]!.results).exitCode).toBe(0);
  });

  it('never blames a test for an error of ours', () => {
    const errors = [new UsageError('a'), new AbortedError('b'), new TypeError('c'), 'd'];
    expect(errors.map(exitCodeOfError)).toEqual([2, 3, 3, 3]);
  });
});
