import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { type TestResult, RESULTS_FILE } from '../../model/results.js';
import { CTRF_FILE } from '../../report/files.js';
import { gapsOf, type MergedResults } from '../../report/merged-results.js';
import { renderErrorSummary, renderSummary } from '../../report/summary.js';
import { EXIT, exitCodeOfError, type ExitCode } from '../../report/verdict.js';
import { messageOf } from '../../util/errors.js';
import { printable } from '../../util/printable.js';
import { explain } from '../errors.js';
import type { Step } from './step.js';

export const OUTPUTS = {
  conclusion: '`success`, `failure` (exit code 1 or 2) or `aborted` (exit code 3)',
  passed: 'How many tests passed',
  failed: 'How many tests failed',
  skipped: 'How many tests were skipped',
  results: 'The path of `results.json`, or empty if the run did not get that far',
  ctrf: 'The path of `ctrf.json`, or empty if the run did not get that far',
  matrix: 'From `matrix`: the entries, as JSON for `strategy.matrix`',
  'max-parallel': 'From `matrix`: how many entries can run side by side',
} as const;

const CONCLUSIONS: Record<ExitCode, string> = {
  [EXIT.success]: 'success',
  [EXIT.failed]: 'failure',
  [EXIT.usage]: 'failure',
  [EXIT.aborted]: 'aborted',
};

/** Avoids `core.setFailed`, which always sets exit code 1. */
export function conclude(
  code: ExitCode,
  message: string,
  tested?: { out: string; tests: TestResult[] },
): void {
  process.exitCode = code;
  (code === EXIT.success ? core.info : core.error)(printable(message));
  core.setOutput('conclusion', CONCLUSIONS[code]);
  for (const status of ['passed', 'failed', 'skipped']) {
    core.setOutput(status, tested?.tests.filter((test) => test.status === status).length ?? 0);
  }
  for (const [name, file] of Object.entries({ results: RESULTS_FILE, ctrf: CTRF_FILE })) {
    const path = tested && join(tested.out, file);
    core.setOutput(name, path && existsSync(path) ? path : '');
  }
}

export async function concludeWithResults(
  merged: MergedResults,
  code: ExitCode,
  out: string,
): Promise<void> {
  const verdict = [merged.headline, ...merged.columns.flatMap(gapsOf)].join('\n');
  conclude(code, verdict, { out, tests: merged.outcome.tests });
  await writeSummary(renderSummary(merged));
}

export async function concludeWithError(error: unknown, { hide }: Step): Promise<void> {
  const code = exitCodeOfError(error);
  const message = hide(explain(error));
  conclude(code, message);
  await writeSummary(renderErrorSummary(code, message));
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    core.warning(printable(`The job summary was not written: ${messageOf(error)}`));
  }
}
