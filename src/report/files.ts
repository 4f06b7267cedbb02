import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../support/errors.js';
import { toCtrf } from './ctrf.js';
import type { Results } from './results.js';
import { renderSummary } from './summary.js';
import { json } from './text.js';

export const RESULTS_FILE = 'results.json';
export const CTRF_FILE = 'ctrf.json';

const RENDERERS: Record<string, (results: Results) => string> = {
  [RESULTS_FILE]: json,
  [CTRF_FILE]: (results) => json(toCtrf(results)),
  'summary.md': renderSummary,
};

/** Writes every report that it can, and only then throws for those that it could not. */
export function writeReports(out: string, results: Results): void {
  mkdirSync(out, { recursive: true });
  const problems = Object.entries(RENDERERS).flatMap(([name, render]) => {
    try {
      replaceFile(join(out, name), render(results));
      return [];
    } catch (error) {
      return [`${name}: ${messageOf(error)}`];
    }
  });
  if (problems.length > 0) {
    throw new Error(`Could not write every report in ${out}.\n${problems.join('\n')}`);
  }
}

/** So that a run that stops early does not leave an earlier run's verdict standing. */
export function removeReports(out: string): void {
  for (const name of Object.keys(RENDERERS)) rmSync(join(out, name), { force: true });
}

/** A reader, or a kill, never meets half a file. */
function replaceFile(path: string, content: string): void {
  const draft = `${path}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
