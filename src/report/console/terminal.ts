import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import type { Status } from '../verdict.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

export interface Output extends NodeJS.WritableStream {
  isTTY?: boolean;
  columns?: number;
  rows?: number;
}

/** The part that wrapped lines are indented past: spaces, a symbol or number, and a label. */
const MARGIN = /^ *(?:\S |\d+\. )?(?:\w+(?: \w+)? {2,}|expected |Error: |Warning: )?/;
/** Finds the command at the end of a piece of advice. */
const COMMAND = /(?<=:) (?=gh(?:-aw-e2e)? [a-z])/;
const NARROWEST = 40;

export interface View {
  colors: Colors;
  verbose: boolean;
  /** The folder of the reports, as the user would type it. `verify` writes none. */
  out?: string;
  /** The width of standard output, if it is a terminal. */
  columns?: number;
}

export function isTerminal(stream: Output, env: NodeJS.ProcessEnv): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb';
}

/** Only a terminal gets wrapped lines. In a job's log, a wrapped line could start with `::`. */
export function columnsOf(stream: Output, env: NodeJS.ProcessEnv): number | undefined {
  return isTerminal(stream, env) ? stream.columns : undefined;
}

/** Decided for each stream: standard output is often a pipe while standard error is not. */
export function colorsFor(stream: Output, env: NodeJS.ProcessEnv): Colors {
  const wanted = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : isTerminal(stream, env);
  return picocolors.createColors(wanted && !env.NO_COLOR);
}

export function paint(status: Status, text: string, colors: Colors): string {
  const { green, red, yellow, cyan } = colors;
  return { passed: green, failed: red, aborted: red, skipped: yellow, planned: cyan }[status](text);
}

/**
 * Wraps long lines between words, with a hanging indent. URLs and commands are never split, so that
 * they can be clicked or copied.
 */
export function fold(text: string, columns: number | undefined): string {
  if (columns === undefined || columns < NARROWEST) return text;
  return text
    .split('\n')
    .map((line) => foldLine(line, columns))
    .join('\n');
}

function foldLine(line: string, columns: number): string {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= columns) return line;
  const margin = MARGIN.exec(plain)?.[0].length ?? 0;
  const start = line.search(COMMAND);
  if (start === -1) return foldWords(line, margin, columns);
  const command = line.slice(start + 1);
  const room = columns - stripVTControlCharacters(command).length;
  const indentation = ' '.repeat(room < 0 ? margin : Math.min(margin, room));
  return `${foldWords(line.slice(0, start), margin, columns)}\n${indentation}${command}`;
}

function foldWords(line: string, margin: number, columns: number): string {
  let used = 0;
  return line.replace(/( *)([^ ]+)/g, (piece, gap: string, word: string) => {
    const { length } = stripVTControlCharacters(word);
    const stays = used + gap.length <= margin || used + gap.length + length <= columns;
    used = (stays ? used + gap.length : margin) + length;
    return stays ? piece : `\n${' '.repeat(margin)}${word}`;
  });
}

export function joinParagraphs(paragraphs: readonly string[][]): string {
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `\n${lines.join('\n')}\n`)
    .join('');
}
