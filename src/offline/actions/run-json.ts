import { nodeIdOf } from '../world/ids.js';
import { isOpen, itemsOf } from '../world/items.js';
import { repositoryJson, userJson } from '../world/json/accounts.js';
import { headCommitJson } from '../world/json/git.js';
import { timestamp, type Json } from '../world/json/values.js';
import type { Run } from './model.js';

export function runJson(run: Run, origin: string, { withPulls = true } = {}): Json {
  const { repo } = run.actions;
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
    pull_requests: withPulls ? pullsOf(run) : [],
  };
}

// Cached, because run lists are polled often and most of a run never changes.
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
  const { id, actions, trigger, head } = run;
  const { repo } = actions;
  const actor = shared(trigger.actor, () => userJson(trigger.actor));
  const repository = shared(repo, () => repositoryJson(repo));
  const json = {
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
    actor,
    triggering_actor: actor,
    previous_attempt_url: null,
    check_suite_url: `${repo.apiUrl}/check-suites/${run.checkSuiteId}`,
    workflow_url: `${repo.apiUrl}/actions/workflows/${run.workflow.id}`,
    head_commit: headCommitJson(repo.git.commit(head.sha)),
    repository,
    head_repository: repository,
  };
  constants.set(run, json);
  return json;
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
