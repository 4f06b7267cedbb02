import { nodeIdOf } from '../world/ids.js';
import { isOpen, itemsOf } from '../world/items.js';
import { repositoryJson, userJson } from '../world/json/accounts.js';
import { headCommitJson } from '../world/json/git.js';
import { timestamp, type Json } from '../world/json/values.js';
import type { Run } from './model.js';

export function runJson(run: Run, origin: string, { withPulls = true } = {}): Json {
  const { id, actions, trigger, head, state } = run;
  const { repo } = actions;
  const url = `${origin}/repos/${repo.fullName}/actions/runs/${id}`;
  const actor = userJson(trigger.actor);
  return {
    id,
    node_id: nodeIdOf('WFR', id),
    name: run.name,
    display_title: run.title,
    status: state.status,
    conclusion: state.conclusion ?? null,
    head_branch: head.branch,
    head_sha: head.sha,
    head_commit: headCommitJson(repo.git.commit(head.sha)),
    path: run.file.path,
    run_number: run.number,
    run_attempt: 1,
    event: trigger.name,
    workflow_id: run.workflow.id,
    check_suite_id: run.checkSuiteId,
    created_at: timestamp(run.createdAt),
    run_started_at: timestamp(run.createdAt),
    updated_at: timestamp(state.since),
    url,
    html_url: `${repo.htmlUrl}/actions/runs/${id}`,
    jobs_url: `${url}/jobs`,
    logs_url: `${url}/logs`,
    artifacts_url: `${url}/artifacts`,
    cancel_url: `${url}/cancel`,
    rerun_url: `${url}/rerun`,
    previous_attempt_url: null,
    check_suite_url: `${repo.apiUrl}/check-suites/${run.checkSuiteId}`,
    workflow_url: `${repo.apiUrl}/actions/workflows/${run.workflow.id}`,
    actor,
    triggering_actor: actor,
    repository: repositoryJson(repo),
    head_repository: repositoryJson(trigger.fork ?? repo),
    pull_requests: withPulls ? pullsOf(run) : [],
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
