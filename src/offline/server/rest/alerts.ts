import { instancesOf, isNewestInSet } from '../../world/code-scanning.js';
import { notFound } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { Alert, Repository } from '../../world/model.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { authorizeScanning, isRef, scanned, toolJson } from './analyses.js';

export const alertRoutes = repositoryRoutes(authorizeScanning, {
  'GET /code-scanning/alerts'(req) {
    const repo = scanned(req);
    const { ref = repo.defaultBranch, state, tool_name: tool, direction } = req.query;
    const alerts = repo.alerts
      .filter((alert) => !tool || alert.tool === tool)
      .flatMap<Json>((alert) => alertJson(repo, alert, ref) ?? [])
      .filter((json) => !state || json.state === (state === 'closed' ? 'fixed' : state));
    return req.page(direction === 'asc' ? alerts : alerts.reverse());
  },
  'GET /code-scanning/alerts/:number': (req) => alertJson(req.repo, alertAt(req)),
  'GET /code-scanning/alerts/:number/autofix'(req) {
    const startedAt = alertAt(req).autofixStartedAt;
    return autofixJson('success', startedAt ?? notFound('No suggested fix found for alert.'));
  },
  'POST /code-scanning/alerts/:number/autofix'(req) {
    const alert = alertAt(req);
    const isNew = alert.autofixStartedAt === undefined;
    alert.autofixStartedAt ??= req.world.clock.now();
    const json = autofixJson(isNew ? 'pending' : 'success', alert.autofixStartedAt);
    return req.json(json, isNew ? 202 : 200);
  },
});

function alertAt(req: RepoRequest): Alert {
  const alert = req.repo.alerts.find(({ number }) => number === req.number());
  return alert ?? notFound('No alert found for alert number');
}

function autofixJson(status: string, startedAt: number): Json {
  return { status, description: null, started_at: timestamp(startedAt) };
}

/** Undefined if no analysis of `ref` found the alert. It is fixed once the newest one does not. */
function alertJson(repo: Repository, alert: Alert, ref?: string): Json | undefined {
  const instances = instancesOf(repo, alert).filter(({ analysis }) => !ref || isRef(analysis, ref));
  const latest = instances.at(-1);
  if (!latest) return undefined;
  const { analysis, finding } = latest;
  const { number } = alert;
  const isCurrent = instances.some((instance) => isNewestInSet(repo, instance.analysis));
  const state = isCurrent ? 'open' : 'fixed';
  return {
    number,
    url: `${repo.apiUrl}/code-scanning/alerts/${number}`,
    html_url: `${repo.htmlUrl}/security/code-scanning/${number}`,
    state,
    created_at: timestamp(alert.createdAt),
    dismissed_by: null,
    dismissed_at: null,
    dismissed_reason: null,
    dismissed_comment: null,
    rule: { id: finding.ruleId, name: finding.ruleId, severity: finding.level, description: '' },
    tool: toolJson(analysis),
    most_recent_instance: {
      ref: analysis.ref,
      analysis_key: analysis.key,
      category: analysis.category,
      environment: '{}',
      state,
      commit_sha: analysis.commitSha,
      message: { text: finding.message },
      location: {
        path: finding.path,
        start_line: finding.line,
        end_line: finding.line,
        start_column: finding.column,
        end_column: finding.column,
      },
    },
  };
}
