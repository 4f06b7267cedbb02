import type { Attempt, Check, TestResult } from '../model/results.js';
import { printable, labelled, indent } from '../util/printable.js';
import { oneLine } from '../util/text.js';
import { describeTrend } from './history/describe.js';
import { describeUsage, duration, excerpt } from './text.js';
import type { Status } from './verdict.js';

export const SYMBOLS: Record<Status | Check['status'], string> = {
  passed: '✓',
  failed: '✗',
  skipped: '-',
  aborted: '!',
  planned: '·',
  'not-read-back': '~',
  warning: '!',
};

/** Such as "✗ test-copilot-add-labels failed (output-wrong, 2m 5s)". */
export function titleOf({ name, status, cause, history, flaky, durationMs }: TestResult): string {
  const took = durationMs > 0 && duration(durationMs);
  const remarks = [history, cause, flaky && 'flaky', took].filter(Boolean);
  const suffix = remarks.length > 0 ? ` (${remarks.join(', ')})` : '';
  return printable(`${SYMBOLS[status]} ${oneLine(name)} ${status}${suffix}`);
}

/** What is known about a test, one printable line each. */
export function detailsOf(test: TestResult, offline: boolean): string[] {
  const planned = test.status === 'planned';
  return [
    ...labelled('', ownMessageOf(test)),
    ...(planned ? test.fixtures.flatMap((fixture) => labelled('creates  ', fixture)) : []),
    ...(planned ? labelled('fires    ', test.trigger) : []),
    ...evidenceLines(test),
    ...test.checks.flatMap((check) => checkLines(check, offline)),
    ...(test.warnings ?? []).flatMap((warning) => labelled('warning  ', warning)),
    ...test.notes.flatMap((note) => labelled('note     ', note)),
    ...labelled('engine   ', test.usage && describeUsage(test.usage)),
    ...runLines(test, offline),
    ...labelled('history  ', describeTrend(test)),
    ...labelled('issue    ', test.issue),
    ...(test.attempts ?? []).flatMap((attempt, index) => [
      ...labelled(`attempt ${index + 1} `, `${attempt.status} (${attempt.cause ?? 'no cause'})`),
      ...indent(attemptLines(attempt, offline)),
    ]),
  ];
}

/** The test's message, unless it only repeats a failed check. */
export function ownMessageOf({ message, checks }: Attempt): string | undefined {
  const isRepeated = checks.some(
    ({ status, description }) =>
      status === 'failed' && message?.startsWith(`${description}: expected `),
  );
  return isRepeated ? undefined : message;
}

export function attemptLines(attempt: Attempt, offline: boolean): string[] {
  return [
    ...labelled('', attempt.message),
    ...evidenceLines(attempt),
    ...runLines(attempt, offline),
  ];
}

export function describeCheck({ description, status }: Check): string {
  if (status === 'not-read-back') return `${description} (not read back)`;
  return status === 'warning' ? `${description} (warning)` : description;
}

function evidenceLines({ evidence }: Attempt): string[] {
  if (!evidence) return [];
  return [
    ...labelled('job      ', evidence.job),
    ...labelled('step     ', evidence.step),
    ...labelled('says     ', excerpt(evidence.lines) || undefined),
  ];
}

/** Offline runs have no URL, because their server no longer exists. */
function runLines({ runs }: Attempt, offline: boolean): string[] {
  return runs.flatMap(({ id, url }) => labelled('run      ', offline ? `${id} (simulated)` : url));
}

function checkLines(check: Check, offline: boolean): string[] {
  const { status, description } = check;
  if (status === 'planned') return labelled('checks   ', description);
  const title = labelled(`${SYMBOLS[status]} `, describeCheck(check));
  if (status !== 'failed' && status !== 'warning') return title;
  return [
    ...title,
    ...indent([
      ...labelled('expected ', check.expected),
      ...labelled('found    ', check.found),
      ...labelled('see      ', offline ? undefined : check.url),
    ]),
  ];
}
