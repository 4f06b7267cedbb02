import type { TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { failuresOf, groupsOf, isBroken, type Group } from './causes.js';
import { changeSections } from './changes.js';
import { fold } from './console/terminal.js';
import { renderAttempts, renderGroup, renderRuns } from './failure.js';
import { isInTable } from './guardrails.js';
import { describeTrend } from './history/describe.js';
import { block, inline, link, paragraph, row } from './markdown.js';
import type { Cell, MergedResults } from './merged-results.js';
import { triagePrompt } from './prompt.js';
import { REHEARSAL, renderRunFacts, runTablesOf } from './run-facts.js';
import { renderPage, type Section } from './sections.js';
import { entriesSection, guardrailSections, ICONS, tableSection } from './table.js';
import { describeUsage, duration, joinGiven } from './text.js';
import { warningsOf, type ExitCode } from './verdict.js';

/** GitHub drops a step's whole summary when it is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const PROMPT_LIMIT = 6000;
/** The width of a code block that an issue shows without scrolling. */
const BLOCK_COLUMNS = 88;

export function renderSummary(merged: MergedResults): string {
  const isMatrix = !merged.sole;
  const groups = groupsOf(failuresOf(merged));
  const explain = (broken: boolean): Section['items'] =>
    groups
      .filter(({ failures }) => isBroken(failures[0].test) === broken)
      .map((group) => renderGroup(group, merged.hasRefs));
  const listed = merged.mapRecords(({ tests }) => tests.filter((test) => !isInTable(test)));
  const sections = [
    { title: 'Broken guardrails', items: explain(true) },
    ...changeSections(merged.records[0]?.changes),
    ...(isMatrix ? [entriesSection(merged)] : []),
    { title: 'Failed', items: explain(false) },
    ...remarkSections(merged),
    ...guardrailSections(merged),
    ...(isMatrix ? [tableSection(listed)] : []),
    ...testSections(listed, isMatrix),
  ];
  const page = { head: renderHeader(merged), sections, foot: renderPrompt(groups) };
  return renderPage(page, SUMMARY_BYTES);
}

/** For a command that stopped before it had any results. */
export function renderErrorSummary(code: ExitCode, message: string): string {
  return `## ${ICONS[code]} gh-aw-e2e could not run\n\n${paragraph(message)}\n`;
}

export function renderPrompt(groups: readonly Group[]): string | undefined {
  if (groups.length === 0) return undefined;
  return `### Prompt for a coding agent\n\n${block(fold(triagePrompt(groups), BLOCK_COLUMNS), PROMPT_LIMIT)}`;
}

export function renderTitle(merged: MergedResults): string {
  const name = merged.isRehearsal ? 'gh-aw-e2e rehearsal' : 'gh-aw-e2e';
  return `## ${ICONS[merged.exitCode]} ${name} · ${inline(merged.headline)}`;
}

function renderHeader(merged: MergedResults): string {
  const sole = merged.sole;
  return joinGiven('\n\n', [
    renderTitle(merged),
    merged.isRehearsal && `> [!NOTE]\n> ${REHEARSAL}`,
    sole?.aborted && paragraph(sole.aborted),
    sole?.withheld && `> [!WARNING]\n> ${inline(sole.withheld)}`,
    sole && renderRunFacts(sole),
  ]);
}

/** Fixes, retries, warnings and leftovers: what a test's status does not show. */
function remarkSections(merged: MergedResults): Section[] {
  const cells = merged.cells();

  return [
    tableOf(merged, 'Fixed', ['Issue'], cells, ({ test }) =>
      test.history === 'fixed' ? [test.issue ? link('issue', test.issue) : ''] : undefined,
    ),
    tableOf(merged, 'Retried', ['Before', 'At last'], cells, (cell) => {
      const { attempts = [], flaky, status } = cell.test;
      const runs = renderRuns(cell.test, cell.offline);
      const last = `${flaky ? '**flaky**: ' : ''}${status}${runs && ` in run ${runs}`}`;
      return flaky || attempts.length > 0 ? [renderAttempts(cell).join('<br>'), last] : undefined;
    }),
    tableOf(merged, 'History', ['What'], merged.cells('passed'), ({ test }) => {
      const trend = describeTrend(test);
      return trend === undefined ? undefined : [inline(trend)];
    }),
    tableOf(merged, 'Warnings', ['What'], cells, ({ test }) =>
      warningsOf(test).length > 0 ? [lines(warningsOf(test))] : undefined,
    ),
    ...runTablesOf(merged.records).map(({ rows, ...table }) => ({
      ...table,
      items: rows.map((texts) => row(texts.map(inline))),
    })),
  ];
}

function testSections(merged: MergedResults, isMatrix: boolean): Section[] {
  const reason = ({ test }: Cell): string[] => [inline(test.message ?? '')];
  // In a matrix, the table already shows them.
  const passed = isMatrix ? [] : merged.cells('passed');
  return [
    tableOf(merged, 'Aborted', ['Why'], merged.cells('aborted'), reason),
    tableOf(merged, 'Skipped', ['Why'], merged.cells('skipped'), reason),
    tableOf(merged, 'Engine usage', ['Used'], merged.cells(), ({ test: { usage } }) =>
      usage ? [inline(describeUsage(usage))] : undefined,
    ),
    tableOf(
      merged,
      'Planned',
      ['Creates', 'Fires', 'Checks'],
      merged.cells('planned'),
      ({ test }) => [lines(test.fixtures), inline(test.trigger ?? ''), checks(test)],
    ),
    tableOf(merged, 'Passed', ['Checks', 'Run', 'Took'], passed, ({ test, offline }) => [
      checks(test),
      renderRuns(test, offline),
      duration(test.durationMs),
    ]),
  ].map((section) => ({ ...section, minor: true }));
}

/** A table of the tests that `describe` has texts for. Refs with equal texts share a row. */
function tableOf(
  merged: MergedResults,
  title: string,
  columns: string[],
  cells: readonly Cell[],
  describe: (cell: Cell) => string[] | undefined,
): Section {
  const described = cells.flatMap((cell) => {
    const texts = describe(cell);
    return texts ? { ...cell, texts } : [];
  });
  const alike = groupBy(described, ({ test, texts }) => JSON.stringify([test.name, texts]));
  const items = [...alike.values()].map((own) => {
    const [{ test, texts }] = own;
    const refs = merged.hasRefs ? ` on ${own.map(({ column }) => column.title).join(', ')}` : '';
    return row([inline(test.name + refs), ...texts]);
  });
  return { title, columns: ['Test', ...columns], items };
}

function lines(texts: readonly string[]): string {
  return texts.map(inline).join('<br>');
}

function checks(test: TestResult): string {
  return [
    ...test.checks
      .filter(({ status }) => status !== 'warning')
      .map(
        ({ description, status }) =>
          inline(description) + (status === 'not-read-back' ? ' **(not read back)**' : ''),
      ),
    ...test.notes.map((note) => `Note: ${inline(note)}`),
  ].join('<br>');
}
