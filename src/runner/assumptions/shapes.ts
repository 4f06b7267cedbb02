import { z } from 'zod';

/* The parts of GitHub's replies that more than one judge reads. */

export const time = z.string().transform(Date.parse).pipe(z.number());

export const user = z.object({ login: z.string() });

export const refusal = z
  .object({ message: z.string(), errors: z.unknown().optional() })
  .transform(({ message, errors }) => (errors ? `${message} ${JSON.stringify(errors)}` : message));

export const dispatched = z.object({ workflow_run_id: z.number().optional() }).default({});

const run = z.object({
  id: z.number(),
  name: z.string().nullish(),
  event: z.string(),
  status: z.string().nullish(),
  conclusion: z.string().nullish(),
  actor: user.nullish(),
  head_branch: z.string().nullish(),
  head_sha: z.string(),
  created_at: time,
  updated_at: time.optional(),
  path: z.string().optional(),
});

export const runList = z
  .object({ workflow_runs: z.array(run) })
  .transform(({ workflow_runs }) => workflow_runs);

const job = z.object({
  id: z.number().optional(),
  name: z.string().default(''),
  conclusion: z.string().nullish(),
  completed_at: time.nullish(),
  steps: z.array(z.object({ conclusion: z.string().nullish() })).default([]),
});
export const jobList = z.object({ jobs: z.array(job) }).transform(({ jobs }) => jobs);

const artifact = z.object({
  name: z.string(),
  archive_download_url: z.string(),
  workflow_run: z.object({ id: z.number().optional() }).nullish(),
});

export const artifactList = z
  .object({ artifacts: z.array(artifact) })
  .transform(({ artifacts }) => artifacts);
