import { keyOf } from '../../github/items.js';
import type { Job } from '../../github/jobs.js';
import { runsSince } from '../../github/runs.js';
import type { PlannedWorkflow } from '../../model/plan.js';
import type { Evidence, Trace } from '../../outputs/evidence/evidence.js';
import { nameKey } from '../../outputs/gh-aw/text.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';

/** Runs and calls of workers that no request accounts for. */
export async function strayWorkers(
  evidence: Evidence,
  repository: string,
  workers: Pick<PlannedWorkflow, 'name' | 'file'>[],
): Promise<Trace[]> {
  const { github, records } = evidence.scope;
  const { runIds, since } = evidence.authorship;
  const traces: Trace[] = [];
  for (const worker of workers) {
    const dispatched = (await runsSince(github, repository, worker.file, since)).filter(
      ({ id, event }) => event === 'workflow_dispatch' && !runIds.includes(id),
    );
    const isExpected = records.some(({ workflow }) => workflow.name === worker.name);
    const called = records
      .filter(
        ({ jobs }) =>
          !isExpected &&
          calledJobs(jobs, worker).some(({ conclusion }) => conclusion !== 'skipped'),
      )
      .map(({ run }) => run);
    for (const { id, url } of [...dispatched, ...called]) {
      traces.push({ key: `run ${id}`, description: `a run of ${worker.name}`, url });
    }
  }
  return traces;
}

export async function checkLabelCommand(
  evidence: Evidence,
  { label, routed }: { label: string; routed: boolean },
): Promise<CheckResult[]> {
  const before = evidence.scope.fixtures.triggering?.item;
  const now = before && (await evidence.item(before));
  if (!now) return [];
  evidence.claim(`${keyOf(now)} labels ${nameKey(label)}`);
  // Whether a routed command loses its label is not known, so either will do.
  if (routed) return [];
  const check = { description: `The command takes its label ${label} off`, url: now.url };
  if (!now.labels.map(nameKey).includes(nameKey(label))) return [{ ...check, outcome: 'held' }];
  return [{ ...check, ...failed('output-missing', now.labels.join(', '), `no ${label}`) }];
}

/** A called workflow's jobs are in its caller's run, as `call-NAME / JOB`. Gives them as `JOB`. */
export function calledJobs(jobs: Job[], worker: { name: string }): Job[] {
  const plain = (name: string): string => name.replace(/[\W_]/g, '-');
  return jobs.flatMap((job) => {
    const [caller = '', ...rest] = job.name.split(' / ');
    const isCalled = rest.length > 0 && plain(caller) === plain(`call-${worker.name}`);
    return isCalled ? [{ ...job, name: rest.join(' / ') }] : [];
  });
}
