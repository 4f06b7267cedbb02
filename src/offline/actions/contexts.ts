import { stemOf } from '../paths.js';
import type { Repository } from '../world/model.js';
import type { Contexts } from './expressions.js';
import { shortRef } from './head.js';
import type { RunFacts } from './job.js';
import type { RepoActions, Run } from './model.js';
import { nameOf } from './workflow-file.js';

const WORK = '/home/runner/work';

export const RUNNER = {
  name: 'GitHub Actions 1',
  os: 'Linux',
  arch: 'X64',
  environment: 'github-hosted',
  temp: `${WORK}/_temp`,
  tool_cache: '/opt/hostedtoolcache',
};

/** As much of a run as its jobs can see. */
type RunOutline = Pick<Run, 'id' | 'number' | 'file' | 'trigger' | 'head'> & {
  actions: Pick<RepoActions, 'world' | 'repo'>;
};

/** The contexts that expressions can read before any job starts. */
export function runContexts(run: Run): Contexts {
  return {
    github: githubContext(run),
    inputs: run.trigger.inputs ?? {},
    vars: settingsOf(run.actions.repo, 'variables'),
  };
}

/** A repository's own value hides the organisation's. */
export function settingsOf(
  repo: Repository,
  kind: 'secrets' | 'variables',
): Record<string, string> {
  return Object.fromEntries([...repo.owner[kind], ...repo[kind]]);
}

export function runFacts(run: RunOutline, token: string): RunFacts {
  const { actions, file, trigger } = run;
  const { world, repo } = actions;
  return {
    id: run.id,
    url: `${repo.htmlUrl}/actions/runs/${run.id}`,
    repository: repo.fullName,
    workflow: { stem: stemOf(file.path), path: file.path, name: nameOf(file) },
    eventName: trigger.name,
    event: trigger.payload,
    actor: trigger.actor.login,
    ref: trigger.ref,
    sha: trigger.sha,
    apiUrl: world.urls.api,
    serverUrl: world.urls.server,
    token,
  };
}

export function githubContext({ id, number, actions, file, trigger, head }: RunOutline): object {
  const { world, repo } = actions;
  const isPull = trigger.name === 'pull_request' || trigger.name === 'pull_request_target';
  return {
    actor: trigger.actor.login,
    actor_id: String(trigger.actor.id),
    triggering_actor: trigger.actor.login,
    api_url: world.urls.api,
    graphql_url: world.urls.graphql,
    server_url: world.urls.server,
    event: trigger.payload,
    event_name: trigger.name,
    base_ref: isPull ? head.baseBranch : '',
    head_ref: isPull ? head.branch : '',
    ref: trigger.ref,
    ref_name: shortRef(trigger.ref),
    ref_type: trigger.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    ref_protected: false,
    sha: trigger.sha,
    repository: repo.fullName,
    repository_id: String(repo.id),
    repository_owner: repo.owner.login,
    repository_owner_id: String(repo.owner.id),
    run_id: String(id),
    run_number: String(number),
    run_attempt: '1',
    workflow: nameOf(file),
    workflow_ref: `${repo.fullName}/${file.path}@${trigger.ref}`,
    workflow_sha: trigger.sha,
    workspace: `${WORK}/${repo.name}/${repo.name}`,
  };
}
