import { describeFinding, type Changes, type LocatedFinding } from '../model/results.js';
import { labelled } from '../util/printable.js';
import { inline, row } from './markdown.js';
import type { Section } from './sections.js';

const DIRECTIONS = { wider: '**wider**', narrower: 'narrower', changed: 'changed' };

export function describeUntested({ name, warnings }: Changes['untested'][number]): string {
  return [
    `${name} changed, and has no test. Write one with "gh-aw-e2e new ${name}".`,
    ...warnings,
  ].join('\n');
}

/** For the summary and the pull request's comment. */
export function changeSections(changes: Partial<Changes> = {}): Section[] {
  const { contracts = [], untested = [], problems = [] } = changes;
  const cellsOf = ({ file, line, sentence, direction = 'changed' }: LocatedFinding): string[] => [
    inline(sentence),
    DIRECTIONS[direction],
    inline(line ? `${file}:${line}` : file),
  ];
  return [
    { title: 'Broken', items: problems.map((one) => inline(describeFinding(one))) },
    {
      title: 'Contract changes',
      columns: ['Workflow', 'Change', 'Direction', 'Where'],
      items: contracts.flatMap(({ name, findings }) =>
        findings.map((one) => row([inline(name), ...cellsOf(one)])),
      ),
    },
    {
      title: 'Changed, but not tested',
      items: untested.map((one) => describeUntested(one).split('\n').map(inline).join('<br>')),
    },
  ];
}

/** The same for a console. */
export function changeLines({ contracts, untested, problems }: Changes): string[] {
  return [
    ...problems.flatMap((one) => labelled('Broken: ', describeFinding(one))),
    ...contracts.flatMap(({ name, findings }) => [
      ...labelled('', `The contract of ${name} differs from the base:`),
      ...findings.flatMap((one) => labelled('    ', describeFinding(one))),
    ]),
    ...untested.flatMap((one) => labelled('', describeUntested(one))),
  ];
}
