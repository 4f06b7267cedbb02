import { stripVTControlCharacters } from 'node:util';
import { linesOf } from './job-log.js';

const MOST_LINES = 12;
/** A shell step's error is only its exit code, so what went before says more. */
const LINES_BEFORE = 6;
const LONGEST_LINE = 300;

const ERROR = '##[error]';
const WARNING = '##[warning]';

/** A job log's first error from `since` on, with what led up to it and the errors that follow. */
export function errorsIn(log: string, since = 0): string[] {
  const lines = linesOf(log).filter(({ text }) => text.trim() !== '');
  const isError = (text: string): boolean => text.startsWith(ERROR);
  // An earlier step may have been allowed to fail.
  const found = lines.findIndex(
    ({ text, timestamp }) => isError(text) && !(Date.parse(timestamp) < since),
  );
  const texts = lines.map(({ text }) => text);
  const before = found < 0 ? texts : texts.slice(0, found);
  // A step opens with a group that lists its script and environment.
  const output = before.slice(before.findLastIndex((text) => text.endsWith('##[endgroup]')) + 1);
  return excerptOf([...output.slice(-LINES_BEFORE), ...texts.slice(before.length).filter(isError)]);
}

/** Why a job that succeeded may have left something undone. */
export function warningsIn(log: string): string[] {
  const texts = linesOf(log).map(({ text }) => text);
  return excerptOf(texts.filter((text) => text.startsWith(WARNING) || text.startsWith(ERROR)));
}

/** Few lines, and short ones. */
export function excerptOf(texts: string[]): string[] {
  return texts
    .slice(0, MOST_LINES)
    .flatMap((text) => text.split(/\r?\n/, MOST_LINES))
    .slice(0, MOST_LINES)
    .map(clip);
}

/** It cuts between words, because half a token would escape redaction. */
function clip(line: string): string {
  const plain = stripVTControlCharacters(line.slice(0, 10 * LONGEST_LINE));
  if (plain.length <= LONGEST_LINE && line.length <= 10 * LONGEST_LINE) return plain;
  return `${plain.slice(0, LONGEST_LINE).replace(/[\w+/=.%-]*$/, '')}…`;
}
