import { z } from 'zod';

export const RESULTS_VERSION = 1;

const cause = z.enum([
  'compile',
  'not-started',
  'not-activated',
  'run-failed',
  'timeout',
  'output-missing',
  'output-wrong',
  'output-unexpected',
  'step-failed',
  'infrastructure',
]);

const check = z.object({
  description: z.string(),
  status: z
    .enum(['passed', 'failed', 'not-read-back', 'planned'])
    .describe('not-read-back: accepted on what the run itself recorded'),
  expected: z.string().optional(),
  found: z.string().optional(),
  url: z.string().optional(),
});

const testResult = z.object({
  name: z.string(),
  file: z.string().describe('The source, relative to the working directory'),
  status: z.enum(['passed', 'failed', 'skipped', 'aborted', 'planned']),
  cause: cause.optional().describe('Present when the test failed'),
  message: z.string().optional().describe('Present unless the test passed or is planned'),
  flaky: z.boolean(),
  fixtures: z.array(z.string()).describe('What the test creates'),
  trigger: z.string().optional().describe('What the test fires'),
  checks: z.array(check),
  runs: z
    .array(z.object({ id: z.number().int(), workflow: z.string(), url: z.string() }))
    .describe("The test's own run, then those of its workers"),
  handlers: z
    .array(z.object({ type: z.string(), handler: z.enum(['built-in', 'runtime']) }))
    .describe('Offline: which handler processed each type'),
  notes: z.array(z.string()),
  startedAt: z.iso.datetime().optional(),
  durationMs: z.number().int().nonnegative(),
});

const compiler = z.object({
  kind: z.enum(['release', 'source', 'binary', 'stand-in', 'committed-locks']),
  ref: z.string().optional().describe('What was asked for'),
  version: z.string().optional(),
});

const leftover = z.object({ what: z.string(), reason: z.string() });

const assumption = z.object({
  id: z.string(),
  belief: z.string(),
  status: z.enum(['confirmed', 'contradicted', 'unverified']),
  evidence: z.string().optional(),
});

export const resultsSchema = z.object({
  version: z.literal(RESULTS_VERSION),
  offline: z.boolean(),
  dryRun: z.boolean(),
  useSamples: z.boolean(),
  repository: z.string().optional().describe('The sandbox'),
  compiler: compiler.optional(),
  runtime: z.string().optional().describe("Offline: the folder of gh-aw's own handlers, if used"),
  faults: z.array(z.string()),
  startedAt: z.iso.datetime().describe('Simulated when offline'),
  finishedAt: z.iso.datetime().describe('Simulated when offline'),
  aborted: z.string().optional().describe('Why the run stopped early'),
  requests: z.object({
    total: z.number().int(),
    charged: z.number().int().describe('All but the 304s'),
    writes: z.number().int(),
  }),
  leftovers: z.array(leftover).describe('What cleanup could not undo'),
  assumptions: z.array(assumption).describe('When offline, these say nothing about GitHub'),
  tests: z.array(testResult),
});

export type Results = z.infer<typeof resultsSchema>;
export type TestResult = z.infer<typeof testResult>;
export type Check = z.infer<typeof check>;
export type Cause = z.infer<typeof cause>;
export type CompilerInfo = z.infer<typeof compiler>;
export type Leftover = z.infer<typeof leftover>;
export type JudgedAssumption = z.infer<typeof assumption>;
