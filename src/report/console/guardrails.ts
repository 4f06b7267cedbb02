import { labelled, printable } from '../../util/printable.js';
import { oneLine, plural } from '../../util/text.js';
import { guardrailTableOf, type Mark } from '../guardrails.js';
import type { MergedResults } from '../merged-results.js';
import { SYMBOLS } from '../plain.js';
import { aligned } from '../text.js';
import { paint, type Colors } from './terminal.js';

const WORKFLOWS_NAMED = 3;

/** A terminal has no room for a column for each limit, so a row names only those that it has. */
export function guardrailLines(merged: MergedResults, colors: Colors): string[] {
  const table = guardrailTableOf(merged);
  if (!table) return [];
  const renderMark = (limit: string, { status, detail }: Mark): string => {
    const text = `${SYMBOLS[status]} ${limit}${detail && ` (${detail})`}`;
    return paint(status, printable(oneLine(text)), colors);
  };
  const rows = table.rows.map(({ title, cells }) => [
    printable(oneLine(title)),
    table.limits
      .flatMap((limit, at) => cells[at]?.map((mark) => renderMark(limit, mark)) ?? [])
      .join('  '),
  ]);
  return [
    colors.bold(`Guardrails: ${table.counts}`),
    ...aligned(rows).map((texts) => `  ${texts.join('  ')}`),
    ...table.reasons.flatMap(({ limits, reason, workflows }) => {
      const { length } = workflows;
      const where = length > WORKFLOWS_NAMED ? plural(length, 'workflow') : workflows.join(', ');
      return labelled('- ', `Not testable: ${limits.join(', ')} in ${where}. ${reason}`);
    }),
  ];
}
