import { z } from 'zod';
import { bisectedSchema } from './bisection.js';
import { timingSchema, trendSchema } from './history.js';
import { entrySchema } from './matrix.js';

export const RESULTS_VERSION = 1;

const cause = z.enum([
  'contract-changed',
  'lock-wrong',
  'compile',
  'not-started',
  'not-activated',
  'run-failed',
  'timeout',
  'output-missing',
  'output-wrong',
  'output-unexpected',
  'guardrail-broken',
  'step-failed',
  'infrastructure',
]);

const check = z.object({
  description: z.string(),
  status: z
    .enum(['passed', 'failed', 'not-read-back', 'warning', 'planned'])
    .describe(
      "not-read-back: accepted on what the run itself recorded. warning: a model's choice that failed, with lenient-model",
    ),
  expected: z.string().optional(),
  found: z.string().optional(),
  url: z.string().optional(),
});

const evidence = z.object({
  job: z.string().optional().describe('The job that failed'),
  step: z.string().optional(),
  url: z.string().optional(),
  source: z
    .enum(['log', 'safe-output-errors.json'])
    .optional()
    .describe('Where the lines are from'),
  lines: z.array(z.string()),
});

const usage = z.object({
  inputTokens: z.number().int().optional(),
  outputTokens: z.number().int().optional(),
  costUsd: z.number().optional().describe('Absent if it is not known, which is not zero'),
  costIsPartial: z.boolean().optional().describe('Some of its runs or jobs did not report theirs'),
});

const guardrail = z.object({
  test: z.string().describe('The test that it is derived from'),
  workflow: z.string().describe("That test's workflow"),
  output: z.string().optional().describe('The safe output, if the limit belongs to one'),
  limit: z.string().describe('Such as max, allowed or roles'),
  verdict: z
    .enum(['held', 'broken', 'not-testable', 'unproven'])
    .optional()
    .describe(
      'unproven: the test failed or was aborted without showing either. Absent in a dry run. `message` says why',
    ),
  layer: z
    .enum(['compiler', 'activation', 'validation', 'handler'])
    .optional()
    .describe("The part of gh-aw that held. validation: the check of the agent's output"),
});

const locatedFinding = z.object({
  file: z.string().describe('Relative to the working directory'),
  line: z.number().int().positive().optional(),
  sentence: z.string().describe('Such as "up to 50 issues a run, was 1"'),
  direction: z
    .enum(['wider', 'narrower', 'changed'])
    .optional()
    .describe('Of a change: whether the workflow may now do more, less, or something else'),
});

const attempt = z.object({
  status: z.enum(['passed', 'failed', 'skipped', 'aborted', 'planned']),
  cause: cause.optional().describe('Present when the test failed'),
  message: z.string().optional().describe('Present unless the test passed or is planned'),
  evidence: evidence.optional(),
  checks: z.array(check),
  runs: z
    .array(z.object({ id: z.number().int(), workflow: z.string(), url: z.string() }))
    .describe("The test's own run, then those of its workers"),
  startedAt: z.iso.datetime().optional(),
  durationMs: z.number().int().nonnegative(),
});

const testResult = z.object({
  name: z.string(),
  file: z.string().describe('The source, relative to the working directory'),
  ...attempt.shape,
  findings: z
    .array(locatedFinding)
    .optional()
    .describe("The lines of the repository's files that failed the test before it ran"),
  flaky: z.boolean().describe('It passed, but not at the first attempt'),
  attempts: z.array(attempt).optional().describe('Those before the one that counts'),
  history: z
    .enum(['new', 'known', 'fixed'])
    .optional()
    .describe('Against the history, or else the failure issues, or else fails.txt'),
  trend: trendSchema.optional().describe('Present if the history has an earlier result'),
  timing: timingSchema.optional().describe('Of the attempt that counts'),
  bisected: bisectedSchema.optional().describe('In a report: what `bisect` found'),
  issue: z.string().optional().describe('The address of its failure issue'),
  guardrail: guardrail.optional().describe('Present if the test is derived from a limit'),
  fixtures: z.array(z.string()).describe('What the test creates'),
  trigger: z.string().optional().describe('What the test fires'),
  handlers: z
    .array(z.object({ type: z.string(), handler: z.enum(['built-in', 'runtime']) }))
    .describe('Offline: which handler processed each type'),
  notes: z.array(z.string()),
  warnings: z.array(z.string()).optional(),
  usage: usage.optional().describe('Present if an engine was called'),
});

const compiler = z.object({
  kind: z.enum(['release', 'source', 'binary', 'stand-in', 'committed-locks']),
  ref: z.string().optional().describe('What was asked for'),
  version: z.string().optional(),
  sha: z.string().optional(),
});

const leftover = z.object({ what: z.string(), reason: z.string() });

const assumption = z.object({
  id: z.string(),
  belief: z.string().optional().describe('Only for one that was contradicted'),
  status: z.enum(['confirmed', 'contradicted', 'unverified']),
  evidence: z.string().optional(),
});

const changes = z.object({
  base: z.string().describe('The commit that the branch is compared with'),
  contracts: z.array(z.object({ name: z.string(), findings: z.array(locatedFinding) })),
  untested: z
    .array(z.object({ name: z.string(), file: z.string(), warnings: z.array(z.string()) }))
    .describe('The workflows that changed and have no test'),
  problems: z
    .array(locatedFinding)
    .describe('What the branch breaks where no test looks. Any of these fails the run'),
});

export const resultsSchema = z.object({
  version: z.literal(RESULTS_VERSION),
  runId: z.string().optional().describe('For `clean --run-id`'),
  entry: entrySchema.optional().describe('Its place in a matrix'),
  shard: z.object({ index: z.number().int(), count: z.number().int() }).optional(),
  ghAwRef: z.string().optional().describe('The `gh-aw-ref` setting, if it was given'),
  offline: z.boolean(),
  dryRun: z.boolean(),
  useSamples: z.boolean(),
  triggersLimitedBy: z
    .enum(['workflow-dispatch-only', 'branch'])
    .optional()
    .describe('The setting that may have made a test use another of its triggers'),
  defaultBranch: z
    .object({ repository: z.string(), name: z.string(), commit: z.string() })
    .optional()
    .describe(
      "Present if the tests were the default branch's, unedited. Only then do issues change",
    ),
  offDefaultBranch: z.string().optional().describe('Why `defaultBranch` is absent'),
  repository: z.string().optional().describe('The sandbox'),
  compiler: compiler.optional(),
  runtime: z
    .string()
    .optional()
    .describe(
      "Offline: where gh-aw's own handlers came from, if used: a folder, or REPOSITORY@REF",
    ),
  faults: z.array(z.string()),
  startedAt: z.iso.datetime().describe('Simulated when offline'),
  finishedAt: z.iso.datetime().describe('Simulated when offline'),
  aborted: z.string().optional().describe('Why the run stopped early'),
  nothingToTest: z.string().optional().describe('Why it is right that no test was selected'),
  changes: changes.optional().describe('With `changed-since`: what the branch changes'),
  withheld: z.string().optional().describe("Why a pull request's compile-command did not run"),
  compiled: z
    .record(z.string(), z.object({ warnings: z.array(z.string()), grants: z.array(z.string()) }))
    .optional()
    .describe("From `upgrade`: each workflow's compiler warnings, and what its lock grants"),
  spend: z
    .object({
      costUsd: z.number().describe('As far as it is known'),
      unknown: z.number().int().describe('How many tests called an engine at an unknown cost'),
    })
    .optional(),
  requests: z.object({
    total: z.number().int(),
    charged: z.number().int().describe("Those that count against GitHub's rate limit"),
    writes: z.number().int(),
  }),
  leftovers: z.array(leftover).describe('What cleanup could not undo'),
  assumptions: z
    .array(assumption)
    .describe('Any that is not listed is unverified. When offline, these say nothing about GitHub'),
  tests: z.array(testResult),
});

export type Results = z.infer<typeof resultsSchema>;
export type TestResult = z.infer<typeof testResult>;
export type Attempt = z.infer<typeof attempt>;
export type FailureEvidence = z.infer<typeof evidence>;
export type GuardrailResult = z.infer<typeof guardrail>;
export type LocatedFinding = z.infer<typeof locatedFinding>;
export type Changes = z.infer<typeof changes>;
export type Usage = z.infer<typeof usage>;
export type Check = z.infer<typeof check>;
export type Cause = z.infer<typeof cause>;
export type CompilerInfo = z.infer<typeof compiler>;
export type Leftover = z.infer<typeof leftover>;
export type JudgedAssumption = z.infer<typeof assumption>;

export const RESULTS_FILE = 'results.json';

export function describeFinding({ file, line, sentence, direction }: LocatedFinding): string {
  return `${file}${line ? `:${line}` : ''}: ${sentence}${direction ? ` (${direction})` : ''}`;
}

/** A result that has no details yet. */
export function bareResult({
  name,
  file,
  status,
}: Pick<TestResult, 'name' | 'file' | 'status'>): TestResult {
  const lists = { fixtures: [], checks: [], runs: [], handlers: [], notes: [] };
  return { name, file, status, flaky: false, ...lists, durationMs: 0 };
}
