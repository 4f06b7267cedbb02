import { renderFailure, renderRuns } from './failure.js';
import { block, fit, inline, row, tableHead } from './markdown.js';
import type { Results, TestResult } from './results.js';
import { contradictions, REHEARSAL, renderSetting } from './setting.js';
import { duration } from './text.js';
import { EXIT, exitCodeOf, headline, testsWith, type ExitCode } from './verdict.js';

/** GitHub drops a step's whole summary when it is over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
/** Held back for each later section, so that a flood of failures cannot hide the leftovers. */
const RESERVE_BYTES = 40_000;

const ICONS: Record<ExitCode, string> = {
  [EXIT.success]: '✅',
  [EXIT.failed]: '❌',
  [EXIT.usage]: '⚠️',
  [EXIT.aborted]: '🛑',
};

interface Section {
  title: string;
  /** Makes the items the rows of a table. */
  columns?: string[];
  items: string[];
}

export function renderSummary(results: Results): string {
  let summary = renderHeader(results);
  const sections = sectionsOf(results).filter(({ items }) => items.length > 0);
  for (const [index, { title, columns, items }] of sections.entries()) {
    summary += `\n\n### ${title}\n\n${columns ? `${tableHead(columns)}\n` : ''}`;
    const reserved = (sections.length - index - 1) * RESERVE_BYTES;
    const room = SUMMARY_BYTES - Buffer.byteLength(summary) - reserved;
    summary += fit(items, columns ? '\n' : '\n\n', room);
  }
  return `${summary}\n`;
}

/** For a command that stopped before it had any results. */
export function renderErrorSummary(code: ExitCode, message: string): string {
  return `## ${ICONS[code]} gh-aw-e2e could not run\n\n${block(message)}\n`;
}

function renderHeader(results: Results): string {
  const name = results.offline ? 'gh-aw-e2e rehearsal' : 'gh-aw-e2e';
  return [
    `## ${ICONS[exitCodeOf(results)]} ${name} · ${headline(results)}`,
    results.offline && `> [!NOTE]\n> ${REHEARSAL}`,
    results.aborted && block(results.aborted),
    renderSetting(results),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function sectionsOf(results: Results): Section[] {
  const texts = (...cells: string[]): string => row(cells.map(inline));
  const reason = ({ name, message = '' }: TestResult): string => texts(name, message);
  return [
    {
      title: 'Failed',
      items: testsWith('failed', results).map(
        (test) => `#### ${inline(test.name)}\n\n${renderFailure(test, results)}`,
      ),
    },
    {
      title: 'Left behind',
      columns: ['What', 'Why'],
      items: results.leftovers.map(({ what, reason }) => texts(what, reason)),
    },
    {
      title: 'Contradicted assumptions',
      columns: ['Assumption', 'Believed', 'Seen'],
      items: contradictions(results).map(({ id, belief, evidence = '' }) =>
        texts(id, belief, evidence),
      ),
    },
    {
      title: 'Aborted',
      columns: ['Test', 'Why'],
      items: testsWith('aborted', results).map(reason),
    },
    {
      title: 'Skipped',
      columns: ['Test', 'Why'],
      items: testsWith('skipped', results).map(reason),
    },
    {
      title: 'Planned',
      columns: ['Test', 'Creates', 'Fires', 'Checks'],
      items: testsWith('planned', results).map((test) =>
        row([inline(test.name), lines(test.fixtures), inline(test.trigger ?? ''), checks(test)]),
      ),
    },
    {
      title: 'Passed',
      columns: ['Test', 'Checks', 'Run', 'Took'],
      items: testsWith('passed', results).map((test) =>
        row([
          inline(test.name) + (test.flaky ? ' (flaky)' : ''),
          checks(test),
          renderRuns(test, results.offline),
          duration(test.durationMs),
        ]),
      ),
    },
  ];
}

function lines(texts: readonly string[]): string {
  return texts.map(inline).join('<br>');
}

function checks(test: TestResult): string {
  return [
    ...test.checks.map(
      ({ description, status }) =>
        inline(description) + (status === 'not-read-back' ? ' **(not read back)**' : ''),
    ),
    ...test.notes.map((note) => `Note: ${inline(note)}`),
  ].join('<br>');
}
