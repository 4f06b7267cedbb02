import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  HISTORY_FORMAT,
  HISTORY_VERSION,
  historySchema,
  type History,
} from '../../model/history.js';
import { decodeText } from '../../util/encoding.js';
import { LIMITS, megabytes } from '../../util/limits.js';
import { replaceFile } from '../../util/replace-file.js';
import { mappingOf, parseJson } from '../../util/values.js';
import { describeMismatch } from '../read.js';

/** It was a history of ours, and no release can read it any more. */
class DamagedHistory extends Error {}

/** A file that does not exist yet is an empty history. One that is damaged is renamed. */
export function readHistoryFile(file: string, warn: (text: string) => void): History {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isFile()) throw new Error('it is not a file');
  checkSize(stats.size);
  try {
    return parseHistory(decodeText(readFileSync(file)));
  } catch (error) {
    if (!(error instanceof DamagedHistory)) throw error;
    let name = `${file}.damaged`;
    for (let count = 2; existsSync(name); count++) name = `${file}.damaged-${count}`;
    renameSync(file, name);
    warn(`The history starts afresh, because ${error.message}. The old one is kept as ${name}.`);
    return [];
  }
}

export function parseHistory(text: string): History {
  checkSize(text.length);
  if (text.trim() === '') return [];
  const stored = parseJson(text);
  const version = Number(mappingOf(stored).version ?? /"version":\s*(\d+)/.exec(text)?.[1]);
  if (version > HISTORY_VERSION) {
    throw new Error(`it has version ${version}, and this gh-aw-e2e reads up to ${HISTORY_VERSION}`);
  }
  const { data, error } = historySchema.safeParse(stored);
  if (data) return data.runs;
  if (!text.includes(JSON.stringify(HISTORY_FORMAT))) throw new Error('it is not a history');
  const how = stored === undefined ? ': not valid JSON' : describeMismatch(error);
  throw new DamagedHistory(`it is damaged${how}`);
}

/** One run on each line, so that a history which is committed has readable diffs. */
export function writeHistoryFile(file: string, history: History): void {
  const runs = history.map((run) => JSON.stringify(run)).join(',\n');
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(
    file,
    `{"format":"${HISTORY_FORMAT}","version":${HISTORY_VERSION},"runs":[\n${runs}\n]}\n`,
  );
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.historyBytes) return;
  throw new Error(
    `it holds ${megabytes(bytes)}, and the limit is ${megabytes(LIMITS.historyBytes)}`,
  );
}
