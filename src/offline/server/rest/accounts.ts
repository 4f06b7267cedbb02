import { z } from 'zod';
import { seedFiles } from '../../world/commits.js';
import { seedLabels } from '../../world/defaults.js';
import { ApiError, invalid, notFound } from '../../world/errors.js';
import { repositoryJson, userJson } from '../../world/json/accounts.js';
import { issueFieldJson, issueJson, issueTypeJson } from '../../world/json/issues.js';
import type { Json } from '../../world/json/values.js';
import type { Organization, User } from '../../world/model.js';
import { search } from '../../world/search.js';
import { apiRoutes, credentialOf, type ApiRequest } from '../http.js';

const draft = z.object({
  name: z.string().regex(/^[\w.-]{1,100}$/),
  private: z.boolean().default(false),
  auto_init: z.boolean().default(false),
});

/** The routes that belong to no repository. */
export const accountRoutes = apiRoutes({
  'GET /': ({ world }) => ({ current_user_url: `${world.urls.api}/user` }),
  'GET /user': (req) => userJson(personOf(req)),
  'GET /users/:login'(req) {
    const [{ accounts }, login] = [req.world, req.param('login')];
    return userJson(accounts.findOrganization(login) ?? accounts.findUser(login) ?? notFound());
  },
  'GET /rate_limit'({ world, c }) {
    const [core, graphql, search] = (['core', 'graphql', 'search'] as const)
      .map((resource) => world.limits.quota(c.var.credential, resource))
      .map((quota) => ({ ...quota, remaining: quota.limit - quota.used }));
    return { resources: { core, graphql, search }, rate: core };
  },
  'GET /orgs/:org/issue-types': (req) => organizationAt(req).issueTypes.map(issueTypeJson),
  'GET /orgs/:org/issue-fields': (req) => organizationAt(req).issueFields.map(issueFieldJson),
  'POST /orgs/:org/repos': (req) => createRepository(req, organizationAt(req).login),
  'POST /user/repos': (req) => createRepository(req, personOf(req).login),
  'GET /search/issues'(req) {
    const { q = '', sort, order } = req.query;
    if (q.trim() === '') invalid({ resource: 'Search', code: 'missing_field', field: 'q' });
    const found = search(req.world, credentialOf(req.c), q, ['Issue', 'PullRequest']);
    if (sort === 'updated') found.sort((one, other) => other.updatedAt - one.updatedAt);
    const items = req
      .page(order === 'asc' ? found.toReversed() : found)
      .map((item) => ({ ...issueJson(item), body: item.body, closed_by: undefined, score: 1 }));
    return { total_count: found.length, incomplete_results: false, items };
  },
});

function personOf({ c }: ApiRequest): User {
  const { user, grant } = credentialOf(c);
  if (grant) throw new ApiError(403, 'Resource not accessible by integration');
  return user;
}

function organizationAt(req: ApiRequest): Organization {
  credentialOf(req.c);
  return req.world.accounts.findOrganization(req.param('org')) ?? notFound();
}

/** As on GitHub, it starts without discussions, and its Actions may not create pull requests. */
function createRepository(req: ApiRequest, owner: string): Json {
  const { world } = req;
  personOf(req);
  const { name, private: isPrivate, auto_init: hasReadme } = req.body(draft);
  if (world.findRepository(`${owner}/${name}`)) {
    const message = 'name already exists on this account';
    invalid({ resource: 'Repository', code: 'custom', field: 'name', message });
  }
  const repo = world.createRepository(`${owner}/${name}`);
  Object.assign(repo, { isPrivate, hasDiscussions: false, actionsMayCreatePullRequests: false });
  seedLabels(world, repo);
  if (hasReadme) seedFiles(world, repo, { 'README.md': `# ${name}\n` });
  return repositoryJson(repo);
}
