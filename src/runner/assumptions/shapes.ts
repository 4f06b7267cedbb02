import { z } from 'zod';
import { toolName } from '../../outputs/index.js';
import { textOf, listOf, mappingOf, parseJson, type Mapping } from '../../util/values.js';

/* The parts of GitHub's replies and gh-aw's artifacts that several assumptions read. */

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

export function hasSucceeded(jobs: z.infer<typeof jobList>, pattern: RegExp): boolean {
  return jobs.some(({ name, conclusion }) => pattern.test(name) && conclusion === 'success');
}

const artifact = z.object({
  name: z.string(),
  archive_download_url: z.string(),
  workflow_run: z.object({ id: z.number().optional() }).nullish(),
});

export const artifactList = z
  .object({ artifacts: z.array(artifact) })
  .transform(({ artifacts }) => artifacts);

interface Archive {
  files(): Map<string, string>;
}

export function agentOutputIn(archive: Archive): Mapping {
  return mappingOf(parseJson(archive.files().get('agent_output.json')));
}

/** The agent's items of the given types. */
export function askedIn(archive: Archive, ...types: string[]): Mapping[] {
  return listOf(agentOutputIn(archive).items)
    .map(mappingOf)
    .filter((item) => types.includes(typeOf(item)));
}

export function manifestIn(archive: Archive): Mapping[] | undefined {
  return linesIn(archive, 'safe-output-items.jsonl');
}

/** Undefined if there is no manifest. A line that is not a JSON object reads as an empty one. */
export function linesIn(archive: Archive, file: string): Mapping[] | undefined {
  return archive
    .files()
    .get(file)
    ?.split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => mappingOf(parseJson(line)));
}

export function reportsFailure(archive: Archive): boolean {
  return archive.files().has('safe-output-errors.json');
}

export function typeOf({ type }: Mapping): string {
  return toolName(textOf(type) ?? '');
}
