import type { Results, TestResult } from '../../src/report/results.js';

export const RUN_URL = 'https://github.example/acme/sandbox/actions/runs/33587922577';

export function aTest(name: string, changes: Partial<TestResult> = {}): TestResult {
  return {
    name,
    file: `.github/workflows/${name}.md`,
    status: 'passed',
    flaky: false,
    fixtures: [],
    checks: [{ description: 'An issue is created', status: 'passed' }],
    runs: [{ id: 33587922577, workflow: name, url: RUN_URL }],
    handlers: [],
    notes: [],
    startedAt: '2026-01-01T03:00:05.000Z',
    durationMs: 125_000,
    ...changes,
  };
}

export function aFailure(name: string, changes: Partial<TestResult> = {}): TestResult {
  return aTest(name, {
    status: 'failed',
    cause: 'output-wrong',
    message: 'The issue has the wrong title',
    checks: [
      {
        description: 'An issue is created',
        status: 'failed',
        expected: '[bot] Hello',
        found: 'Goodbye',
        url: 'https://github.example/acme/sandbox/issues/7',
      },
    ],
    ...changes,
  });
}

export function aSkip(name: string, message = 'It has no samples'): TestResult {
  return aTest(name, { status: 'skipped', message, checks: [], runs: [], durationMs: 0 });
}

export function resultsOf(tests: TestResult[], changes: Partial<Results> = {}): Results {
  return {
    version: 1,
    offline: false,
    dryRun: false,
    useSamples: true,
    repository: 'acme/sandbox',
    compiler: { kind: 'release', ref: 'latest', version: 'v0.85.0' },
    faults: [],
    startedAt: '2026-01-01T03:00:00.000Z',
    finishedAt: '2026-01-01T03:04:00.000Z',
    requests: { total: 40, charged: 30, writes: 9 },
    leftovers: [],
    assumptions: [],
    tests,
    ...changes,
  };
}

/** A failure with `text` in every field that a workflow, an agent or a server can fill. */
export function aFailureSaying(text: string): TestResult {
  return aFailure(text, {
    file: text,
    message: text,
    notes: [text],
    checks: [{ description: text, status: 'failed', expected: text, found: text, url: text }],
  });
}
