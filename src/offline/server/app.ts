import { Hono } from 'hono';
import { TrieRouter } from 'hono/router/trie-router';
import { messageOf } from '../../util/errors.js';
import { noRoute } from '../gaps.js';
import type { ServedExchange } from '../types.js';
import { ApiError } from '../world/errors.js';
import type { World } from '../world/world.js';
import { gitRoutes, type GitOptions } from './git/routes.js';
import { graphqlRoutes } from './graphql/routes.js';
import type { ApiContext, ApiEnv, Routes } from './http.js';
import { conditional, identify, meter, observe } from './middleware.js';
import { outages } from './outages.js';
import { send } from './replies.js';
import { restRoutes } from './rest/index.js';
import { jiraRoutes, linearRoutes } from './trackers.js';

const API_PATHS = [
  '/',
  '/repos/*',
  '/orgs/*',
  '/user/*',
  '/users/*',
  '/search/*',
  '/rate_limit',
  '/graphql',
];

export interface AppOptions {
  /** Tried before the server's own. On API paths they get the same authentication and limits. */
  routes: Routes[];
  git: GitOptions;
  onExchange?: (exchange: ServedExchange) => void;
}

export function createApp(world: World, { routes, git, onExchange }: AppOptions): Routes {
  // The default router compiles one expression, which routes that overlap rule out.
  const app = new Hono<ApiEnv>({ router: new TrieRouter() });
  app.use(async (c, next) => {
    c.set('world', world);
    await next();
    await send(c, new Date(world.clock.now()));
  });
  if (world.faults.has('flaky-api')) app.use(outages());
  if (onExchange) app.use(observe(onExchange));
  // First, because a repository's owner may have the name of an API path, such as `user`.
  app.route('/', gitRoutes(git));
  app.route('/', jiraRoutes(world)).route('/', linearRoutes(world));
  for (const path of API_PATHS) app.use(path, identify, meter, conditional);
  for (const group of [...routes, ...restRoutes, graphqlRoutes]) app.route('/', group);
  app.notFound((c) => refuse(c, new ApiError(404, noRoute(c.req.method, c.req.path))));
  app.onError((error, c) =>
    error instanceof ApiError
      ? refuse(c, error)
      : c.json({ message: `The offline GitHub failed: ${messageOf(error)}` }, 500),
  );
  return app;
}

function refuse(c: ApiContext, { message, status, extra }: ApiError): Response {
  const body = {
    message,
    errors: extra.errors,
    documentation_url: 'https://docs.github.com/rest',
    status: String(status),
  };
  return c.json(body, status, extra.headers);
}
