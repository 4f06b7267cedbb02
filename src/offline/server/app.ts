import { Hono } from 'hono';
import { messageOf } from '../../support/errors.js';
import type { ServedExchange } from '../types.js';
import { ApiError } from '../world/errors.js';
import type { World } from '../world/world.js';
import type { ApiContext, ApiEnv, Routes } from './http.js';
import { conditional, identify, meter, observe, setHeaders } from './middleware.js';
import { RateLimits } from './rate-limits.js';

const API_PATHS = [
  '/repos/*',
  '/orgs/*',
  '/user',
  '/users/*',
  '/search/*',
  '/rate_limit',
  '/graphql',
];

/** Routes that are added later get the same treatment on API paths, and none on any other. */
export function createApp(world: World, onExchange?: (exchange: ServedExchange) => void): Routes {
  const app = new Hono<ApiEnv>();
  const limits = new RateLimits(world.clock);
  app.use(async (c, next) => {
    c.set('world', world);
    await next();
    setHeaders(c, { date: new Date(world.clock.now()).toUTCString() });
  });
  for (const path of API_PATHS) {
    if (onExchange) app.use(path, observe(onExchange));
    app.use(path, identify, meter(limits), conditional);
  }
  app.notFound((c) => refuse(c, new ApiError(404, 'Not Found')));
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
