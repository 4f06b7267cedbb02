import { stripVTControlCharacters } from 'node:util';
import { clip } from '../support/text.js';

export const EXCERPT_LINES = 30;
const EXCERPT_WIDTH = 500;
const EXCERPT_LIMIT = 2900;

/** Control and format characters, except the line feed, the tab and the joiner inside an emoji. */
const INVISIBLE = /(?![\n\t]|\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Drops terminal escapes, and spells out what could move a cursor or hide a difference. */
export function visible(text: string): string {
  return stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replace(INVISIBLE, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}

/**
 * Text that neither a terminal nor the Actions runner acts on. The runner obeys `::` at the start
 * of a line and `##[` anywhere, also when the CLI prints them.
 */
export function printable(text: string): string {
  return visible(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** The end of a log, which is where a step fails, in as many lines as are worth reading. */
export function excerpt(lines: readonly string[]): string {
  const kept = lines.slice(-EXCERPT_LINES).map((line) => clip(line, EXCERPT_WIDTH));
  while (kept.join('\n').length > EXCERPT_LIMIT) kept.shift();
  return [...(kept.length < lines.length ? ['…'] : []), ...kept].join('\n');
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

/** Such as "2026-03-01 03:17 UTC". */
export function moment(time: string | number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function json(value: unknown): string {
  // JSON.stringify leaves the C1 controls, which terminals obey, and `##[`, which the runner does.
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]|#(?=#\[)/g, escape)}\n`;
}
