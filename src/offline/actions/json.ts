import { posix } from 'node:path';
import type { Access } from '../world/access.js';
import { nodeIdOf } from '../world/ids.js';
import { timestamp, type Json } from '../world/json/values.js';
import { RUNNER } from './contexts.js';
import type { Artifact, JobRecord } from './model.js';
import type { Workflow } from './workflows.js';

export function workflowJson(workflow: Workflow): Json {
  const { id, repo, path } = workflow;
  return {
    id,
    node_id: nodeIdOf('W', id),
    name: workflow.name,
    path,
    state: workflow.state,
    created_at: timestamp(workflow.registeredAt),
    updated_at: timestamp(workflow.updatedAt),
    url: `${repo.apiUrl}/actions/workflows/${id}`,
    html_url: `${repo.htmlUrl}/blob/${repo.defaultBranch}/${path}`,
    badge_url: `${repo.htmlUrl}/actions/workflows/${posix.basename(path)}/badge.svg`,
  };
}

export function jobJson(job: JobRecord): Json {
  const { id, run, startedAt, completedAt } = job;
  const { repo } = run.actions;
  const hasRunner = startedAt !== undefined;
  return {
    id,
    node_id: nodeIdOf('CR', id),
    name: job.name,
    run_id: run.id,
    run_attempt: 1,
    run_url: `${repo.apiUrl}/actions/runs/${run.id}`,
    workflow_name: run.name,
    head_branch: run.head.branch,
    head_sha: run.head.sha,
    url: `${repo.apiUrl}/actions/jobs/${id}`,
    html_url: `${repo.htmlUrl}/actions/runs/${run.id}/job/${id}`,
    check_run_url: `${repo.apiUrl}/check-runs/${id}`,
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

export function artifactJson({ world, repo }: Access, artifact: Artifact, origin: string): Json {
  const { id, run } = artifact;
  const { bytes, digest } = artifact.archive();
  const url = `${origin}/repos/${repo.fullName}/actions/artifacts/${id}`;
  return {
    id,
    node_id: nodeIdOf('ART', id),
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
