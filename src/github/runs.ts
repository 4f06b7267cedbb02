import { posix } from 'node:path';
import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import { ifFound, unless } from './status.js';

export interface Run {
  id: number;
  repository: string;
  /** The stem of its workflow's file. */
  workflow: string;
  url: string;
  event: string;
  actor: string;
  headBranch: string;
  headSha: string;
  /** On GitHub's clock. */
  createdAt: number;
  status: string;
  /** Present once the run has completed. */
  conclusion?: string;
}

export interface Job {
  name: string;
  url: string;
  conclusion?: string;
  failedStep?: string;
}

const RUNS_PER_PAGE = 20;

/** Oldest first. Filters stay on our side, because GitHub serves filtered lists from an index that lags. */
export async function runsSince(
  github: GitHub,
  repository: string,
  workflowFile: string,
  since: number,
): Promise<Run[]> {
  const runs = new Map<number, Run>();
  for (let page = 1; ; page++) {
    const reply = await ifFound(
      github.rest.actions.listWorkflowRuns({
        ...at(repository),
        workflow_id: posix.basename(workflowFile),
        exclude_pull_requests: true,
        per_page: RUNS_PER_PAGE,
        page,
      }),
    );
    const recent = (reply?.data.workflow_runs ?? [])
      .map((run) => fromRest(repository, run))
      .filter(({ createdAt }) => createdAt >= since);
    for (const run of recent) runs.set(run.id, run);
    if (recent.length < RUNS_PER_PAGE) return [...runs.values()].sort((a, b) => a.id - b.id);
  }
}

export async function getRun(
  github: GitHub,
  repository: string,
  id: number,
): Promise<Run | undefined> {
  const reply = await ifFound(
    github.rest.actions.getWorkflowRun({ ...at(repository), run_id: id }),
  );
  return reply && fromRest(repository, reply.data);
}

export async function listJobs(github: GitHub, run: Run): Promise<Job[]> {
  const jobs = await github.paginate(github.rest.actions.listJobsForWorkflowRun, {
    ...at(run.repository),
    run_id: run.id,
    per_page: 100,
  });
  return jobs.map((job) => ({
    name: job.name,
    url: job.html_url ?? run.url,
    conclusion: job.conclusion ?? undefined,
    failedStep: job.steps?.find(({ conclusion }) => conclusion === 'failure')?.name,
  }));
}

/** Only force stops a job that runs `always()`. A run that has just ended answers 409. */
export async function cancelRun(github: GitHub, run: Run, force: boolean): Promise<void> {
  const { cancelWorkflowRun, forceCancelWorkflowRun } = github.rest.actions;
  const where = { ...at(run.repository), run_id: run.id };
  await unless([409], force ? forceCancelWorkflowRun(where) : cancelWorkflowRun(where));
}

type RestRun = Awaited<ReturnType<GitHub['rest']['actions']['getWorkflowRun']>>['data'];

function fromRest(repository: string, run: RestRun): Run {
  return {
    id: run.id,
    repository,
    workflow: posix.basename(run.path.replace(/@.*/, '')).replace(/(\.lock)?\.ya?ml$/, ''),
    url: run.html_url,
    event: run.event,
    actor: run.actor?.login ?? '',
    headBranch: run.head_branch ?? '',
    headSha: run.head_sha,
    createdAt: Date.parse(run.created_at),
    status: run.status ?? '',
    conclusion: run.status === 'completed' ? (run.conclusion ?? undefined) : undefined,
  };
}
