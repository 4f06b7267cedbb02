import type { GuardrailResult, TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { labelled, printable } from '../util/printable.js';
import { oneLine, plural } from '../util/text.js';
import { unique } from '../util/values.js';
import { paint, type Colors } from './console/terminal.js';
import type { Cell, MergedResults } from './merged-results.js';
import { SYMBOLS } from './plain.js';
import { aligned } from './text.js';
import type { Status } from './verdict.js';

type Verdict = NonNullable<GuardrailResult['verdict']>;

/** Worst first. Each verdict takes the colour and symbol of a status. */
export const VERDICTS: { verdict: Verdict; label: string; status: Status }[] = [
  { verdict: 'broken', label: 'broken', status: 'failed' },
  { verdict: 'unproven', label: 'unproven', status: 'aborted' },
  { verdict: 'not-testable', label: 'not testable', status: 'skipped' },
  { verdict: 'held', label: 'held', status: 'passed' },
];

/** The tests of one limit of one workflow that have the same verdict. */
export interface Mark {
  status: Status;
  label: string;
  /** The outputs, unless the limit held for all of them. Also says if the compiler held. */
  detail: string;
  /** The name of the first test. */
  name: string;
}

export interface GuardrailTable {
  /** Such as "1 broken, 40 held". */
  counts: string;
  limits: string[];
  /** Each row has one cell for each limit. The rows with the worst verdicts come first. */
  rows: { title: string; cells: Mark[][] }[];
  /** Why limits are not testable, each reason once. */
  reasons: { reason: string; limits: string[]; workflows: string[] }[];
}

interface Judged extends Cell {
  guardrail: GuardrailResult;
}

const WORKFLOWS_NAMED = 3;

/** Workflow by limit. Undefined if no guardrail was judged. */
export function guardrailTableOf(merged: MergedResults): GuardrailTable | undefined {
  const judged = merged.cells().flatMap((cell): Judged[] => {
    const { guardrail } = cell.test;
    return guardrail?.verdict ? [{ ...cell, guardrail }] : [];
  });
  if (judged.length === 0) return undefined;
  const limits = [...groupBy(judged, ({ guardrail }) => guardrail.limit)]
    .sort(([one, ones], [other, others]) => others.length - ones.length || (one < other ? -1 : 1))
    .map(([limit]) => limit);
  const workflows = [...groupBy(judged, ({ guardrail }) => guardrail.workflow)].sort(
    ([one, ones], [other, others]) => rankOf(ones) - rankOf(others) || (one < other ? -1 : 1),
  );
  const untestable = judged.filter(({ guardrail }) => guardrail.verdict === 'not-testable');
  return {
    counts: byVerdict(judged)
      .map(({ label, members }) => `${members.length} ${label}`)
      .join(', '),
    limits,
    rows: workflows.flatMap(([workflow, own]) => rowsOf(workflow, own, limits, merged.hasRefs)),
    reasons: [...groupBy(untestable, ({ test }) => test.message ?? '')].map(([reason, own]) => ({
      reason,
      limits: unique(own.map(({ guardrail }) => guardrail.limit)),
      workflows: unique(own.map(({ guardrail }) => guardrail.workflow)),
    })),
  };
}

/** Whether the table says all there is to say, so that lists of tests can leave it out. */
export function isInTable({ guardrail, flaky, warnings = [] }: TestResult): boolean {
  const isPlain = guardrail?.verdict === 'held' || guardrail?.verdict === 'not-testable';
  return isPlain && !flaky && warnings.length === 0;
}

/** Refs with the same verdicts share a row. */
function rowsOf(
  workflow: string,
  judged: readonly Judged[],
  limits: readonly string[],
  withRefs: boolean,
): GuardrailTable['rows'] {
  const rows = [...groupBy(judged, ({ column }) => column.title)].map(([ref, own]) => ({
    ref,
    cells: limits.map((limit) => marksOf(own.filter(({ guardrail }) => guardrail.limit === limit))),
  }));
  return [...groupBy(rows, ({ cells }) => JSON.stringify(cells)).values()].map((alike) => ({
    title: withRefs ? `${workflow} on ${alike.map(({ ref }) => ref).join(', ')}` : workflow,
    cells: alike[0].cells,
  }));
}

function marksOf(judged: readonly Judged[]): Mark[] {
  return byVerdict(judged).map(({ verdict, label, status, members }) => {
    const details = members.flatMap(({ guardrail: { output, layer } }) => {
      if (verdict !== 'held') return output ?? [];
      return layer === 'compiler' ? [output ? `${output} by the compiler` : 'by the compiler'] : [];
    });
    return { status, label, detail: unique(details).join(', '), name: members[0]?.test.name ?? '' };
  });
}

function byVerdict(judged: readonly Judged[]): ((typeof VERDICTS)[0] & { members: Judged[] })[] {
  return VERDICTS.map((row) => ({
    ...row,
    members: judged.filter(({ guardrail }) => guardrail.verdict === row.verdict),
  })).filter(({ members }) => members.length > 0);
}

function rankOf(judged: readonly Judged[]): number {
  return VERDICTS.findIndex(({ verdict }) =>
    judged.some(({ guardrail }) => guardrail.verdict === verdict),
  );
}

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
