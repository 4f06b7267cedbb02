import { z } from 'zod';
import type { Access } from '../../world/access.js';
import {
  deleteAnalysis,
  instancesOf,
  isNewestInSet,
  setOf,
  uploadSarif,
} from '../../world/code-scanning.js';
import { ApiError, notFound } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { Alert, Analysis, Repository } from '../../world/model.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { objectName } from './lookups.js';

const upload = z.object({
  commit_sha: objectName,
  ref: z.string().regex(/^refs\/(heads|tags|pull)\//),
  sarif: z.string(),
});

export const scanningRoutes = repositoryRoutes(authorizeScanning, {
  'POST /code-scanning/sarifs'(req) {
    const { git, apiUrl } = req.repo;
    const { ref, commit_sha: commitSha, sarif: encoded } = req.body(upload);
    if (!git.resolve(commitSha)) notFound('commit not found');
    if (!git.refs.has(ref)) notFound(`ref '${ref}' not found in this repository`);
    const id = uploadSarif(req, { ref, commitSha, encoded });
    return req.json({ id, url: `${apiUrl}/code-scanning/sarifs/${id}` }, 202);
  },
  'GET /code-scanning/analyses'(req) {
    const { ref, tool_name: tool, sarif_id: sarifId, direction } = req.query;
    const analyses = scanned(req).analyses.filter(
      (one) =>
        (!ref || isRef(one, ref)) &&
        (!tool || one.tool.name === tool) &&
        (!sarifId || one.sarifId === sarifId),
    );
    if (direction !== 'asc') analyses.reverse();
    return req.page(analyses).map((one) => analysisJson(req.repo, one));
  },
  'GET /code-scanning/analyses/:id'(req) {
    const analysis = req.byId(req.repo.analyses);
    if (!req.accepts(/application\/sarif\+json/)) return analysisJson(req.repo, analysis);
    const sarif = JSON.stringify({ version: '2.1.0', runs: [analysis.run] });
    return req.c.body(sarif, 200, { 'content-type': 'application/sarif+json' });
  },
  'DELETE /code-scanning/analyses/:id'(req) {
    const { repo } = req;
    const analysis = req.byId(repo.analyses);
    deleteAnalysis(repo, analysis, (req.query.confirm_delete ?? 'false') !== 'false');
    const rest = setOf(repo, analysis).map(
      ({ id }) => `${repo.apiUrl}/code-scanning/analyses/${id}`,
    );
    const next = rest.at(-1);
    return {
      next_analysis_url: rest.length > 1 ? next : null,
      confirm_delete_url: next ? `${next}?confirm_delete` : null,
    };
  },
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

function authorizeScanning(req: RepoRequest): void {
  req.authorize('security-events');
  if (req.repo.hasCodeScanning) return;
  throw new ApiError(
    403,
    'Code Security must be enabled for this repository to use code scanning.',
  );
}

/** Before the first upload, GitHub answers a list with 404. */
function scanned({ repo }: Access): Repository {
  return repo.analyses.length > 0 ? repo : notFound('no analysis found');
}

function isRef(analysis: Analysis, name: string): boolean {
  return analysis.ref === name || analysis.ref === `refs/heads/${name}`;
}

function toolJson({ tool }: Analysis): Json {
  return { name: tool.name, version: tool.version ?? null, guid: null };
}

function analysisJson(repo: Repository, analysis: Analysis): Json {
  return {
    id: analysis.id,
    url: `${repo.apiUrl}/code-scanning/analyses/${analysis.id}`,
    ref: analysis.ref,
    commit_sha: analysis.commitSha,
    analysis_key: analysis.key,
    category: analysis.category,
    environment: '{}',
    error: '',
    warning: '',
    created_at: timestamp(analysis.createdAt),
    results_count: analysis.findings.length,
    rules_count: new Set(analysis.findings.map(({ ruleId }) => ruleId)).size,
    sarif_id: analysis.sarifId,
    tool: toolJson(analysis),
    deletable: isNewestInSet(repo, analysis),
  };
}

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
