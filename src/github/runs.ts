import { posix } from 'node:path';
import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import { ifFound, unless } from './status.js';

export { listJobs, type Job } from './jobs.js';

export interface Run {
  id: number;
  repository: string;
  file: string;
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

export interface RunQuery {
  /** The workflow's. */
  file: string;
  /** On GitHub's clock. */
  since: number;
}

const RUNS_PER_PAGE = 20;
const SHARED_PAGE = 100;
const MOST_SHARED_PAGES = 3;
/** For fewer, each workflow's own list is cheaper, because it is free while it stays the same. */
const WORTH_SHARING = 5;

/**
 * Answers as many queries as it can from the list of all the repository's runs. Those whose time
 * lies too far down that list get their workflow's own.
 */
export async function runsOfEach(
  github: GitHub,
  repository: string,
  queries: RunQuery[],
  worthSharing = WORTH_SHARING,
): Promise<Promise<Run[]>[]> {
  const runs = new Map<number, Run>();
  /** Every run that is newer has been read. */
  let reached = Infinity;
  const isCovered = ({ since }: RunQuery): boolean => since > reached;
  for (let page = 1; page <= MOST_SHARED_PAGES; page++) {
    if (queries.filter((query) => !isCovered(query)).length < worthSharing) break;
    const { data } = await github.rest.actions.listWorkflowRunsForRepo({
      ...at(repository),
      exclude_pull_requests: true,
      per_page: SHARED_PAGE,
      page,
    });
    const listed = data.workflow_runs.map((run) => fromRest(repository, run));
    for (const run of listed) runs.set(run.id, run);
    reached = listed[SHARED_PAGE - 1]?.createdAt ?? -Infinity;
  }
  return queries.map(async (query) =>
    isCovered(query)
      ? oldestFirst(runs).filter(
          ({ file, createdAt }) => file === query.file && createdAt >= query.since,
        )
      : runsSince(github, repository, query.file, query.since),
  );
}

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
    if (recent.length < RUNS_PER_PAGE) return oldestFirst(runs);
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

/** Only force stops a job that runs `always()`. A run that has just ended answers 409. */
export async function cancelRun(github: GitHub, run: Run, force: boolean): Promise<void> {
  const { cancelWorkflowRun, forceCancelWorkflowRun } = github.rest.actions;
  const where = { ...at(run.repository), run_id: run.id };
  await unless([409], force ? forceCancelWorkflowRun(where) : cancelWorkflowRun(where));
}

type RestRun = Awaited<ReturnType<GitHub['rest']['actions']['getWorkflowRun']>>['data'];

function oldestFirst(runs: Map<number, Run>): Run[] {
  return [...runs.values()].sort((a, b) => a.id - b.id);
}

function fromRest(repository: string, run: RestRun): Run {
  const file = run.path.replace(/@.*/, '');
  return {
    id: run.id,
    repository,
    file,
    workflow: posix.basename(file).replace(/(\.lock)?\.ya?ml$/, ''),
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
