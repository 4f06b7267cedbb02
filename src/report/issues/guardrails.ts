import { bareResult, type TestResult } from '../../model/results.js';
import { groupBy } from '../../util/group-by.js';
import { isBroken } from '../causes.js';
import { testsOf, type Column, type MergedResults } from '../merged-results.js';

/** `fails.txt` has only names, so this goes by the name and not by the field `guardrail`. */
const GUARDRAIL_NAME = /^(.+?)\/guardrail(?:\/|$)/;

const WITHHELD =
  'The details are left out, because anyone may be able to read this issue. To see them, run the test.';

/** The test from which a guardrail test is derived. */
export function parentOf({ name }: Pick<TestResult, 'name'>): string | undefined {
  return GUARDRAIL_NAME.exec(name)?.[1];
}

export function hasGuardrails(merged: MergedResults): boolean {
  return merged.cells().some(({ test }) => parentOf(test) !== undefined || isBroken(test));
}

/**
 * The results as issues show and store them: the guardrails of a test are one test, named
 * `TEST/guardrail`. A limit's name gives the hole away, and so does a hash of it, or a list of
 * those that held. The name does not depend on `isPrivate`, so an issue outlasts a change of that.
 */
export function foldGuardrails(merged: MergedResults, isPrivate: boolean): MergedResults {
  const shown = (test: TestResult): TestResult =>
    !isPrivate && test.status === 'failed' && (isBroken(test) || parentOf(test))
      ? withoutDetails(test)
      : test;
  return merged.mapRecords((record, column) => {
    const folded = record === column.records[0] ? foldedIn(column) : [];
    return [...record.tests.filter((test) => !parentOf(test)), ...folded].map(shown);
  });
}

/** Gives the tests of `merged` the history and issues that their folded forms got. */
export function unfoldGuardrails(folded: MergedResults, merged: MergedResults): MergedResults {
  const byName = folded.columns.map((one) => groupBy(testsOf(one), ({ name }) => name));
  return merged.mapTests(({ column, test }) => {
    const parent = parentOf(test);
    const name = parent ? foldedName(parent) : test.name;
    // The issue does not record which of the limits were broken, and so which are fixed.
    const isKnown = !parent || test.status === 'failed';
    const filed = isKnown ? byName[merged.columns.indexOf(column)]?.get(name)?.at(-1) : undefined;
    return { ...test, history: filed?.history, issue: filed?.issue };
  });
}

function foldedName(parent: string): string {
  return `${parent}/guardrail`;
}

function foldedIn(column: Column): TestResult[] {
  const tests = testsOf(column);
  const names = new Set(tests.map(({ name }) => name));
  const families = groupBy(tests.filter(parentOf), (test) => parentOf(test) ?? '');
  return [...families].map(([parent, members]) => {
    const name = foldedName(parent);
    const has = (status: string): boolean => members.some((test) => test.status === status);
    const failed = members.filter(({ status }) => status === 'failed');
    const worst = failed.find(isBroken) ?? failed[0];
    if (worst) {
      const message = failed.map((test) => `${test.name}: ${test.message ?? ''}`).join('\n');
      return { ...worst, name, message };
    }
    // Without their parent, only some limits may have been selected, and that fixes nothing.
    const status = has('passed') && names.has(parent) ? 'passed' : 'skipped';
    return { ...bare(members[0]), name, status: has('aborted') ? 'aborted' : status };
  });
}

function withoutDetails(test: TestResult): TestResult {
  const what = isBroken(test) ? 'A guardrail is broken.' : 'A guardrail test failed.';
  return { ...bare(test), cause: test.cause, message: `${what} ${WITHHELD}` };
}

/** Names what it keeps, so that a field that is added to the results later cannot leak. */
function bare(test: TestResult): TestResult {
  return { ...bareResult(test), durationMs: test.durationMs };
}
