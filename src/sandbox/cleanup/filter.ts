import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resultsSchema, RESULTS_FILE } from '../../model/results.js';
import { decodeText } from '../../util/encoding.js';
import { UsageError } from '../../util/errors.js';
import { parseJson } from '../../util/values.js';
import type { WorkflowRun } from './run-history.js';

const RUN_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** What `clean` is to look for, besides what the journal and the lease list. */
export interface CleanFilter {
  runId?: string;
  all?: boolean;
  /** In milliseconds. */
  olderThan?: number;
}

/** Where a thing came from. A fixture names our run, and an output only its workflow's. */
export interface Origin {
  /** On GitHub's clock. */
  time: number;
  runId?: string;
  workflowRun?: WorkflowRun;
}

/** Whether to remove something. A string says why it is kept although it looks like a test's. */
export type Verdict = boolean | string;

export type Covers = (origin: Origin, now: number) => Verdict;

/** Returns nothing if the filter is empty. */
export function compileFilter(filter: CleanFilter, out: string): Covers | undefined {
  const { all = false, olderThan } = filter;
  const runId = filter.runId?.toLowerCase();
  if (runId !== undefined && all) {
    throw new UsageError('--run-id contradicts --all, which covers every run. Remove one of them.');
  }
  if (runId !== undefined && !RUN_ID.test(runId)) {
    throw new UsageError(
      `"${runId}" is not the id of a gh-aw-e2e run. Use the UUID that the run printed, which is "runId" in its ${RESULTS_FILE}.`,
    );
  }
  if (runId === undefined && !all && olderThan === undefined) return undefined;

  const workflowRuns = runId === undefined ? undefined : workflowRunsOf(runId, out);
  return (origin, now) => {
    if (olderThan !== undefined && origin.time > now - olderThan) return false;
    if (runId === undefined) return true;
    if (origin.runId !== undefined) return origin.runId === runId;
    if (workflowRuns) return workflowRuns.has(origin.workflowRun?.id ?? NaN);
    return `A test made it, but only that run's ${RESULTS_FILE} can tell in which run. Point --out at its folder, or use --all.`;
  };
}

function workflowRunsOf(runId: string, out: string): Set<number> | undefined {
  const path = join(out, RESULTS_FILE);
  const text = existsSync(path) ? decodeText(readFileSync(path)) : undefined;
  const results = resultsSchema.safeParse(parseJson(text)).data;
  if (results?.runId !== runId) return undefined;
  const attempts = results.tests.flatMap((test) => [test, ...(test.attempts ?? [])]);
  return new Set(attempts.flatMap(({ runs }) => runs.map(({ id }) => id)));
}
