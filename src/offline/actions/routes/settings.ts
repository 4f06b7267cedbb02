import { accessTo, param, repositoryRoutes } from '../../server/http.js';
import type { ApiContext, Routes } from '../../server/http.js';
import { ApiError, notFound } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/accounts.js';
import type { Repository } from '../../world/model.js';
import { countedList } from './lookup.js';

type Kind = 'secrets' | 'variables';

export function settingRoutes(): Routes {
  const routes = repositoryRoutes();
  routes
    .get('/actions/permissions', (c) => {
      accessTo(c, 'administration');
      return c.json({ enabled: true, allowed_actions: 'all', sha_pinning_required: false });
    })
    .get('/actions/permissions/workflow', (c) =>
      c.json({
        default_workflow_permissions: 'write',
        can_approve_pull_request_reviews: accessTo(c, 'administration').repo
          .actionsMayCreatePullRequests,
      }),
    );

  for (const kind of ['secrets', 'variables'] as const) {
    routes
      .get(`/actions/${kind}`, (c) => list(c, kind, (repo) => repo[kind]))
      .get(`/actions/organization-${kind}`, (c) => list(c, kind, (repo) => repo.owner[kind]))
      .get(`/actions/${kind}/:name`, (c) => {
        const repo = repositoryFor(c, kind);
        const name = param(c, 'name').toUpperCase();
        const entry = [...repo[kind]].find(([key]) => key.toUpperCase() === name) ?? notFound();
        return c.json(settingJson(repo, kind, entry));
      });
  }
  return routes;
}

function repositoryFor(c: ApiContext, kind: Kind): Repository {
  const { world, repo } = accessTo(c, kind);
  if (kind === 'secrets' && world.faults.has('secrets-unlisted')) {
    throw new ApiError(403, 'Resource not accessible by personal access token', {
      headers: { 'x-accepted-github-permissions': 'secrets=read' },
    });
  }
  return repo;
}

function list(
  c: ApiContext,
  kind: Kind,
  valuesOf: (repo: Repository) => ReadonlyMap<string, string>,
): Response {
  const repo = repositoryFor(c, kind);
  const entries = [...valuesOf(repo)].sort(([a], [b]) => a.localeCompare(b));
  return countedList(c, kind, entries, (entry) => settingJson(repo, kind, entry));
}

function settingJson(repo: Repository, kind: Kind, [name, value]: [string, string]): Json {
  const time = timestamp(repo.createdAt);
  return {
    name: name.toUpperCase(),
    ...(kind === 'variables' && { value }),
    created_at: time,
    updated_at: time,
  };
}
