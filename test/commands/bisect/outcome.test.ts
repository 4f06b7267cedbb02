import { expect, it } from 'vitest';
import { outcomeOf, verdictOf } from '../../../src/commands/bisect/outcome.js';
import type { Cause, TestResult } from '../../../src/model/results.js';

function result(changes: Partial<TestResult>): TestResult {
  const lists = { checks: [], runs: [], fixtures: [], handlers: [], notes: [] };
  return {
    name: 'a',
    file: 'a.md',
    status: 'failed',
    flaky: false,
    durationMs: 0,
    ...lists,
    ...changes,
  };
}

function failing(cause: Cause, ...descriptions: string[]): TestResult {
  const checks = descriptions.map((description) => ({ description, status: 'failed' as const }));
  return result({ cause, checks, message: descriptions[0] });
}

function crashing(line: string, step = 'Process'): TestResult {
  return result({
    cause: 'run-failed',
    message: 'The run failed.',
    evidence: { step, lines: [line] },
  });
}

function handledBy(handler: 'built-in' | 'runtime', test: TestResult): TestResult {
  return { ...test, handlers: [{ type: 'create_issue', handler }] };
}

const PASS = result({ status: 'passed' });
const TITLE = failing('output-wrong', 'The title of #3 is "A"', 'The body is the text');
const CRASH = crashing('##[error]TypeError: issue 12 is not a function');

it.each<[string, string, TestResult, TestResult]>([
  ['a pass', 'good', handledBy('runtime', TITLE), handledBy('runtime', PASS)],
  [
    'a pass with built-in handlers at both',
    'good',
    handledBy('built-in', TITLE),
    handledBy('built-in', PASS),
  ],
  [
    'a pass without the handler at fault',
    'unknown',
    handledBy('runtime', TITLE),
    handledBy('built-in', PASS),
  ],
  [
    'the same check of another fixture',
    'bad',
    TITLE,
    failing('output-wrong', 'The title of #9 is "A"'),
  ],
  ['one of its checks', 'bad', TITLE, failing('output-wrong', 'The body is the text')],
  ['another check', 'unknown', TITLE, failing('output-wrong', 'The labels include bug')],
  ['another cause', 'unknown', TITLE, failing('output-missing', 'The body is the text')],
  ['the same check after an error', 'unknown', TITLE, { ...TITLE, evidence: CRASH.evidence }],
  ['a skip', 'unknown', TITLE, result({ status: 'skipped' })],
  [
    'the same error in a renamed step',
    'bad',
    CRASH,
    crashing('##[error]TypeError: issue 7 is not a function', 'Handle'),
  ],
  ['handlers that do not load', 'unknown', CRASH, crashing('##[error]SyntaxError: Unexpected end')],
  ['an outage at both', 'unknown', failing('infrastructure'), failing('infrastructure')],
])('takes %s as %s', (_, verdict, atBadEnd, here) => {
  expect(verdictOf(outcomeOf(here), outcomeOf(atBadEnd))).toBe(verdict);
});
