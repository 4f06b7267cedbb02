import { posix } from 'node:path';
import type { GitHub } from './client.js';
import { jsonOf } from './exchange.js';
import { createdSince } from './paging.js';
import { at } from './repository-name.js';
import { ifFound, unless } from './status.js';

export interface Run {
  id: number;
  repository: string;
  file: string;
  /** The stem of its workflow's file. */
  workflow: string;
  url: string;
  /** A kept record does not have it. */
  title?: string;
  event: string;
  actor: string;
  headBranch: string;
  headSha: string;
  /** On GitHub's clock. */
  createdAt: number;
  updatedAt: number;
  status: string;
  /** Present once the run has completed. */
  conclusion?: string;
}

const PER_PAGE = { ofWorkflow: 50, ofRepository: 100 };

/** The conclusion of a run until somebody approves it. */
export const AWAITS_APPROVAL = 'action_required';

/** A page of runs, newest first. It bypasses Octokit, whose scan for big integers is slow. */
export async function pageOfRuns(
  github: GitHub,
  repository: string,
  paging: { page: number; per_page: number },
  workflowFile?: string,
): Promise<Run[]> {
  const query = { ...at(repository), exclude_pull_requests: true, ...paging };
  const { listWorkflowRuns, listWorkflowRunsForRepo } = github.rest.actions;
  const { url } = workflowFile
    ? listWorkflowRuns.endpoint({ ...query, workflow_id: posix.basename(workflowFile) })
    : listWorkflowRunsForRepo.endpoint(query);
  const body = await github.download(url, 'application/vnd.github+json');
  const { workflow_runs } = jsonOf({ body }) as { workflow_runs: RestRun[] };
  return workflow_runs.map((run) => fromRest(repository, run));
}

/**
 * The runs of one workflow, or of all, oldest first. We filter them ourselves, because GitHub serves
 * filtered lists from an index that lags.
 */
export async function runsSince(
  github: GitHub,
  repository: string,
  workflowFile: string | undefined,
  since: number,
): Promise<Run[]> {
  const size = workflowFile ? PER_PAGE.ofWorkflow : PER_PAGE.ofRepository;
  const runs = await createdSince(since, size, (paging) =>
    ifFound(pageOfRuns(github, repository, paging, workflowFile)),
  );
  return runs.sort((a, b) => a.id - b.id);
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

/** Only `force` stops a job with `if: always()`. A run that has just ended answers 409. */
export async function cancelRun(github: GitHub, run: Run, force: boolean): Promise<void> {
  const { cancelWorkflowRun, forceCancelWorkflowRun } = github.rest.actions;
  const where = { ...at(run.repository), run_id: run.id };
  await unless([409], force ? forceCancelWorkflowRun(where) : cancelWorkflowRun(where));
}

type RestRun = Awaited<ReturnType<GitHub['rest']['actions']['getWorkflowRun']>>['data'];

function fromRest(repository: string, run: RestRun): Run {
  const file = run.path.replace(/@.*/, '');
  return {
    id: run.id,
    repository,
    file,
    workflow: posix.basename(file).replace(/(\.lock)?\.ya?ml$/, ''),
    url: run.html_url,
    title: run.display_title,
    event: run.event,
    actor: run.actor?.login ?? '',
    headBranch: run.head_branch ?? '',
    headSha: run.head_sha,
    createdAt: Date.parse(run.created_at),
    updatedAt: Date.parse(run.updated_at),
    status: run.status ?? '',
    conclusion: run.status === 'completed' ? (run.conclusion ?? undefined) : undefined,
  };
}
