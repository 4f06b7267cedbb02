import { labelled } from '../util/printable.js';
import { plural } from '../util/text.js';
import { joinParagraphs, type Colors } from './console/terminal.js';
import { inline, row, tableHead } from './markdown.js';

export interface Row {
  name: string;
  tests: string[];
}

export interface Coverage {
  outputs: Row[];
  triggers: Row[];
}

const TESTS_NAMED = 3;

export function renderCoverage({ outputs, triggers }: Coverage): string {
  return `${renderTable('Safe output', outputs)}\n\n${renderTable('Trigger', triggers)}\n`;
}

function renderTable(subject: string, rows: readonly Row[]): string {
  const covered = rows.filter(({ tests }) => tests.length > 0);
  return [
    `## ${subject}s: ${covered.length} of ${rows.length} covered\n`,
    tableHead([subject, 'Tests']),
    ...rows.map(({ name, tests }) =>
      row([inline(name), tests.length > 0 ? tests.map(inline).join(', ') : '**not covered**']),
    ),
  ].join('\n');
}

/** For a terminal. Anywhere else it is Markdown, which names every test. */
export function renderPlainCoverage({ outputs, triggers }: Coverage, colors: Colors): string {
  return joinParagraphs([
    linesOf('Safe outputs', outputs, colors),
    linesOf('Triggers', triggers, colors),
  ]);
}

function linesOf(title: string, rows: readonly Row[], { bold, yellow }: Colors): string[] {
  const covered = rows.filter(({ tests }) => tests.length > 0);
  const others = rows.filter(({ tests }) => tests.length === 0).map(({ name }) => name);
  return [
    bold(`${title}: ${covered.length} of ${rows.length} covered`),
    ...covered.flatMap(({ name, tests }) => {
      const which = tests.length > TESTS_NAMED ? plural(tests.length, 'test') : tests.join(', ');
      return labelled('✓ ', `${name}: ${which}`);
    }),
    ...(others.length > 0 ? labelled('- ', `Not covered: ${others.join(', ')}`).map(yellow) : []),
  ];
}
