import type { CTRFReport, RetryAttempt, Test, TestInsights, TestStatus } from 'ctrf';
import type { PastResult, Trend } from '../model/history.js';
import type { Attempt, Check } from '../model/results.js';
import { clip } from '../util/text.js';
import { VERSION } from '../util/version.js';
import { versionOf } from './blame.js';
import { failuresOf, type Failure } from './causes.js';
import { gapsOf, type Cell, type Column, type MergedResults } from './merged-results.js';
import { attemptLines, describeCheck, detailsOf } from './plain.js';
import { contradictions, REHEARSAL, runFactsOf, spanOf } from './run-facts.js';
import { warningsOf, type Status } from './verdict.js';

/** The newest version whose every key the `ctrf` package accepts. */
const SPEC_VERSION = '0.1.0';
const MESSAGE_LIMIT = 3000;

const STATUSES: Record<Status | Check['status'], TestStatus> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  planned: 'pending',
  aborted: 'other',
  'not-read-back': 'other',
  warning: 'other',
};

export function toCtrf(merged: MergedResults): CTRFReport {
  const { records, sole } = merged;
  const failures = new Map(failuresOf(merged).map((failure) => [failure.test, failure]));
  const tests = [
    ...merged.cells().map((cell) => toTest(failures.get(cell.test) ?? cell, merged.hasRefs)),
    ...(sole ? [] : merged.columns.flatMap(gapTests)),
  ];
  const count = (status: TestStatus): number =>
    tests.filter((test) => test.status === status).length;
  const { start, stop } = spanOf(records);
  return {
    reportFormat: 'CTRF',
    specVersion: SPEC_VERSION,
    timestamp: new Date(stop).toISOString(),
    generatedBy: 'gh-aw-e2e',
    results: {
      tool: { name: 'gh-aw-e2e', version: VERSION },
      summary: {
        tests: tests.length,
        passed: count('passed'),
        failed: count('failed'),
        skipped: count('skipped'),
        pending: count('pending'),
        other: count('other'),
        flaky: tests.filter(({ flaky }) => flaky).length,
        start,
        stop,
        duration: stop - start,
      },
      tests,
      environment: {
        appName: 'gh-aw',
        appVersion: sole?.compiler?.version,
        repositoryName: sole?.repository,
        testEnvironment: merged.isRehearsal ? 'offline rehearsal' : 'GitHub',
      },
      extra: {
        rehearsal: merged.isRehearsal ? REHEARSAL : undefined,
        setting: Object.fromEntries(runFactsOf(...records)),
        spend: sole?.spend,
        aborted: merged.outcome.aborted,
        leftovers: records.flatMap(({ leftovers }) => leftovers),
        contradictedAssumptions: records.flatMap(contradictions),
      },
    },
  };
}

/** CTRF tools track a test by its name, so the name includes the ref when there are several. */
function toTest({ column, test, offline, blame }: Cell & Partial<Failure>, withRef: boolean): Test {
  const start = test.startedAt === undefined ? undefined : Date.parse(test.startedAt);
  const retries = test.attempts?.map((attempt, index) => toRetry(attempt, index, offline)) ?? [];
  return {
    name: withRef ? `${test.name} on ${column.title}` : test.name,
    suite: withRef ? [column.title] : undefined,
    status: STATUSES[test.status],
    rawStatus: test.status,
    duration: test.durationMs,
    start,
    stop: start === undefined ? undefined : start + test.durationMs,
    type: 'e2e',
    filePath: test.file,
    message: test.message && clip(test.message, MESSAGE_LIMIT),
    trace: test.status === 'failed' ? detailsOf(test, offline).join('\n') : undefined,
    flaky: test.flaky,
    ...(retries.length > 0 && { retries: retries.length, retryAttempts: retries }),
    steps: test.checks.map((check) => ({
      name: clip(describeCheck(check), MESSAGE_LIMIT),
      status: STATUSES[check.status],
    })),
    insights: test.trend && insightsOf(test.trend),
    extra: {
      ghAw: versionOf(column),
      cause: test.cause,
      guardrail: test.guardrail,
      history: test.history,
      timing: test.timing,
      blame: blame?.message,
      issue: test.issue,
      runs: offline ? undefined : test.runs.map(({ url }) => url),
      notes: test.notes,
      warnings: warningsOf(test),
      usage: test.usage,
    },
  };
}

function toRetry(attempt: Attempt, index: number, offline: boolean): RetryAttempt {
  return {
    attempt: index + 1,
    status: STATUSES[attempt.status],
    duration: attempt.durationMs,
    message: attempt.message && clip(attempt.message, MESSAGE_LIMIT),
    trace: attemptLines(attempt, offline).join('\n'),
  };
}

/** Adds a failed test for missing results, or a tool that counts failures would see a pass. */
function gapTests(column: Column): Test[] {
  const message = gapsOf(column).join('\n');
  if (message === '') return [];
  const name = `${column.title} ran to its end`;
  return [{ name, suite: [column.title], status: 'failed', duration: 0, message }];
}

/** A trend in CTRF's terms. Its other parts have no field there, and go under `extra`. */
function insightsOf({ nights, flakeRate, ...rest }: Trend): TestInsights {
  const mean = (valueOf: (result: PastResult) => number): number =>
    nights.reduce((sum, result) => sum + valueOf(result), 0) / nights.length;
  const rate = (isCounted: (result: PastResult) => boolean): number =>
    Number(mean((result) => Number(isCounted(result))).toFixed(4));
  return {
    passRate: { current: rate(({ status }) => status !== 'failed') },
    failRate: { current: rate(({ status }) => status === 'failed') },
    flakyRate: { current: flakeRate },
    averageTestDuration: { current: Math.round(mean(({ durationMs }) => durationMs)) },
    executedInRuns: nights.length,
    extra: { ...rest, nights },
  };
}
