import { printable, indent, labelled } from '../../util/printable.js';
import { oneLine } from '../../util/text.js';
import { nameOf } from '../blame.js';
import { blamesOf, failuresOf, groupsOf, type Group } from '../causes.js';
import { guardrailLines, isInTable } from '../guardrails.js';
import { gapsOf, verdictOf, type Cell, type MergedResults } from '../merged-results.js';
import { detailsOf, SYMBOLS, titleOf } from '../plain.js';
import { triagePrompt } from '../prompt.js';
import { REHEARSAL } from '../run-facts.js';
import { aligned, describeSpend } from '../text.js';
import { EXIT, tagsOf } from '../verdict.js';
import { contradictionLines, leftoverLines } from './run.js';
import { fold, joinParagraphs, paint, type Colors, type View } from './terminal.js';

export function renderMergedReport(merged: MergedResults, view: View): string {
  const { colors, out } = view;
  const groups = groupsOf(failuresOf(merged));
  const prompt = groups.length > 0 ? printable(triagePrompt(groups)).split('\n') : [];
  const leftovers = merged.records.flatMap((record) => record.leftovers);
  const tone = merged.exitCode === EXIT.success ? colors.green : colors.red;
  const text = joinParagraphs([
    tableLines(merged, view),
    ...groups.map((group) => groupLines(group, colors)),
    guardrailLines(merged, colors),
    leftoverLines(leftovers, colors),
    merged.records.flatMap((record) => contradictionLines(record, colors)),
    prompt.length > 0 ? [colors.bold('Prompt for a coding agent:'), ...indent(prompt)] : [],
    merged.columns.flatMap((column) => [
      ...labelled('', `${nameOf(column)}: ${verdictOf(column).text}`),
      ...gapsOf(column).flatMap((gap) => labelled('  ', gap).map(colors.red)),
    ]),
    [
      ...(merged.isRehearsal ? [colors.cyan(REHEARSAL)] : []),
      ...labelled('Spent     ', describeSpend(merged.records)).map(colors.dim),
      ...labelled('Reports   ', out).map(colors.dim),
    ],
    [colors.bold(tone(printable(merged.headline)))],
  ]);
  return fold(text, view.columns);
}

/** Names come last, because they can be long. Rows of plain passes need `verbose`. */
function tableLines(merged: MergedResults, { colors, verbose }: View): string[] {
  const isPlain = (cell: Cell | undefined): boolean =>
    !cell || markOf(cell) === SYMBOLS.passed || isInTable(cell.test);
  const rows = merged.rows().filter(({ cells }) => verbose || !cells.every(isPlain));
  if (rows.length === 0) return [];
  const table = [
    [...merged.columns.map(({ title }) => title), 'Test'],
    ...rows.map(({ name, cells }) => [...cells.map((cell) => (cell ? markOf(cell) : '')), name]),
  ].map((texts) => texts.map((text) => printable(oneLine(text))));
  return aligned(table).map((texts, line) =>
    texts
      .map((text, index) => {
        const status = rows[line - 1]?.cells[index]?.test.status;
        return status ? paint(status, text, colors) : text;
      })
      .join('  '),
  );
}

function markOf({ test }: Cell): string {
  return [SYMBOLS[test.status], ...tagsOf(test)].join(' ');
}

function groupLines({ failures, names }: Group, colors: Colors): string[] {
  const [{ test, column, offline }] = failures;
  const blames = blamesOf(failures).flatMap(({ message, compare, culprit }) => [
    message,
    compare ?? culprit?.url,
    culprit?.reproduce,
  ]);
  return [
    paint('failed', `${titleOf(test)} on ${printable(oneLine(column.title))}`, colors),
    ...indent(
      indent([
        ...blames.flatMap((text) => labelled('', text)).map(colors.bold),
        ...detailsOf(test, offline),
        ...labelled('also     ', names.slice(1).join(', ') || undefined),
      ]),
    ),
  ];
}
