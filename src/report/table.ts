import { shortVersionOf } from './blame.js';
import { guardrailTableOf, VERDICTS, type Mark } from './guardrails.js';
import { inline, link, row } from './markdown.js';
import { gapsOf, verdictOf, type Cell, type MergedResults } from './merged-results.js';
import { runFactsOf } from './run-facts.js';
import type { Section } from './sections.js';
import { joinGiven } from './text.js';
import { EXIT, tagsOf, type ExitCode, type Status } from './verdict.js';

export const ICONS: Record<ExitCode, string> = {
  [EXIT.success]: '✅',
  [EXIT.failed]: '❌',
  [EXIT.usage]: '⚠️',
  [EXIT.aborted]: '🛑',
};

export const MARKS: Record<Status, string> = {
  passed: '✅',
  failed: '❌',
  skipped: '➖',
  aborted: '🛑',
  planned: '📝',
};

export function entriesSection(merged: MergedResults): Section {
  return {
    title: 'Entries',
    columns: ['Entry', 'gh-aw', 'Result', 'Setting'],
    items: merged.columns.map((column) => {
      const { code, text } = verdictOf(column);
      const facts = runFactsOf(...column.records).map(
        ([label, fact]) => `${label}: ${inline(fact)}`,
      );
      return row([
        inline(column.title),
        inline(shortVersionOf(column) ?? ''),
        [`${ICONS[code]} ${inline(text)}`, ...gapsOf(column).map(inline)].join('<br>'),
        facts.join('<br>'),
      ]);
    }),
  };
}

/** The table of tests by ref. A row's brief form has no links, and is a fifth of the size. */
export function tableSection(merged: MergedResults): Section {
  return {
    title: 'Tests',
    columns: ['Test', ...merged.columns.map(({ title }) => inline(title))],
    items: merged.rows().map(({ name, cells }) => {
      const render = (linked: boolean): string =>
        row([inline(name), ...cells.map((cell) => (cell ? renderCell(cell, linked) : ''))]);
      return { brief: render(false), full: () => render(true) };
    }),
  };
}

function renderCell({ test, offline }: Cell, linked: boolean): string {
  const { status, runs, history, issue } = test;
  return joinGiven(' ', [
    link(MARKS[status], linked && !offline ? runs[0]?.url : undefined),
    history && link(history, linked ? issue : undefined),
    ...tagsOf(test).filter((tag) => tag === 'flaky' || tag === 'slower'),
  ]);
}

/** The table of workflow by limit in Markdown, and why some limits are not testable. */
export function guardrailSections(merged: MergedResults): Section[] {
  const table = guardrailTableOf(merged);
  if (!table) return [];
  const legend = VERDICTS.map(({ status, label }) => `${MARKS[status]} ${label}`).join(' · ');
  const renderMark = ({ status, detail }: Mark): string =>
    `${MARKS[status]} ${inline(detail)}`.trim();
  return [
    {
      title: `Guardrails: ${table.counts}`,
      caption: legend,
      columns: ['Workflow', ...table.limits.map(inline)],
      items: table.rows.map(({ title, cells }) =>
        row([inline(title), ...cells.map((marks) => marks.map(renderMark).join('<br>'))]),
      ),
      minor: true,
    },
    {
      title: 'Guardrails that are not testable',
      columns: ['Limit', 'Why', 'Workflows'],
      items: table.reasons.map(({ limits, reason, workflows }) =>
        row([limits.join(', '), reason, workflows.join(', ')].map(inline)),
      ),
      minor: true,
    },
  ];
}
