import { posix } from 'node:path';
import {
  apiUrl,
  htmlUrl,
  repositoryJson,
  timestamp,
  userJson,
  type Json,
} from '../world/json/accounts.js';
import type { World } from '../world/world.js';
import type { Artifact } from './artifacts.js';
import { RUNNER } from './contexts.js';
import type { JobRecord, Run, Site } from './model.js';
import type { Workflow } from './workflows.js';

export function workflowJson(world: World, workflow: Workflow): Json {
  const { id, repo, path } = workflow;
  return {
    id,
    node_id: world.ids.nodeId('W', id),
    name: workflow.name,
    path,
    state: workflow.state,
    created_at: timestamp(workflow.registeredAt),
    updated_at: timestamp(workflow.updatedAt),
    url: apiUrl(world, repo, `/actions/workflows/${id}`),
    html_url: htmlUrl(world, repo, `/blob/${repo.defaultBranch}/${path}`),
    badge_url: htmlUrl(world, repo, `/actions/workflows/${posix.basename(path)}/badge.svg`),
  };
}

export function runJson(run: Run, origin: string, { withPulls = true } = {}): Json {
  const { world, repo } = run.site;
  const url = `${origin}/repos/${repo.fullName}/actions/runs/${run.id}`;
  return {
    ...constantsOf(run),
    url,
    jobs_url: `${url}/jobs`,
    logs_url: `${url}/logs`,
    artifacts_url: `${url}/artifacts`,
    cancel_url: `${url}/cancel`,
    rerun_url: `${url}/rerun`,
    name: run.name,
    display_title: run.title,
    status: run.state.status,
    conclusion: run.state.conclusion ?? null,
    updated_at: timestamp(run.state.since),
    pull_requests: withPulls ? pullsOf(world, run) : [],
  };
}

// Lists are polled all the time, and most of a run never changes.
const constants = new WeakMap<Run, Json>();

// Thousands of runs have the same actor and repository.
const parts = new WeakMap<object, Json>();

function shared(subject: object, describe: () => Json): Json {
  const json = parts.get(subject) ?? describe();
  parts.set(subject, json);
  return json;
}

function constantsOf(run: Run): Json {
  const known = constants.get(run);
  if (known) return known;
  const { id, site, cause, head } = run;
  const { world, repo } = site;
  const actor = shared(cause.actor, () => userJson(world, cause.actor));
  const repository = shared(repo, () => repositoryJson(world, repo));
  const { tree, message, author, committer } = repo.git.commit(head.sha);
  const json = {
    id,
    node_id: world.ids.nodeId('WFR', id),
    head_branch: head.branch,
    head_sha: head.sha,
    path: run.file.path,
    run_number: run.number,
    run_attempt: 1,
    event: cause.name,
    workflow_id: run.workflow.id,
    check_suite_id: run.checkSuiteId,
    html_url: htmlUrl(world, repo, `/actions/runs/${id}`),
    created_at: timestamp(run.createdAt),
    run_started_at: timestamp(run.createdAt),
    actor,
    triggering_actor: actor,
    previous_attempt_url: null,
    check_suite_url: apiUrl(world, repo, `/check-suites/${run.checkSuiteId}`),
    workflow_url: apiUrl(world, repo, `/actions/workflows/${run.workflow.id}`),
    head_commit: {
      id: head.sha,
      tree_id: tree,
      message: message.trimEnd(),
      timestamp: timestamp(committer.time),
      author: { name: author.name, email: author.email },
      committer: { name: committer.name, email: committer.email },
    },
    repository,
    head_repository: repository,
  };
  constants.set(run, json);
  return json;
}

/** The open pull requests from the run's branch, whether or not one of them started it. */
function pullsOf(world: World, { site: { repo }, head }: Run): Json[] {
  const home = { id: repo.id, url: apiUrl(world, repo), name: repo.name };
  const pulls: Json[] = [];
  for (const item of repo.items.values()) {
    if (item.kind !== 'PullRequest' || item.closedAt || item.head.ref !== head.branch) continue;
    pulls.push({
      id: item.id,
      number: item.number,
      url: apiUrl(world, repo, `/pulls/${item.number}`),
      head: { ...item.head, repo: home },
      base: { ...item.base, repo: home },
    });
  }
  return pulls;
}

export function jobJson(job: JobRecord): Json {
  const { id, run, startedAt, completedAt } = job;
  const { world, repo } = run.site;
  const hasRunner = startedAt !== undefined;
  return {
    id,
    node_id: world.ids.nodeId('CR', id),
    name: job.name,
    run_id: run.id,
    run_attempt: 1,
    run_url: apiUrl(world, repo, `/actions/runs/${run.id}`),
    workflow_name: run.name,
    head_branch: run.head.branch,
    head_sha: run.head.sha,
    url: apiUrl(world, repo, `/actions/jobs/${id}`),
    html_url: htmlUrl(world, repo, `/actions/runs/${run.id}/job/${id}`),
    check_run_url: apiUrl(world, repo, `/check-runs/${id}`),
    status: job.status,
    conclusion: job.conclusion ?? null,
    created_at: timestamp(job.createdAt),
    // Even a job that is queued or skipped has one.
    started_at: timestamp(startedAt ?? job.createdAt),
    completed_at: timestamp(completedAt),
    steps: job.steps.map(({ name, conclusion }, index) => ({
      name,
      number: index + 1,
      status: conclusion ? 'completed' : 'queued',
      conclusion: conclusion ?? null,
      started_at: conclusion ? timestamp(startedAt) : null,
      completed_at: conclusion ? timestamp(completedAt ?? startedAt) : null,
    })),
    labels: job.labels,
    runner_id: hasRunner ? 1 : null,
    runner_name: hasRunner ? RUNNER.name : null,
    runner_group_id: hasRunner ? 0 : null,
    runner_group_name: hasRunner ? 'GitHub Actions' : null,
  };
}

export function artifactJson({ world, repo }: Site, artifact: Artifact, origin: string): Json {
  const { id, run } = artifact;
  const { bytes, digest } = artifact.archive();
  const url = `${origin}/repos/${repo.fullName}/actions/artifacts/${id}`;
  return {
    id,
    node_id: world.ids.nodeId('ART', id),
    name: artifact.name,
    size_in_bytes: bytes.length,
    digest,
    url,
    archive_download_url: `${url}/zip`,
    expired: artifact.expiresAt <= world.clock.now(),
    created_at: timestamp(artifact.createdAt),
    updated_at: timestamp(artifact.createdAt),
    expires_at: timestamp(artifact.expiresAt),
    workflow_run: run
      ? {
          id: run.id,
          repository_id: repo.id,
          head_repository_id: repo.id,
          head_branch: run.head.branch,
          head_sha: run.head.sha,
        }
      : null,
  };
}
