import { nodeIdOf } from '../world/ids.js';
import { isOpen, itemsOf } from '../world/items.js';
import { repositoryJson, userJson } from '../world/json/accounts.js';
import { headCommitJson } from '../world/json/git.js';
import { timestamp, type Json } from '../world/json/values.js';
import type { Run } from './model.js';

/** A run's JSON, in pieces. Lists are polled often, so what never changes is encoded only once. */
export function runBytes(run: Run, origin: string, { withPulls = true } = {}): Buffer[] {
  const { actions, trigger } = run;
  const { repo } = actions;
  const constant = fieldsOf(run, () => constantsOf(run));
  const actors = fieldsOf(trigger.actor, () => {
    const actor = userJson(trigger.actor);
    return { actor, triggering_actor: actor };
  });
  const source = trigger.fork ?? repo;
  const repositories = fieldsOf(
    source,
    () => ({
      repository: repositoryJson(repo),
      head_repository: repositoryJson(source),
    }),
    repo.fullName,
  );
  const key = `${origin} ${run.name} ${run.title}`;
  const progress = fieldsOf(run.state, () => progressOf(run, origin), key);
  const pulls = withPulls ? Buffer.from(closing(pullsOf(run))) : WITHOUT_PULLS;
  return [OPENING, constant, actors, repositories, progress, pulls];
}

const closing = (pulls: Json[]): string => `"pull_requests":${JSON.stringify(pulls)}}`;
const OPENING = Buffer.from('{');
const WITHOUT_PULLS = Buffer.from(closing([]));
const encoded = new WeakMap<object, { key: string; bytes: Buffer }>();

/** An object's JSON without its braces, and with a comma at its end. `key` is all else that it depends on. */
function fieldsOf(subject: object, describe: () => Json, key = ''): Buffer {
  const known = encoded.get(subject);
  if (known?.key === key) return known.bytes;
  const bytes = Buffer.from(`${JSON.stringify(describe()).slice(1, -1)},`);
  encoded.set(subject, { key, bytes });
  return bytes;
}

function progressOf({ id, actions, name, title, state }: Run, origin: string): Json {
  const url = `${origin}/repos/${actions.repo.fullName}/actions/runs/${id}`;
  return {
    url,
    jobs_url: `${url}/jobs`,
    logs_url: `${url}/logs`,
    artifacts_url: `${url}/artifacts`,
    cancel_url: `${url}/cancel`,
    rerun_url: `${url}/rerun`,
    name,
    display_title: title,
    status: state.status,
    conclusion: state.conclusion ?? null,
    updated_at: timestamp(state.since),
  };
}

function constantsOf(run: Run): Json {
  const { id, actions, trigger, head } = run;
  const { repo } = actions;
  return {
    id,
    node_id: nodeIdOf('WFR', id),
    head_branch: head.branch,
    head_sha: head.sha,
    path: run.file.path,
    run_number: run.number,
    run_attempt: 1,
    event: trigger.name,
    workflow_id: run.workflow.id,
    check_suite_id: run.checkSuiteId,
    html_url: `${repo.htmlUrl}/actions/runs/${id}`,
    created_at: timestamp(run.createdAt),
    run_started_at: timestamp(run.createdAt),
    previous_attempt_url: null,
    check_suite_url: `${repo.apiUrl}/check-suites/${run.checkSuiteId}`,
    workflow_url: `${repo.apiUrl}/actions/workflows/${run.workflow.id}`,
    head_commit: headCommitJson(repo.git.commit(head.sha)),
  };
}

/** The open pull requests from the run's branch, whether or not one started it, but no fork's. */
function pullsOf({ actions: { repo }, head }: Run): Json[] {
  const home = { id: repo.id, url: repo.apiUrl, name: repo.name };
  return itemsOf(repo, 'PullRequest')
    .filter((pull) => isOpen(pull) && pull.head.ref === head.branch && !pull.head.fork)
    .map((pull) => ({
      id: pull.id,
      number: pull.number,
      url: `${repo.apiUrl}/pulls/${pull.number}`,
      head: { ...pull.head, repo: home },
      base: { ...pull.base, repo: home },
    }));
}
