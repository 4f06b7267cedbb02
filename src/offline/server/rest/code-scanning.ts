import { z } from 'zod';
import type { Access } from '../../world/access.js';
import { deleteAnalysis, isNewestInSet, setOf, uploadSarif } from '../../world/code-scanning.js';
import { ApiError, notFound } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { Analysis, Repository } from '../../world/model.js';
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

function analysisJson(repo: Repository, analysis: Analysis): Json {
  const { tool, run } = analysis;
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
    results_count: run.results.length,
    rules_count: new Set(run.results.map(({ ruleId }) => ruleId)).size,
    sarif_id: analysis.sarifId,
    tool: { name: tool.name, version: tool.version ?? null, guid: null },
    deletable: isNewestInSet(repo, analysis),
  };
}
