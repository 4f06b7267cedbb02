import { z } from 'zod';
import { repositoryRoutes, type RepoRequest, type Routes } from '../../server/http.js';
import { sameName } from '../../text.js';
import { ApiError, notFound } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { Repository } from '../../world/model.js';
import { secretRoutes } from './secrets.js';

const workflowPermissions = z.object({ can_approve_pull_request_reviews: z.boolean().optional() });

type Kind = 'secrets' | 'variables';

/** The secret routes come first, so that `public-key` is not taken for a secret's name. */
export const settingRoutes = [
  secretRoutes,
  readingRoutes('secrets'),
  readingRoutes('variables'),
  repositoryRoutes('administration', {
    'GET /actions/permissions': ({ repo }) => ({
      enabled: repo.hasActions,
      allowed_actions: 'all',
      sha_pinning_required: false,
    }),
    'PUT /actions/permissions'(req) {
      req.repo.hasActions = req.body(z.object({ enabled: z.boolean() })).enabled;
    },
    'GET /actions/permissions/workflow': ({ repo }) => ({
      default_workflow_permissions: 'write',
      can_approve_pull_request_reviews: repo.actionsMayCreatePullRequests,
    }),
    'PUT /actions/permissions/workflow'(req) {
      const { world, repo } = req;
      const allowed = req.body(workflowPermissions).can_approve_pull_request_reviews;
      if (allowed && world.faults.has('org-forbids-pull-requests')) {
        throw new ApiError(409, 'The organization does not allow this setting');
      }
      repo.actionsMayCreatePullRequests = allowed ?? repo.actionsMayCreatePullRequests;
    },
  }),
];

function readingRoutes(kind: Kind): Routes {
  const authorize = (req: RepoRequest): void => {
    req.authorize(kind);
    if (kind !== 'secrets' || !req.world.faults.has('secrets-unlisted')) return;
    throw new ApiError(403, 'Resource not accessible by personal access token', {
      headers: { 'x-accepted-github-permissions': 'secrets=read' },
    });
  };
  const list = (req: RepoRequest, values: ReadonlyMap<string, string>): object => {
    const entries = [...values].sort(([a], [b]) => a.localeCompare(b));
    return req.countedPage(kind, entries, (entry) => settingJson(req.repo, kind, entry));
  };
  return repositoryRoutes(authorize, {
    [`GET /actions/${kind}`]: (req) => list(req, req.repo[kind]),
    [`GET /actions/organization-${kind}`]: (req) => list(req, req.repo.owner[kind]),
    [`GET /actions/${kind}/:name`](req) {
      const entry = [...req.repo[kind]].find(([name]) => sameName(name, req.param('name')));
      return settingJson(req.repo, kind, entry ?? notFound());
    },
  });
}

function settingJson(repo: Repository, kind: Kind, [name, value]: [string, string]): Json {
  const time = timestamp(
    (kind === 'secrets' ? repo.secretTimes.get(name) : undefined) ?? repo.createdAt,
  );
  return {
    name: name.toUpperCase(),
    ...(kind === 'variables' && { value }),
    created_at: time,
    updated_at: time,
  };
}
