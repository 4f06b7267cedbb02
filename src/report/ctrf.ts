import type { CTRFReport, Test, TestStatus } from 'ctrf';
import { VERSION } from '../support/version.js';
import { detailsOf } from './plain.js';
import type { Check, Results, TestResult } from './results.js';
import { contradictions, REHEARSAL, settingOf } from './setting.js';
import type { Status } from './verdict.js';

/** The newest version whose every key the `ctrf` package accepts. */
const SPEC_VERSION = '0.1.0';

const STATUSES: Record<Status | Check['status'], TestStatus> = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  planned: 'pending',
  aborted: 'other',
  'not-read-back': 'other',
  warning: 'other',
};

export function toCtrf(results: Results): CTRFReport {
  const tests = results.tests.map((test) => toTest(test, results.offline));
  const count = (status: TestStatus): number =>
    tests.filter((test) => test.status === status).length;
  const start = Date.parse(results.startedAt);
  const stop = Date.parse(results.finishedAt);
  return {
    reportFormat: 'CTRF',
    specVersion: SPEC_VERSION,
    timestamp: results.finishedAt,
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
        appVersion: results.compiler?.version,
        repositoryName: results.repository,
        testEnvironment: results.offline ? 'offline rehearsal' : 'GitHub',
      },
      extra: {
        rehearsal: results.offline ? REHEARSAL : undefined,
        setting: Object.fromEntries(settingOf(results)),
        aborted: results.aborted,
        leftovers: results.leftovers,
        contradictedAssumptions: contradictions(results),
      },
    },
  };
}

function toTest(test: TestResult, offline: boolean): Test {
  const start = test.startedAt === undefined ? undefined : Date.parse(test.startedAt);
  return {
    name: test.name,
    status: STATUSES[test.status],
    rawStatus: test.status,
    duration: test.durationMs,
    start,
    stop: start === undefined ? undefined : start + test.durationMs,
    type: 'e2e',
    filePath: test.file,
    message: test.message,
    trace: test.status === 'failed' ? detailsOf(test, offline).join('\n') : undefined,
    flaky: test.flaky,
    steps: test.checks.map(({ description, status }) => ({
      name: status === 'not-read-back' ? `${description} (not read back)` : description,
      status: STATUSES[status],
    })),
    extra: {
      cause: test.cause,
      runs: offline ? undefined : test.runs.map(({ url }) => url),
      notes: test.notes,
    },
  };
}
