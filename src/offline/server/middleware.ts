import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import type { ServedExchange } from '../types.js';
import { ApiError } from '../world/errors.js';
import type { Resource } from '../world/rate-limits.js';
import type { Credential } from '../world/tokens.js';
import { isRead, type ApiContext, type ApiEnv } from './http.js';
import { bodyOf, replaceResponse, setHeaders } from './replies.js';

type Middleware = MiddlewareHandler<ApiEnv>;

/** The POSTs that GitHub documents as notifying people, and so as liable to the secondary limits. */
const CREATES_CONTENT = /\/(issues|pulls|comments|replies|reviews|requested_reviewers|releases)$/;

/** The holder of the token in an `Authorization` header, as a bearer or as a password. */
export function authenticate(c: ApiContext): Credential | undefined {
  const header = c.req.header('authorization');
  if (!header) return undefined;
  const [scheme = '', value = ''] = header.split(/\s+/);
  const candidates = /^basic$/i.test(scheme) ? userAndPassword(value) : [value];
  const credential = candidates.map((token) => c.get('world').tokens.find(token)).find(Boolean);
  if (!credential) throw new ApiError(401, 'Bad credentials');
  return credential;
}

function userAndPassword(value: string): string[] {
  return Buffer.from(value, 'base64').toString().split(':');
}

export const identify: Middleware = async (c, next) => {
  const text = isRead(c) ? '' : await c.req.text();
  const [, fullName = ''] = /^\/repos\/([^/]+\/[^/]+)/.exec(c.req.path) ?? [];
  const repo = c.get('world').findRepository(fullName);
  if (repo && !isRead(c)) repo.writes++;
  const credential = authenticate(c);
  c.set('credential', credential);
  if (credential?.scopes) c.header('x-oauth-scopes', credential.scopes.join(', '));
  try {
    c.set('body', text === '' ? undefined : JSON.parse(text));
  } catch {
    throw new ApiError(400, 'Problems parsing JSON');
  }
  await next();
};

export const meter: Middleware = async (c, next) => {
  const { limits } = c.get('world');
  const credential = c.get('credential');
  const resource = resourceOf(c.req.path);
  const quota = limits.quota(credential, resource);
  const isFree = c.req.path === '/rate_limit' || credential?.grant?.unmetered === true;
  try {
    if (!isFree && quota.used >= quota.limit) {
      c.res = exhausted(c, resource);
      return;
    }
    if (!isFree) quota.used++;
    if (credential && c.req.method === 'POST' && CREATES_CONTENT.test(c.req.path)) {
      limits.countCreation(credential);
    }
    await next();
    if (!isFree && credential && c.res.status === 304) quota.used--;
  } finally {
    setHeaders(c, {
      'x-ratelimit-limit': quota.limit,
      'x-ratelimit-remaining': quota.limit - quota.used,
      'x-ratelimit-used': quota.used,
      'x-ratelimit-reset': quota.reset,
      'x-ratelimit-resource': resource,
    });
  }
};

/** ETags change with the token, as GitHub's do. */
export const conditional: Middleware = async (c, next) => {
  await next();
  if (!isRead(c) || c.res.status !== 200) return;
  const { headers } = c.res;
  const body = await bodyOf(c);
  const hash = createHash('sha256').update(c.get('credential')?.token ?? '');
  const tag = `"${hash.update(body).digest('hex')}"`;
  headers.set('etag', `W/${tag}`);
  if (!c.req.header('if-none-match')?.includes(tag)) return;
  headers.delete('content-type');
  replaceResponse(c, new Response(null, { status: 304, headers }));
};

export function observe(onExchange: (exchange: ServedExchange) => void): Middleware {
  return async (c, next) => {
    await next();
    const { pathname, search } = new URL(c.req.url);
    const contentType = c.res.headers.get('content-type') ?? '';
    const text = new TextDecoder().decode(await bodyOf(c));
    onExchange({
      caller: c.get('credential')?.caller ?? 'anonymous',
      method: c.req.method,
      path: pathname + search,
      requestBody: c.get('body'),
      status: c.res.status,
      contentType,
      responseBody:
        text === '' ? undefined : /[/+]json/.test(contentType) ? JSON.parse(text) : text,
    });
  };
}

function resourceOf(path: string): Resource {
  if (path === '/graphql') return 'graphql';
  return path.startsWith('/search/') ? 'search' : 'core';
}

function exhausted(c: ApiContext, resource: Resource): Response {
  const message = `API rate limit exceeded for user ID ${c.get('credential')?.user.id ?? 0}.`;
  if (resource === 'graphql') return c.json({ errors: [{ type: 'RATE_LIMITED', message }] });
  throw new ApiError(403, message);
}
