import { z } from 'zod';
import { ApiError, unprocessable } from '../../world/errors.js';
import { nodeIdOf } from '../../world/ids.js';
import { timestamp } from '../../world/json/values.js';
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
    const { annotations = [], title = null, summary = null, text = null } = request.output ?? {};
    const [id, now] = [world.ids.next(), timestamp(world.clock.now())];
    const [url, page] = [`${repo.apiUrl}/check-runs/${id}`, `${repo.htmlUrl}/runs/${id}`];
    const json = {
      id,
      node_id: nodeIdOf('CR', id),
      url,
      html_url: page,
      details_url: request.details_url ?? page,
      external_id: request.external_id ?? '',
      name,
      head_sha: headSha,
      status: conclusion ? 'completed' : status,
      conclusion: conclusion ?? null,
      started_at: now,
      completed_at: conclusion ? now : null,
      output: {
        title,
        summary,
        text,
        annotations_count: annotations.length,
        annotations_url: `${url}/annotations`,
      },
      app: ACTIONS_APP,
    };
    repo.checkRuns.push({ id, json, annotations });
    return json;
  },
  'GET /check-runs/:id': (req) => req.byId(req.repo.checkRuns).json,
  'GET /commits/:ref{.+?}/check-runs'(req) {
    const sha = commitAt(req.repo, req.param('ref'));
    const { check_name: name, status, filter = 'latest' } = req.query;
    const all = req.repo.checkRuns.map(({ json }) => json).filter((run) => run.head_sha === sha);
    const runs = all
      .toReversed()
      .filter((run) => filter === 'all' || run === all.findLast((other) => other.name === run.name))
      .filter((run) => run.name === (name ?? run.name) && run.status === (status ?? run.status));
    return req.countedPage('check_runs', runs, (run) => run);
  },
});
