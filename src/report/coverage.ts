import { inline, row, tableHead } from './markdown.js';

export interface Row {
  name: string;
  tests: string[];
}

export interface Coverage {
  outputs: Row[];
  triggers: Row[];
}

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
