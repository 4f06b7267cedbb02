import type { TestResult } from '../../model/results.js';
import { groupBy } from '../../util/group-by.js';
import { unique } from '../../util/values.js';
import { failuresOf, type Failure } from '../causes.js';
import type { Cell, MergedResults } from '../merged-results.js';
import { keyOf, migratedStateIn, stateIn, type Failing, type IssueState } from './marker.js';
import type { Issue } from './tracker.js';

/** This many tests with one fault share an issue. For a regression, two are enough. */
const MANY = 3;
/** With more new issues than this, the smaller ones are pooled by their `cause`. */
const MAX_NEW_ISSUES = 15;
/** When issues are pooled, this many of the largest faults still get their own. */
const LARGEST_FAULTS = 8;

/** One failure issue, with what the new results change about it. */
export interface IssueUpdate {
  key: string;
  known?: { issue: Issue; state: IssueState };
  /** The failures in the new results. */
  failures: Failure[];
  /** New passes of tests that the issue lists as failing. */
  fixes: Cell[];
}

type Test = [Failure, ...Failure[]];

/** Assigns every failure to an issue. A test stays in its issue until it has passed. */
export function issueUpdatesOf(merged: MergedResults, issues: readonly Issue[]): IssueUpdate[] {
  const failures = failuresOf(merged);
  // Two runs of one ref may disagree, and then the failure counts.
  const failed = among(failures);
  const passes = merged
    .cells('passed')
    .filter(({ column, test }) => !failed(test.name, column.label) && !hasExcusedChecks(test));
  const updates = issues.flatMap((issue): IssueUpdate[] => {
    const state = migratedStateIn(issue.body, merged);
    if (!state) return [];
    const fixes = passes.filter((cell) => isIn(state.failing, cell));
    return [{ key: state.key, known: { issue, state }, failures: [], fixes }];
  });
  const withKey = (key: string): IssueUpdate | undefined =>
    updates.find((each) => each.key === key);

  const unassigned: Test[] = [];
  for (const [name, test] of groupBy(failures, (failure) => failure.test.name)) {
    const update = updates.find(({ known }) => known?.state.failing.has(name));
    if (update) update.failures.push(...test);
    else unassigned.push(test);
  }
  for (const [key, tests] of allocate(unassigned, withKey)) {
    const existing = withKey(key);
    if (existing) existing.failures.push(...tests.flat());
    else updates.push({ key, failures: tests.flat(), fixes: [] });
  }
  return updates.filter((each) => each.failures.length + each.fixes.length > 0);
}

/** The tests and refs that the issue must list as failing after these results. */
export function stillFailing({ known, failures, fixes }: IssueUpdate): Failing {
  const fixed = among(fixes);
  // An issue that was closed by hand no longer waits for its earlier failures to pass.
  const before = known?.issue.isOpen ? [...known.state.failing] : [];
  const places = [
    ...before
      .flatMap(([name, labels]) => labels.map((label) => ({ name, label })))
      .filter(({ name, label }) => !fixed(name, label)),
    ...failures.map(({ test: { name }, column: { label } }) => ({ name, label })),
  ];
  return new Map(
    [...groupBy(places, ({ name }) => name)].map(([name, own]) => [
      name,
      unique(own.map(({ label }) => label)),
    ]),
  );
}

export function isIn(failing: Failing | undefined, { column, test }: Cell): boolean {
  return failing?.get(test.name)?.includes(column.label) ?? false;
}

/** Tells whether a test on a ref is among `cells`. */
export function among(cells: readonly Cell[]): (name: string, label: string) => boolean {
  const places = new Set(cells.map(({ column, test }) => `${test.name}\n${column.label}`));
  return (name, label) => places.has(`${name}\n${label}`);
}

/** With lenient-model a test passes although a check failed, perhaps the one in the issue. */
function hasExcusedChecks({ checks }: TestResult): boolean {
  return checks.some(({ status }) => status === 'warning');
}

function isShared(tests: readonly Test[]): boolean {
  const isRegression = (test: Test): boolean =>
    test.some(({ blame }) => blame?.kind === 'regression');
  return tests.length >= MANY || (tests.length > 1 && tests.every(isRegression));
}

function allocate(
  tests: Test[],
  withKey: (key: string) => IssueUpdate | undefined,
): Map<string, Test[]> {
  const ownKey = ([{ test }]: Test): string => keyOf('test', test.name);
  // One commit is one fault, however its failures look.
  const faultKey = ([{ test, signature }]: Test): string =>
    keyOf('fault', test.bisected?.commit ?? signature);
  const faults = groupBy(tests, faultKey);
  const wanted = groupBy(tests, (test) => {
    const fault = faultKey(test);
    if (isShared(faults.get(fault) ?? [])) return fault;
    return !withKey(ownKey(test)) && withKey(fault) ? fault : ownKey(test);
  });
  const fresh = [...wanted].filter(([key]) => !withKey(key)?.known?.issue.isOpen);
  if (fresh.length <= MAX_NEW_ISSUES) return wanted;

  const rest = fresh
    .sort(([, one], [, other]) => other.length - one.length)
    .filter(([, members], index) => index >= LARGEST_FAULTS || !isShared(members));
  for (const [key] of rest) wanted.delete(key);
  const pooled = groupBy(
    rest.flatMap(([, members]) => members),
    ([{ test }]) => keyOf('cause', test.cause ?? 'infrastructure'),
  );
  return new Map([...wanted, ...pooled]);
}

/** Gives each test that is still failing the culprit that its open issue names. */
export function withKnownCulprits(merged: MergedResults, issues: readonly Issue[]): MergedResults {
  const states = issues.flatMap(({ isOpen, body }) => (isOpen ? (stateIn(body) ?? []) : []));
  return merged.mapTests((cell) => {
    const { column, test } = cell;
    if (test.status !== 'failed' || test.bisected?.commit) return test;
    const known = states
      .find(({ failing }) => isIn(failing, cell))
      ?.culprits?.find((one) => one.test === test.name && one.label === column.label);
    return known ? { ...test, bisected: known.bisected } : test;
  });
}

/** Those of the new failures, and the earlier ones of tests that were not judged this time. */
export function culpritsAfter({ known, failures, fixes }: IssueUpdate): IssueState['culprits'] {
  const isJudged = among([...failures, ...fixes]);
  const before = known?.issue.isOpen ? (known.state.culprits ?? []) : [];
  const culprits = [
    ...before.filter(({ test, label }) => !isJudged(test, label)),
    ...failures.flatMap(({ column: { label }, test: { name, bisected } }) =>
      bisected?.commit ? { test: name, label, bisected } : [],
    ),
  ];
  return culprits.length > 0 ? culprits : undefined;
}
