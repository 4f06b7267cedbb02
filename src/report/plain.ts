import type { Check, TestResult } from './results.js';
import { clip, duration, oneLine, printable } from './text.js';
import type { Status } from './verdict.js';

const TEXT_LIMIT = 3000;

const SYMBOLS: Record<Status | Check['status'], string> = {
  passed: '✓',
  failed: '✗',
  skipped: '-',
  aborted: '!',
  planned: '·',
  'not-read-back': '~',
  warning: '!',
};

/** Such as "✗ test-copilot-add-labels failed (output-wrong, 2m 5s)". */
export function titleOf({ name, status, cause, flaky, durationMs }: TestResult): string {
  const remarks = [cause, flaky && 'flaky', durationMs > 0 && duration(durationMs)].filter(Boolean);
  const suffix = remarks.length > 0 ? ` (${remarks.join(', ')})` : '';
  return printable(`${SYMBOLS[status]} ${oneLine(name)} ${status}${suffix}`);
}

/** What is known about a test, one printable line each. */
export function detailsOf(test: TestResult, offline: boolean): string[] {
  const planned = test.status === 'planned';
  return [
    ...labelled('', test.message),
    ...(planned ? test.fixtures.flatMap((fixture) => labelled('creates  ', fixture)) : []),
    ...(planned ? labelled('fires    ', test.trigger) : []),
    ...test.checks.flatMap((check) => checkLines(check, offline)),
    ...test.notes.flatMap((note) => labelled('note     ', note)),
    // An offline run's addresses died with its server.
    ...test.runs.flatMap(({ id, url }) =>
      labelled('run      ', offline ? `${id} (simulated)` : url),
    ),
  ];
}

/** `text` after `label`, with its further lines aligned under its first. */
export function labelled(label: string, text: string | undefined): string[] {
  if (text === undefined) return [];
  return printable(clip(text, TEXT_LIMIT))
    .split('\n')
    .map((line, index) => ((index === 0 ? label : ' '.repeat(label.length)) + line).trimEnd());
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => (line === '' ? line : `  ${line}`));
}

function checkLines(check: Check, offline: boolean): string[] {
  const { status, description } = check;
  if (status === 'planned') return labelled('checks   ', description);
  const remark = status === 'not-read-back' ? ' (not read back)' : '';
  const title = labelled(`${SYMBOLS[status]} `, description + remark);
  if (status !== 'failed') return title;
  return [
    ...title,
    ...indent([
      ...labelled('expected ', check.expected),
      ...labelled('found    ', check.found),
      ...labelled('see      ', offline ? undefined : check.url),
    ]),
  ];
}
