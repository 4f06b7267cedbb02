import type { Check, TestResult } from '../model/results.js';
import { groupBy } from '../util/group-by.js';
import { visible } from '../util/printable.js';
import { clip, oneLine } from '../util/text.js';
import { unique } from '../util/values.js';
import { blameOf, nameOf, type Blame } from './blame.js';
import type { Cell, MergedResults } from './merged-results.js';
import { EXCERPT_LINES } from './text.js';

const REASON_LIMIT = 200;
const LINE_LIMIT = 1000;
const ERROR = /error|fail|fatal|panic|denied|✗|❌/i;
/** Every failed step ends with this, whatever went wrong. */
const EXIT_CODE_LINE = 'Process completed with exit code';
/** What varies between two messages of one fault: quotations, paths, URLs, ids and counts. */
const VARIABLE_PART = /"[^"]*"|`[^`]*`|(?<!\S)\S*\/\S*|\b[0-9a-f]*\d[\w.:-]*/gi;
/** The handler's name is dropped, because a crash in their shared code is a single fault. */
const HANDLER = /^[a-z_]+: /;

export interface Failure extends Cell {
  blame?: Blame;
  signature: string;
}

/** Failures that look like one fault. */
export interface Group {
  /** Never empty. Reports show the details of the first. */
  failures: [Failure, ...Failure[]];
  /** The distinct names of their tests. */
  names: string[];
}

export function failuresOf(merged: MergedResults): Failure[] {
  return merged.rows().flatMap((row) =>
    row.cells
      .filter((cell) => cell !== undefined)
      .filter(({ test }) => test.status === 'failed')
      .map((cell) => ({ ...cell, blame: blameOf(cell, row), signature: signatureOf(cell.test) })),
  );
}

export function isBroken({ cause }: TestResult): boolean {
  return cause === 'guardrail-broken';
}

/** Groups failures by signature. Broken guardrails come first, then new failures, then the largest. */
export function groupsOf(failures: readonly Failure[]): Group[] {
  const urgency = ({ failures: members }: Group): number =>
    2 * Number(isBroken(members[0].test)) +
    Number(members.some(({ test }) => test.history === 'new'));
  return [...groupBy(failures, ({ signature }) => signature).values()]
    .map((own) => ({ failures: own, names: unique(own.map(({ test }) => test.name)) }))
    .sort((one, other) => urgency(other) - urgency(one) || other.names.length - one.names.length);
}

/** The distinct blames of these failures. */
export function blamesOf(failures: readonly Failure[]): Blame[] {
  const blames = failures.flatMap(({ blame }) => blame ?? []);
  return [...groupBy(blames, ({ message }) => message).values()].map(([first]) => first);
}

/** The one line that says most about a failure. */
export function shortReasonOf(test: TestResult): string {
  return clip(keyLineOf(test), REASON_LIMIT);
}

function keyLineOf({ evidence, checks, message = '' }: TestResult): string {
  const lines = (evidence?.lines ?? [])
    .slice(-EXCERPT_LINES)
    .map((line) => clip(line, LINE_LIMIT))
    .filter((line) => !line.includes(EXIT_CODE_LINE));
  const check = checks.find(({ status }) => status === 'failed');
  const line =
    lines.find((line) => line.includes('##[error]')) ??
    lines.find((line) => ERROR.test(line) || evidence?.source === 'safe-output-errors.json') ??
    (check ? describeFailedCheck(check) : message);
  return oneLine(visible(clip(line, LINE_LIMIT)).replace(/##\[(error|warning)\]/, ''));
}

/** A step that could not be performed has no `expected`, and `found` holds the reason. */
function describeFailedCheck({ description, expected, found }: Check): string {
  return expected === undefined && found
    ? `${description}: ${found}`
    : `Failed check: ${description}`;
}

export function signatureOf(test: TestResult): string {
  const { name, cause, evidence, runs, guardrail } = test;
  // Without a cause, nothing says that two failures are related.
  if (cause === undefined) return name;
  const own = new Set([name, ...runs.map(({ workflow }) => workflow)]);
  const isFromHandler = evidence?.source === 'safe-output-errors.json';
  const fault = (isFromHandler ? keyLineOf(test).replace(HANDLER, '') : keyLineOf(test))
    .replace(/[\w-]+/g, (word) => (own.has(word) ? '…' : word))
    .replace(VARIABLE_PART, '…');
  const limit = guardrail && isBroken(test) ? [guardrail.output, guardrail.limit] : [];
  // Clip last, or the length of the test's name would change the signature.
  return JSON.stringify([
    cause,
    evidence?.job,
    evidence?.step,
    clip(fault, REASON_LIMIT),
    ...limit,
  ]);
}

/** Such as "main (1a2b3c4), latest (v0.90.3)". */
export function refsOf(failures: readonly Failure[]): string {
  return unique(failures.map(({ column }) => nameOf(column))).join(', ');
}
