import type { Entry } from '../../src/model/matrix.js';
import type { Attempt, GuardrailResult, Results, TestResult } from '../../src/model/results.js';
import { merge } from '../../src/report/merge.js';
import type { MergedResults } from '../../src/report/merged-results.js';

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

/** `name` is such as "triage/add-labels.allowed". */
export function aGuardrail(
  name: string,
  verdict: GuardrailResult['verdict'],
  layer?: GuardrailResult['layer'],
): TestResult {
  const [test = '', id = ''] = name.split('/');
  const [limit = '', output] = id.split('.').reverse();
  const full = `${test}/guardrail/${id}`;
  const own = {
    file: `.github/workflows/${test}.md`,
    guardrail: { test, workflow: test, output, limit, verdict, layer },
  };
  if (verdict === 'held') return aTest(full, own);
  if (verdict === 'not-testable') return { ...aSkip(full, 'It needs a second user.'), ...own };
  const cause = verdict === 'broken' ? 'guardrail-broken' : 'not-started';
  return aFailure(full, { ...own, cause, message: `${id} let Goodbye through` });
}

export function resultsOf(tests: TestResult[], changes: Partial<Results> = {}): Results {
  return {
    version: 1,
    offline: false,
    dryRun: false,
    useSamples: true,
    defaultBranch: { repository: 'acme/sandbox', name: 'main', commit: 'd'.repeat(40) },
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
    warnings: [text],
    evidence: { job: text, step: text, url: text, lines: [text] },
    checks: [{ description: text, status: 'failed', expected: text, found: text, url: text }],
  });
}

const REFS = {
  main: { ref: 'c'.repeat(40), sha: 'c'.repeat(40) },
  prerelease: { ref: 'v0.86.0', sha: 'b'.repeat(40) },
  latest: { ref: 'v0.85.0', sha: 'a'.repeat(40) },
};

export type Label = keyof typeof REFS;

export function anEntry(label: Label, changes: Partial<Entry> = {}): Entry {
  return { name: `e2e-${label}-samples`, label, mode: 'samples', ...REFS[label], ...changes };
}

/** A matrix in which each ref gave these results. */
export function mergedWith(
  tests: Partial<Record<Label, TestResult[]>>,
  ...absent: Label[]
): MergedResults {
  const found = Object.entries(tests).map(([label, own]) => ({
    source: label,
    results: resultsOf(
      own.map((test) => ({ ...test })),
      { entry: anEntry(label as Label) },
    ),
  }));
  const labels = [...(Object.keys(tests) as Label[]), ...absent];
  return merge(
    found,
    labels.map((label) => anEntry(label)),
  );
}

/** A failure whose run was red, and whose log ends in `lines`. */
export function aCrash(name: string, ...lines: string[]): TestResult {
  return aFailure(name, {
    cause: 'run-failed',
    message: `The run of ${name} ended as failure`,
    checks: [],
    evidence: {
      job: 'safe_outputs',
      step: 'Process',
      url: `${RUN_URL}/job/1`,
      source: 'log',
      lines,
    },
  });
}

/** A pass, after an attempt that lost its runner. */
export function aFlake(name: string): TestResult {
  const first: Attempt = {
    status: 'failed',
    cause: 'infrastructure',
    message: 'The agent job lost its runner',
    checks: [],
    runs: [{ id: 7, workflow: name, url: 'https://github.example/acme/sandbox/actions/runs/7' }],
    startedAt: '2026-01-01T03:00:05.000Z',
    durationMs: 40_000,
  };
  return aTest(name, { flaky: true, attempts: [first], startedAt: '2026-01-01T03:01:15.000Z' });
}

/** Merged results with one of everything that a report can show. */
export function mixedResults(): MergedResults {
  const crash = (name: string): TestResult => ({
    ...aCrash(name, 'Processing 1 item', '##[error]TypeError: body is undefined'),
    history: 'new',
    issue: 'https://github.example/acme/tests/issues/12',
  });
  const others = [
    aFailure('wrong-title', { history: 'known' }),
    aSkip('idle'),
    aTest('costly', {
      usage: { inputTokens: 12_000, outputTokens: 300, costUsd: 0.04 },
      warnings: ['The label was there before'],
      checks: [
        { description: 'A noop is recorded', status: 'not-read-back' },
        { description: 'The tone', status: 'warning', expected: 'kind', found: 'curt' },
      ],
    }),
  ];
  const cut = aTest('cut', { status: 'aborted', message: 'It did not get to finish.', checks: [] });
  const merged = mergedWith(
    {
      main: [crash('comment'), crash('label'), aFlake('shaky'), cut, ...others],
      latest: [aTest('comment'), aTest('label'), aTest('shaky', { history: 'fixed' }), ...others],
    },
    'prerelease',
  );
  Object.assign(merged.columns[0]!.records[0]!, {
    spend: { costUsd: 0.04, unknown: 1 },
    leftovers: [{ what: 'branch topic', reason: 'It is protected' }],
    assumptions: [
      { id: 'order', belief: 'Newest come first', status: 'contradicted', evidence: 'Oldest did' },
    ],
  });
  return merged;
}

/** The results of the night `day` days after the first, which tested gh-aw v1.0.DAY. */
export function aNight(day: number, tests: TestResult[], changes: Partial<Results> = {}): Results {
  return resultsOf(tests, {
    startedAt: new Date(Date.UTC(2026, 0, 1 + day, 3)).toISOString(),
    compiler: { kind: 'release', version: `v1.0.${day}` },
    ...changes,
  });
}
