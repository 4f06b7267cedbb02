import { z } from 'zod';
import { ApiError, unprocessable } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { CheckRun } from '../../world/model.js';
import { repositoryRoutes } from '../http.js';
import { commitAt } from './lookups.js';

const ACTIONS_APP = { id: 15368, slug: 'github-actions', name: 'GitHub Actions' };

const annotation = z.object({
  path: z.string(),
  start_line: z.int(),
  end_line: z.int(),
  annotation_level: z.enum(['notice', 'warning', 'failure']),
  message: z.string(),
  title: z.string().nullable().default(null),
});

const draft = z.object({
  name: z.string(),
  head_sha: z.string(),
  status: z.enum(['queued', 'in_progress', 'completed']).default('queued'),
  conclusion: z
    .enum(['action_required', 'cancelled', 'failure', 'neutral', 'success', 'skipped', 'timed_out'])
    .optional(),
  external_id: z.string().optional(),
  details_url: z.string().optional(),
  output: z
    .object({
      title: z.string(),
      summary: z.string().max(65_535),
      text: z.string().max(65_535).optional(),
      annotations: z.array(annotation).max(50).default([]),
    })
    .optional(),
});

export const checkRoutes = repositoryRoutes('checks', {
  'POST /check-runs'(req) {
    const { world, repo, by } = req;
    if (!by.grant) throw new ApiError(403, 'You must authenticate via a GitHub App.');
    const { name, status, conclusion, ...request } = req.body(draft);
    const headSha = commitAt(repo, request.head_sha);
    if (status === 'completed' && !conclusion) {
      unprocessable(`Invalid request.\n\n"conclusion" wasn't supplied.`);
    }
    const { annotations = [], ...output } = request.output ?? {};
    const run = world.ids.create('CheckRun', {
      repo,
      name,
      headSha,
      status: conclusion ? 'completed' : status,
      conclusion,
      externalId: request.external_id,
      detailsUrl: request.details_url,
      output,
      annotations,
      startedAt: world.clock.now(),
    });
    repo.checkRuns.push(run);
    return checkRunJson(run);
  },
  'GET /check-runs/:id': (req) => checkRunJson(req.byId(req.repo.checkRuns)),
  'GET /commits/:ref{.+?}/check-runs'(req) {
    const sha = commitAt(req.repo, req.param('ref'));
    const { check_name: name, status, filter = 'latest' } = req.query;
    const all = req.repo.checkRuns.filter((run) => run.headSha === sha).reverse();
    const runs = all
      .filter((run) => filter === 'all' || run === all.find((other) => other.name === run.name))
      .filter((run) => run.name === (name ?? run.name) && run.status === (status ?? run.status));
    return req.countedPage('check_runs', runs, checkRunJson);
  },
});

function checkRunJson(run: CheckRun): Json {
  const url = `${run.repo.apiUrl}/check-runs/${run.id}`;
  const page = `${run.repo.htmlUrl}/runs/${run.id}`;
  const { title = null, summary = null, text = null } = run.output;
  return {
    id: run.id,
    node_id: run.nodeId,
    url,
    html_url: page,
    details_url: run.detailsUrl ?? page,
    external_id: run.externalId ?? '',
    name: run.name,
    head_sha: run.headSha,
    status: run.status,
    conclusion: run.conclusion ?? null,
    started_at: timestamp(run.startedAt),
    completed_at: run.conclusion ? timestamp(run.startedAt) : null,
    output: {
      title,
      summary,
      text,
      annotations_count: run.annotations.length,
      annotations_url: `${url}/annotations`,
    },
    app: ACTIONS_APP,
  };
}
