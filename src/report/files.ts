import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Results, RESULTS_FILE } from '../model/results.js';
import { SECOND } from '../util/clock.js';
import { messageOf } from '../util/errors.js';
import { json } from '../util/printable.js';
import { replaceFile } from '../util/replace-file.js';
import { toCtrf } from './ctrf.js';
import { renderHtml } from './html/page.js';
import { mergedOf } from './merge.js';
import type { MergedResults } from './merged-results.js';
import { overviewOf } from './overview.js';
import { renderSummary } from './summary.js';

export const CTRF_FILE = 'ctrf.json';
export const OVERVIEW_FILE = 'report.json';

const VIEWS: Record<string, (merged: MergedResults) => string> = {
  [CTRF_FILE]: (merged) => json(toCtrf(merged)),
  'summary.md': renderSummary,
  'report.html': renderHtml,
};

const ALLOWANCE = SECOND / 10;
const SHARE = 0.01;

export function writeReports(out: string, results: Results): void {
  writeAll(out, mergedOf(results), { [RESULTS_FILE]: () => json(results), ...VIEWS });
}

/** It writes no `results.json`, because `out` may be one of the folders that were merged. */
export function writeMergedReports(out: string, merged: MergedResults): void {
  writeAll(out, merged, { [OVERVIEW_FILE]: () => json(overviewOf(merged)), ...VIEWS });
}

/** Deletes old reports, so that a run that stops early does not leave an earlier verdict. */
export function removeReports(out: string): void {
  for (const name of [RESULTS_FILE, OVERVIEW_FILE, ...Object.keys(VIEWS)]) {
    rmSync(join(out, name), { force: true });
  }
}

/** Writes every report that it can, and only then throws for those that it could not. */
function writeAll(out: string, merged: MergedResults, renderers: typeof VIEWS): void {
  mkdirSync(out, { recursive: true });
  const problems = Object.entries(renderers).flatMap(([name, render]) => {
    try {
      replaceFile(join(out, name), render(merged));
      return [];
    } catch (error) {
      return [`${name}: ${messageOf(error)}`];
    }
  });
  if (problems.length > 0) {
    throw new Error(`Could not write every report in ${out}.\n${problems.join('\n')}`);
  }
}

export const LOG_FILE = 'run.log';

/**
 * Rewrites the reports as tests finish, using at most 1% of the time. Each rewrite covers every
 * test, so doing all of them would be quadratic. Only a rehearsal is fast enough to reach the
 * limit. `now` is real time, because simulated time does not measure this work.
 */
export function checkpoints(
  out: string,
  now: () => number = () => performance.now(),
): (results: () => Results) => void {
  const start = now();
  let spent = 0;
  return (results) => {
    const before = now();
    if (spent > ALLOWANCE + (before - start) * SHARE) return;
    try {
      writeReports(out, results());
    } finally {
      spent += now() - before;
    }
  };
}
