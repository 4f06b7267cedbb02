import type { Results, TestResult } from '../model/results.js';
import { UsageError } from '../util/errors.js';
import { plural } from '../util/text.js';
import { isOftenFlaky } from './history/describe.js';

export const EXIT = { success: 0, failed: 1, usage: 2, aborted: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];
export type Status = TestResult['status'];

/** The parts of one or more results records that decide the verdict. */
export type Outcome = Pick<
  Results,
  'tests' | 'dryRun' | 'aborted' | 'nothingToTest' | 'shard' | 'changes'
>;

export function testsWith(status: Status, { tests }: Outcome): TestResult[] {
  return tests.filter((test) => test.status === status);
}

export function exitCodeOf(results: Outcome): ExitCode {
  const any = (status: Status): boolean => testsWith(status, results).length > 0;
  if (results.aborted !== undefined || any('aborted')) return EXIT.aborted;
  if (any('failed') || results.changes?.problems.length) return EXIT.failed;
  if (results.nothingToTest !== undefined || isSkippedShard(results)) return EXIT.success;
  return any(results.dryRun ? 'planned' : 'passed') ? EXIT.success : EXIT.usage;
}

/** Only the merged report can tell whether the other shards tested something. */
function isSkippedShard({ shard, tests }: Outcome): boolean {
  return (shard?.count ?? 1) > 1 && tests.every(({ status }) => status === 'skipped');
}

export function exitCodeOfError(error: unknown): ExitCode {
  return error instanceof UsageError ? EXIT.usage : EXIT.aborted;
}

/** Such as "Failed: 1 failed, 20 passed". */
export function headline(results: Outcome): string {
  const { problems = [], untested = [] } = results.changes ?? {};
  if (results.nothingToTest !== undefined && problems.length === 0) {
    if (untested.length === 0) return results.nothingToTest;
    return `${results.nothingToTest} Not tested: ${plural(untested.length, 'changed workflow')}.`;
  }
  const success = results.dryRun ? 'Dry run' : 'Passed';
  const verdict = {
    [EXIT.success]: isSkippedShard(results) ? 'Nothing to run in this shard' : success,
    [EXIT.failed]: 'Failed',
    [EXIT.usage]: 'Nothing was tested',
    [EXIT.aborted]: 'Aborted',
  }[exitCodeOf(results)];
  const flaky = results.tests.filter((test) => test.flaky).length;
  const totals = (['failed', 'aborted', 'passed', 'planned', 'skipped'] as const)
    .map((status) => ({ status, count: testsWith(status, results).length }))
    .filter(({ count }) => count > 0)
    .map(
      ({ status, count }) =>
        `${count} ${status}${status === 'passed' && flaky > 0 ? ` (${flaky} flaky)` : ''}`,
    );
  if (problems.length > 0) {
    totals.unshift(`${plural(problems.length, 'problem')} outside the tests`);
  }
  return totals.length > 0 ? `${verdict}: ${totals.join(', ')}` : verdict;
}

/** The test's warnings, including checks that `lenient-model` turned into warnings. */
export function warningsOf({ warnings = [], checks }: TestResult): string[] {
  const excused = checks
    .filter(({ status }) => status === 'warning')
    .map(({ description, expected, found }) =>
      [description, expected && `expected ${expected}`, found && `found ${found}`]
        .filter(Boolean)
        .join(', '),
    );
  return [...excused, ...warnings];
}

/** Tags to show beside a test's status, such as "new" or "flaky". */
export function tagsOf(test: TestResult): string[] {
  const tags = [
    test.history,
    (test.flaky || isOftenFlaky(test)) && 'flaky',
    test.trend?.slower && 'slower',
    warningsOf(test).length > 0 && 'warning',
  ];
  return tags.filter((tag) => typeof tag === 'string');
}
