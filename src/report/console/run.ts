import type { Leftover, Results, TestResult } from '../../model/results.js';
import { groupBy } from '../../util/group-by.js';
import { indent, labelled } from '../../util/printable.js';
import { isBroken } from '../causes.js';
import { changeLines } from '../changes.js';
import { guardrailLines, isInTable } from '../guardrails.js';
import { mergedOf } from '../merge.js';
import { detailsOf, titleOf } from '../plain.js';
import { contradictions, REHEARSAL, runFactsOf } from '../run-facts.js';
import { EXIT, exitCodeOf, headline, tagsOf, testsWith } from '../verdict.js';
import { fold, joinParagraphs, paint, type Colors, type View } from './terminal.js';

const LABEL_WIDTH = 10;
const ABORTED_LISTED = 5;

export function renderReport(results: Results, view: View): string {
  const { colors, verbose, out } = view;
  const describe = (test: TestResult): string[] => [
    paint(test.status, titleOf(test), colors),
    ...indent(indent(detailsOf(test, results.offline))),
  ];
  // A passed test is shown only if it has a warning, a tag or engine usage.
  const passed = testsWith('passed', results).flatMap((test) => {
    if (verbose) return describe(test);
    if (isInTable(test)) return [];
    const checks = test.checks.filter(({ status }) => status !== 'passed');
    const isRemarkable = tagsOf(test).length > 0 || test.usage !== undefined;
    return checks.length > 0 || isRemarkable
      ? describe({ ...test, checks, notes: [], runs: [] })
      : [];
  });
  const tone = exitCodeOf(results) === EXIT.success ? colors.green : colors.red;
  const aborted = [
    ...groupBy(testsWith('aborted', results), ({ message = '' }) => message),
  ].flatMap(([message, tests]) =>
    verbose || tests.length <= ABORTED_LISTED
      ? tests.flatMap(describe)
      : [colors.red(`! ${tests.length} tests aborted`), ...labelled('    ', message)],
  );
  const facts: [string, string | undefined][] = [...runFactsOf(results), ['Reports', out]];
  if (out && !results.offline && !results.dryRun && testsWith('failed', results).length > 0) {
    facts.push(['Next', '"gh-aw-e2e rerun" runs the failed tests again']);
  }

  const paragraphs = [
    ...testsWith('failed', results)
      .sort((one, other) => Number(isBroken(other)) - Number(isBroken(one)))
      .map(describe),
    aborted,
    ...testsWith('planned', results).map(describe),
    testsWith('skipped', results)
      .filter((test) => !isInTable(test))
      .flatMap(describe),
    passed,
    guardrailLines(mergedOf(results), colors),
    results.changes ? changeLines(results.changes) : [],
    leftoverLines(results.leftovers, colors),
    contradictionLines(results, colors),
    [
      ...(results.offline ? [colors.cyan(REHEARSAL)] : []),
      ...facts
        .flatMap(([label, text]) => labelled(label.padEnd(LABEL_WIDTH), text))
        .map(colors.dim),
    ],
    [...labelled('', results.aborted).map(colors.red), colors.bold(tone(headline(results)))],
  ];
  return fold(joinParagraphs(paragraphs), view.columns);
}

export function contradictionLines(results: Results, colors: Colors): string[] {
  return contradictions(results).flatMap(({ id, belief, evidence }) => [
    ...labelled('Contradicted assumption: ', id).map(colors.yellow),
    ...indent([...labelled('believed  ', belief), ...labelled('seen      ', evidence)]),
  ]);
}

export function leftoverLines(leftovers: readonly Leftover[], colors: Colors): string[] {
  if (leftovers.length === 0) return [];
  return [
    colors.yellow('Left behind in the sandbox:'),
    ...leftovers.flatMap(({ what, reason }) => labelled('  ', `${what}: ${reason}`)),
  ];
}
