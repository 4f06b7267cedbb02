import type { Results, TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { labelled } from '../util/printable.js';
import { plural } from '../util/text.js';
import { unique } from '../util/values.js';
import { fold, joinParagraphs, type View } from './console/terminal.js';
import { REHEARSAL } from './run-facts.js';
import { EXIT, exitCodeOf, headline, type ExitCode } from './verdict.js';

/** What holds with only one of the two versions, of a test or of a workflow. */
export interface Difference {
  name: string;
  kind: 'verdict' | 'check' | 'compile-error' | 'warning' | 'grant';
  pinned: string[];
  candidate: string[];
}

export interface Side {
  version: string;
  headline: string;
  aborted?: string;
}

export interface Upgrade {
  pinned: Side;
  candidate: Side;
  differences: Difference[];
  /** The tests that pass only with the pinned version, or fail only with the candidate. */
  regressions: string[];
  code: ExitCode;
}

export function compareUpgrade(pinned: Results, candidate: Results): Upgrade {
  const pairs = pinned.tests.flatMap((before) => {
    const after = candidate.tests.find(({ name }) => name === before.name);
    return after ? [[before, after] as const] : [];
  });
  const regressions = pairs
    .filter(
      ([{ status: was }, { status }]) =>
        was !== status && (was === 'passed' || status === 'failed'),
    )
    .map(([{ name }]) => name);
  const differences = [
    ...pairs.flatMap(([before, after]) => differencesOfTest(before, after)),
    ...Object.entries(pinned.compiled ?? {}).flatMap(([name, before]) => {
      // A workflow that only one version compiles shows as a compile error.
      const after = candidate.compiled?.[name] ?? before;
      return [
        ...difference(name, 'warning', before.warnings, after.warnings),
        ...difference(name, 'grant', before.grants, after.grants),
      ];
    }),
  ].sort((one, other) => one.name.localeCompare(other.name, 'en'));
  const code = exitCodeOfUpgrade([pinned, candidate], regressions);
  return { pinned: sideOf(pinned), candidate: sideOf(candidate), differences, regressions, code };
}

function differencesOfTest(before: TestResult, after: TestResult): Difference[] {
  const of = (kind: Difference['kind'], read: (test: TestResult) => string[]): Difference[] =>
    difference(before.name, kind, read(before), read(after));
  const verdictOf = ({ status, cause }: TestResult): string =>
    cause ? `${status} (${cause})` : status;
  const explained = (test: TestResult): string[] =>
    test.message && test.cause !== 'compile' ? [verdictOf(test), test.message] : [verdictOf(test)];
  const verdicts = { pinned: explained(before), candidate: explained(after) };
  // The values that a check found hold run ids and times, and so differ in any two runs.
  const checks = of('check', (test) =>
    test.checks.map((one) => `${one.description}: ${one.status}`),
  );
  return [
    ...(verdictOf(before) === verdictOf(after)
      ? []
      : [{ name: before.name, kind: 'verdict' as const, ...verdicts }]),
    ...of('compile-error', ({ cause, message = '' }) => (cause === 'compile' ? [message] : [])),
    ...(before.checks.length > 0 && after.checks.length > 0 ? checks : []),
  ];
}

function difference(
  name: string,
  kind: Difference['kind'],
  before: string[],
  after: string[],
): Difference[] {
  const pinned = unique(before).filter((one) => !after.includes(one));
  const candidate = unique(after).filter((one) => !before.includes(one));
  return pinned.length + candidate.length > 0 ? [{ name, kind, pinned, candidate }] : [];
}

/** A test that fails with both versions is no reason against the upgrade, nor any proof for it. */
function exitCodeOfUpgrade(both: Results[], regressions: string[]): ExitCode {
  if (both.some((results) => exitCodeOf(results) === EXIT.aborted)) return EXIT.aborted;
  if (regressions.length > 0) return EXIT.failed;
  const hasPassed = both.some(({ tests }) => tests.some(({ status }) => status === 'passed'));
  return hasPassed ? EXIT.success : EXIT.usage;
}

function sideOf(results: Results): Side {
  const version = results.compiler?.version ?? results.ghAwRef ?? 'unknown';
  return { version, headline: headline(results), aborted: results.aborted };
}

export function renderUpgrade(upgrade: Upgrade, { colors, columns, out }: View): string {
  const { pinned, candidate, differences, regressions, code } = upgrade;
  const { red, green } = colors;
  const linesOf = ({ kind, ...texts }: Difference): string[] => [
    ...texts.pinned.flatMap((text) => labelled(`  - ${kind.padEnd(14)}`, text)).map(red),
    ...texts.candidate.flatMap((text) => labelled(`  + ${kind.padEnd(14)}`, text)).map(green),
  ];
  const verdict = {
    [EXIT.success]: differences.length > 0 ? 'No test gets worse' : 'Nothing differs',
    [EXIT.failed]: `The candidate breaks ${plural(regressions.length, 'test')}`,
    [EXIT.usage]: 'Nothing is proved, because no test passed with either version',
    [EXIT.aborted]: 'Aborted',
  }[code];
  const describe = ({ version, headline, aborted }: Side): string =>
    [`${version}: ${headline}`, aborted].filter(Boolean).join('\n');
  const text = joinParagraphs([
    ...[...groupBy(differences, ({ name }) => name)].map(([name, own]) => [
      ...labelled('', name).map(colors.bold),
      ...own.flatMap(linesOf),
    ]),
    [
      colors.cyan(REHEARSAL),
      ...labelled('- Pinned     ', describe(pinned)),
      ...labelled('+ Candidate  ', describe(candidate)),
      ...labelled('Reports      ', out).map(colors.dim),
    ],
    [colors.bold((code === EXIT.success ? green : red)(verdict))],
  ]);
  return fold(text, columns);
}
