import { z } from 'zod';

export const HISTORY_FILE = 'history.json';
export const HISTORY_FORMAT = 'gh-aw-e2e history';
export const HISTORY_VERSION = 1;

const milliseconds = z.number().int().nonnegative();

export const timingSchema = z.object({
  runningMs: milliseconds.describe('While a job of one of its runs was running'),
  queuedMs: milliseconds.describe('While one of its runs was waiting for a runner'),
});

/** When a run was, and what it tested. */
const runInfo = z.object({
  at: z.iso.datetime({ offset: true }),
  ghAw: z.string().optional().describe("gh-aw's release tag, or else its commit"),
  sha: z.string().optional().describe("gh-aw's commit"),
  runtimeCommit: z.string().optional().describe('The commit of the checkout that `runtime` named'),
});

const verdict = z.object({
  status: z
    .enum(['passed', 'flaky', 'failed'])
    .describe('flaky: passed, but not at the first attempt'),
  durationMs: milliseconds,
  ...timingSchema.partial().shape,
});

const pastResult = z.object({ ...runInfo.shape, ...verdict.shape });

/** What the history says of one test on one ref. */
export const trendSchema = z.object({
  nights: z.array(pastResult).describe('Its latest results, oldest first. The last is this one'),
  lastPass: runInfo.optional().describe('The latest pass before this run'),
  failingSince: runInfo.optional().describe('The first failure since that pass'),
  flakeRate: z.number().describe('The share of its results that were flakes, from 0 to 1'),
  usualMs: milliseconds.optional().describe('The median of its earlier passes, without queueing'),
  slower: z.boolean().optional().describe('It passed, but took much longer than `usualMs`'),
});

/** Only runs with the same track are compared with each other. */
const track = z.object({
  ref: z.string().describe('The label of its column in reports, such as "main" or "latest (live)"'),
  live: z.boolean(),
  offline: z.boolean(),
  faults: z.array(z.string()),
});

const pastRun = z.object({
  id: z.string(),
  track,
  ...runInfo.shape,
  commit: z.string().optional().describe("The tests' commit, if they were the default branch's"),
  tests: z.array(z.object({ name: z.string(), ...verdict.shape })),
});

export const historySchema = z.object({
  format: z.literal(HISTORY_FORMAT),
  version: z.literal(HISTORY_VERSION),
  runs: z.array(pastRun),
});

export type Timing = z.infer<typeof timingSchema>;
export type RunInfo = z.infer<typeof runInfo>;
export type PastResult = z.infer<typeof pastResult>;
export type Trend = z.infer<typeof trendSchema>;
export type Track = z.infer<typeof track>;
export type PastRun = z.infer<typeof pastRun>;

/** How long a test's runs take, with their time in GitHub's queue. */
export interface ExpectedDuration {
  usualMs: number;
  shortestMs: number;
}

/** Earlier runs, oldest first. */
export type History = readonly PastRun[];
