import { posix } from 'node:path';
import { listArtifacts, readArtifact, type Artifact } from '../../github/artifacts.js';
import type { GitHub } from '../../github/client.js';
import { NoReply } from '../../github/exchange.js';
import { at } from '../../github/repository-name.js';
import { statusOf } from '../../github/status.js';
import { HISTORY_FILE, type History } from '../../model/history.js';
import type { JobContext } from '../../model/host.js';
import { parseHistory } from '../../report/history/file.js';
import { AbortedError, messageOf } from '../../util/errors.js';

/** Other events also run as the default branch, but may be working on a pull request's code. */
const TRUSTED_EVENTS = ['schedule', 'workflow_dispatch', 'push'];
const PAGE = 100;
const MOST_PAGES = 3;
const MOST_RUNS = 20;

type RestRun = Awaited<ReturnType<GitHub['rest']['actions']['getWorkflowRun']>>['data'];
type Provenance = Pick<RestRun, 'event' | 'head_branch'> & {
  repository: { id: number };
  head_repository: { id: number } | null;
};

/** Anybody can name a fork's branch `main`, and an artifact as we do. */
export function isTrusted(run: Provenance, defaultBranch: string): boolean {
  return (
    TRUSTED_EVENTS.includes(run.event) &&
    run.head_branch === defaultBranch &&
    run.head_repository?.id === run.repository.id
  );
}

/** The newest history that a trusted run of this job's workflow uploaded, and that can be read. */
export async function downloadHistory(
  github: GitHub,
  job: JobContext,
  artifactName: string,
  warn: (text: string) => void,
): Promise<History> {
  const { repository } = job;
  for (const id of await trustedRuns(github, job)) {
    const artifacts = await listArtifacts(github, { repository, id }, artifactName);
    const [artifact] = artifacts.sort((one, other) => other.id - one.id);
    try {
      const history = artifact && (await historyIn(github, artifact));
      if (history) return history;
    } catch (error) {
      // After a failed request, going on from an older history would lose this one for good.
      const isStopped = error instanceof AbortedError || error instanceof NoReply;
      if (isStopped || statusOf(error) !== undefined) throw error;
      warn(`The history of run ${id} is passed over: ${messageOf(error)}`);
    }
  }
  return [];
}

async function historyIn(github: GitHub, artifact: Artifact): Promise<History | undefined> {
  const files = await readArtifact(github, artifact, (path) => path === HISTORY_FILE);
  const text = files.get(HISTORY_FILE);
  return text === undefined ? undefined : parseHistory(text);
}

/** Newest first. We filter them ourselves, because GitHub's filtered lists lag. */
async function trustedRuns(github: GitHub, job: JobContext): Promise<number[]> {
  const { repos, actions } = github.rest;
  const { default_branch: branch } = (await repos.get({ ...at(job.repository) })).data;
  const ids: number[] = [];
  for (let page = 1; page <= MOST_PAGES && ids.length < MOST_RUNS; page++) {
    const { data } = await actions.listWorkflowRuns({
      ...at(job.repository),
      workflow_id: posix.basename(job.workflowPath),
      exclude_pull_requests: true,
      per_page: PAGE,
      page,
    });
    ids.push(...data.workflow_runs.filter((run) => isTrusted(run, branch)).map(({ id }) => id));
    if (data.workflow_runs.length < PAGE) break;
  }
  return ids.slice(0, MOST_RUNS);
}
