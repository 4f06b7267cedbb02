import { Hono } from 'hono';
import { z } from 'zod';
import { ApiError, invalid, notFound } from '../../world/errors.js';
import { userJson } from '../../world/json/accounts.js';
import { issueJson } from '../../world/json/issues.js';
import { issueFieldJson, issueTypeJson } from '../../world/json/planning.js';
import type { Organization } from '../../world/model.js';
import { search } from '../../world/search.js';
import {
  credentialOf,
  pageOf,
  param,
  queryOf,
  type ApiContext,
  type ApiEnv,
  type Routes,
} from '../http.js';
import type { RateLimits, Resource } from '../rate-limits.js';

/** The routes that belong to no repository. */
export function accountRoutes(limits: RateLimits): Routes {
  return new Hono<ApiEnv>()
    .get('/', (c) => c.json({ current_user_url: `${c.var.world.urls.api}/user` }))
    .get('/user', (c) => {
      const { user, grant } = credentialOf(c);
      if (grant) throw new ApiError(403, 'Resource not accessible by integration');
      return c.json(userJson(c.var.world, user));
    })
    .get('/users/:login', (c) => {
      const { accounts } = c.var.world;
      const login = param(c, 'login');
      const account = accounts.findOrganization(login) ?? accounts.findUser(login) ?? notFound();
      return c.json(userJson(c.var.world, account));
    })
    .get('/rate_limit', (c) => {
      const quotaJson = (resource: Resource) => {
        const quota = limits.quota(c.var.credential, resource);
        return { ...quota, remaining: quota.limit - quota.used };
      };
      const core = quotaJson('core');
      const resources = { core, graphql: quotaJson('graphql'), search: quotaJson('search') };
      return c.json({ resources, rate: core });
    })
    .get('/orgs/:org/issue-types', (c) => c.json(organizationAt(c).issueTypes.map(issueTypeJson)))
    .get('/orgs/:org/issue-fields', (c) =>
      c.json(organizationAt(c).issueFields.map(issueFieldJson)),
    )
    .get('/search/issues', (c) => {
      const { world } = c.var;
      const { q, order } = queryOf(
        c,
        z.object({ q: z.string().default(''), order: z.string().optional() }),
      );
      if (q.trim() === '') invalid({ resource: 'Search', code: 'missing_field', field: 'q' });
      const found = search(world, credentialOf(c), q, ['Issue', 'PullRequest']).filter(
        (item) => item.kind !== 'Discussion',
      );
      if (c.req.query('sort') === 'updated') {
        found.sort((one, other) => other.updatedAt - one.updatedAt);
      }
      const items = pageOf(c, order === 'asc' ? found.toReversed() : found).map((item) => ({
        ...issueJson(world, item),
        body: item.body,
        closed_by: undefined,
        score: 1,
      }));
      return c.json({ total_count: found.length, incomplete_results: false, items });
    });
}

function organizationAt(c: ApiContext): Organization {
  credentialOf(c);
  return c.var.world.accounts.findOrganization(param(c, 'org')) ?? notFound();
}
