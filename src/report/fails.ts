import { readFileSync, rmSync } from 'node:fs';
import type { TestResult } from '../model/results.js';
import { baseOf } from '../suite/guardrails.js';
import { asPattern, matchesGlob, splitFilters } from '../suite/select.js';
import { decodeText } from '../util/encoding.js';
import { messageOf, UsageError } from '../util/errors.js';
import { didYouMean } from '../util/nearest.js';
import { replaceFile } from '../util/replace-file.js';

export const FAILS_FILE = 'fails.txt';

/** Each failing test, with the runs in which it failed, oldest first. */
export type Fails = Map<string, string[]>;

interface Line {
  text: string;
  /** Absent in a blank line or a comment. */
  name?: string;
  runs: string[];
  comment: string;
}

export function readFails(path: string): Fails | undefined {
  const lines = readLines(path);
  if (!lines) return undefined;
  const fails: Fails = new Map();
  for (const { name, runs } of lines) {
    if (name !== undefined) fails.set(name, [...(fails.get(name) ?? []), ...runs]);
  }
  return fails;
}

/**
 * A pass removes the test's line, and a failure adds its run id to the line. Other lines are kept.
 * The file is deleted once it is empty.
 */
export function updateFails(path: string, tests: readonly TestResult[]): void {
  const before = readLines(path) ?? [];
  const passed = new Set(tests.filter(({ status }) => status === 'passed').map(({ name }) => name));
  const lines = before.filter(({ name }) => name === undefined || !passed.has(name));
  const places = new Map(lines.map(({ name }, index) => [name, index]));
  for (const test of tests.filter(({ status }) => status === 'failed')) {
    const index = places.get(test.name) ?? lines.length;
    lines[index] = withRun(lines[index] ?? parseLine(test.name), test.runs[0]?.id);
  }

  if (render(lines) === render(before)) return;
  if (lines.every(({ text }) => text.trim() === '')) rmSync(path, { force: true });
  else replaceFile(path, render(lines));
}

function withRun(line: Line, id: number | undefined): Line {
  if (id === undefined || line.runs.includes(String(id))) return line;
  return parseLine([line.name, ...line.runs, id, line.comment].filter(Boolean).join(' '));
}

function render(lines: readonly Line[]): string {
  return lines.map(({ text }) => `${text}\n`).join('');
}

function readLines(path: string): Line[] | undefined {
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  if (text.includes('\0')) throw new UsageError(`${path} is not UTF-8 text. Save it as UTF-8.`);
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  if (lines.some((line) => line.startsWith('<<<<<<< '))) {
    throw new UsageError(`${path} holds a merge conflict. Resolve it first.`);
  }
  return lines.map(parseLine);
}

/** A name may hold spaces, so the runs are the numbers that end the line. */
function parseLine(text: string): Line {
  const comment = /(?<=^|\s)#.*/.exec(text)?.[0] ?? '';
  const words = text
    .slice(0, text.length - comment.length)
    .split(/\s+/)
    .filter(Boolean);
  const nameLength = Math.max(words.findLastIndex((word) => !/^\d+$/.test(word)) + 1, 1);
  const name = words.slice(0, nameLength).join(' ') || undefined;
  return { text, name, runs: words.slice(nameLength), comment };
}

/** The entries of `fails.txt` that `filters` select. Never none. `hint` ends an error. */
export function selectFails(path: string, filters: readonly string[], hint = ''): Fails {
  const fails = readFails(path);
  if (!fails?.size) {
    throw new UsageError(
      `${path} ${fails ? 'lists no test' : 'does not exist'}, so nothing is known to fail. A run on GitHub writes it when a test fails.${hint}`,
    );
  }
  const names = [...fails.keys()];
  const matches = (name: string, glob: string): boolean =>
    [name, baseOf(name) ?? name].some((one) => matchesGlob(one, asPattern(glob)));
  const { included, excluded } = splitFilters(filters);
  const unmatched = included.find((glob) => !names.some((name) => matches(name, glob)));
  if (unmatched !== undefined) {
    throw new UsageError(
      `"${unmatched}" matches no test in ${path}.${didYouMean(unmatched, names) || hint}`,
    );
  }
  const selected = [...fails].filter(
    ([name]) =>
      (included.length === 0 || included.some((glob) => matches(name, glob))) &&
      !excluded.some((glob) => matches(name, glob)),
  );
  if (selected.length > 0) return new Map(selected);
  throw new UsageError(`The filters "${filters.join(' ')}" exclude every test in ${path}.`);
}
