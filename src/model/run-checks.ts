import { z } from 'zod';
import { listMatchers, matchersSchema, saysSomething, type Matchers } from './matchers.js';

/** The jobs that gh-aw writes. Any other job of a lock is for one safe output, or the user's own. */
export const GH_AW_JOB = /^(pre[_-]activation|activation|agent|detection|safe_outputs|conclusion)$/;

export const JOB_RESULTS = ['success', 'failure', 'skipped'] as const;

function byName<T extends z.ZodType>(value: T) {
  return z.record(z.string().min(1), value).refine(...saysSomething);
}

/** The keys of `expect` that are about the run itself. */
export const RUN_FIELDS = {
  run: z
    .enum(['success', 'failure'])
    .optional()
    .describe('How the run ends. A failure needs a reason: samples, a stub, or "jobs"'),
  jobs: byName(z.enum(JOB_RESULTS)).optional().describe('How each of these jobs ends, by its id'),
  logs: byName(matchersSchema)
    .optional()
    .describe('What the steps of each of these jobs print: JOB, or WORKER/JOB'),
  artifacts: byName(
    z.union([z.enum(['present', 'none']), byName(matchersSchema)], {
      error: 'expected present, none, or "path: matchers" lines',
    }),
  )
    .optional()
    .describe('By name: present, none, or what each of its files holds'),
};

export type RunChecks = z.infer<z.ZodObject<typeof RUN_FIELDS>>;

export const NO_RUN_CHECKS = {
  run: undefined,
  jobs: undefined,
  logs: undefined,
  artifacts: undefined,
} satisfies Record<keyof RunChecks, undefined>;

/** Whether the matchers ask for something to be there, and not only for something to be absent. */
export function seeksSomething(matchers: Matchers | undefined): boolean {
  return listMatchers(matchers ?? []).some((matcher) =>
    Object.keys(matcher).some((key) => key !== 'not-contains' && key !== 'jsonpath'),
  );
}

/** A green run proves nothing, and neither does an absence. */
export function seeksProof({ run, jobs, logs = {}, artifacts = {} }: RunChecks): boolean {
  return (
    run === 'failure' ||
    jobs !== undefined ||
    Object.values(logs).some(seeksSomething) ||
    Object.values(artifacts).some((expected) => expected !== 'none')
  );
}

/** Whether the agent is expected not to get through its job, so that it may ask for nothing. */
export function stopsAgent({ jobs }: RunChecks): boolean {
  return (jobs?.agent ?? 'success') !== 'success';
}
