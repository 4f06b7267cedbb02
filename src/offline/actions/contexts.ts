import { stemOf } from '../workflow-paths.js';
import { htmlUrl } from '../world/json/links.js';
import type { Repository } from '../world/model.js';
import type { Contexts } from './expressions.js';
import { shortRef } from './head.js';
import type { RunFacts } from './job.js';
import type { Run } from './model.js';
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

/** What expressions can read before any job starts. */
export function runContexts(run: Run): Contexts {
  return {
    github: githubContext(run),
    inputs: run.cause.inputs ?? {},
    vars: settingsOf(run.site.repo, 'variables'),
  };
}

/** A repository's own value hides the organisation's. */
export function settingsOf(
  repo: Repository,
  kind: 'secrets' | 'variables',
): Record<string, string> {
  return Object.fromEntries([...repo.owner[kind], ...repo[kind]]);
}

export function runFacts(run: Run, token: string): RunFacts {
  const { site, file, cause } = run;
  const { world, repo } = site;
  return {
    id: run.id,
    attempt: 1,
    url: htmlUrl(world, repo, `/actions/runs/${run.id}`),
    repository: repo.fullName,
    workflow: { stem: stemOf(file.path), path: file.path, name: nameOf(file) },
    eventName: cause.name,
    event: cause.payload,
    actor: cause.actor.login,
    ref: cause.ref,
    sha: cause.sha,
    apiUrl: world.urls.api,
    graphqlUrl: world.urls.graphql,
    serverUrl: world.urls.server,
    gitUrl: world.urls.git,
    token,
  };
}

function githubContext({ id, number, site, file, cause, head }: Run): object {
  const { world, repo } = site;
  const isPull = cause.name === 'pull_request' || cause.name === 'pull_request_target';
  return {
    actor: cause.actor.login,
    actor_id: String(cause.actor.id),
    triggering_actor: cause.actor.login,
    api_url: world.urls.api,
    graphql_url: world.urls.graphql,
    server_url: world.urls.server,
    event: cause.payload,
    event_name: cause.name,
    base_ref: isPull ? head.baseBranch : '',
    head_ref: isPull ? head.branch : '',
    ref: cause.ref,
    ref_name: shortRef(cause.ref),
    ref_type: cause.ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    ref_protected: false,
    sha: cause.sha,
    repository: repo.fullName,
    repository_id: String(repo.id),
    repository_owner: repo.owner.login,
    repository_owner_id: String(repo.owner.id),
    run_id: String(id),
    run_number: String(number),
    run_attempt: '1',
    workflow: nameOf(file),
    workflow_ref: `${repo.fullName}/${file.path}@${cause.ref}`,
    workflow_sha: cause.sha,
    workspace: `${WORK}/${repo.name}/${repo.name}`,
  };
}
