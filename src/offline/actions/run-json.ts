import { nodeIdOf } from '../world/ids.js';
import { isOpen, itemsOf } from '../world/items.js';
import { repositoryJson, userJson } from '../world/json/accounts.js';
import { headCommitJson } from '../world/json/git.js';
import { timestamp, type Json } from '../world/json/values.js';
import type { Run } from './model.js';

/** A run as JSON text. Lists are polled often, so what never changes is written out only once. */
export function runText(run: Run, origin: string, { withPulls = true } = {}): string {
  const { actions, trigger } = run;
  const { repo } = actions;
  const url = `${origin}/repos/${repo.fullName}/actions/runs/${run.id}`;
  const changing = JSON.stringify({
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
  });
  const constant = textOf(run, () => constantsOf(run));
  const actor = textOf(trigger.actor, () => userJson(trigger.actor));
  const repository = textOf(repo, () => repositoryJson(repo));
  return `${constant.slice(0, -1)},"actor":${actor},"triggering_actor":${actor},"repository":${repository},"head_repository":${repository},${changing.slice(1)}`;
}

const texts = new WeakMap<object, string>();

function textOf(subject: object, describe: () => Json): string {
  const text = texts.get(subject) ?? JSON.stringify(describe());
  texts.set(subject, text);
  return text;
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
