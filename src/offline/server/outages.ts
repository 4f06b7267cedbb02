import { createHash } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { SECOND } from '../../util/clock.js';
import { SimulatedClock } from '../simulated-clock.js';
import type { ApiContext, ApiEnv } from './http.js';
import { authenticate } from './middleware.js';
import { replaceResponse } from './replies.js';

const ONE_IN = 5;
const HANG = 30 * SECOND;
const SECONDARY_LIMIT =
  'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
const PRIMARY_LIMIT = 'API rate limit exceeded for user ID 1.';
const GIT_PATH = /\/(info\/refs|git-(upload|receive)-pack)$/;

type Failure = (c: ApiContext) => Response | Promise<Response>;

/** These can happen before the request is handled, or after it has taken effect. */
const SERVER_ERRORS: Failure[] = [
  (c) => Response.json({ message: 'Server Error' }, { status: c.req.method === 'GET' ? 503 : 500 }),
  () =>
    new Response('<h1>Unicorn!</h1>', { status: 502, headers: { 'content-type': 'text/html' } }),
  (c) => {
    const message =
      'Something went wrong while executing your query. This may be the result of a timeout.';
    return c.req.path === '/graphql'
      ? Response.json({ data: null, errors: [{ message }] })
      : Response.json({ message: "We couldn't respond to your request in time." }, { status: 504 });
  },
  hangUp,
  async (c) => {
    await hang(c);
    return hangUp(c);
  },
];

const LIMITS: Failure[] = [
  (c) => limited(c, { message: SECONDARY_LIMIT }, { 'retry-after': '5' }),
  (c) => limited(c, { message: SECONDARY_LIMIT }, {}),
  (c) => {
    const now = c.var.world.clock.now();
    const headers = {
      date: new Date(now).toUTCString(),
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(Math.ceil(now / SECOND) + 10),
    };
    return limited(c, { type: 'RATE_LIMITED', message: PRIMARY_LIMIT }, headers);
  },
];

/**
 * The fault `flaky-api`. Whether a request fails depends on its route and on how often that was
 * requested, and not on the order in which different requests arrive.
 */
export function outages(): MiddlewareHandler<ApiEnv> {
  const counts = new Map<string, number>();
  return async (c, next) => {
    if (!isFromOutside(c)) return next();
    const route = `${c.req.method} ${c.req.path.replace(/[\da-f]{8,}|\d+/g, '0')}`;
    const count = (counts.get(route) ?? 0) + 1;
    counts.set(route, count);
    const hash = createHash('sha256').update(`${route} ${count}`).digest();
    if (hash.readUInt32BE(0) % ONE_IN > 0) return next();

    const failures = [...SERVER_ERRORS, ...LIMITS];
    const fail = failures[hash.readUInt8(4) % failures.length] ?? hangUp;
    if (SERVER_ERRORS.includes(fail) && hash.readUInt8(5) % 2 === 0) await next();
    else await c.req.arrayBuffer();
    replaceResponse(c, await fail(c));
  };
}

/** Requests from workflows never fail, because gh-aw's handlers do not retry. */
function isFromOutside(c: ApiContext): boolean {
  if (!c.req.header('authorization')) return c.req.method === 'GET' && !GIT_PATH.test(c.req.path);
  try {
    const credential = authenticate(c);
    return (
      credential?.caller === 'user' ||
      (credential?.grant?.runId === 0 && !credential.grant.unmetered)
    );
  } catch {
    return false;
  }
}

function limited(c: ApiContext, error: object, headers: Record<string, string>): Response {
  if (c.req.path === '/graphql') return Response.json({ errors: [error] }, { headers });
  const isApi = c.req.header('authorization') && !GIT_PATH.test(c.req.path);
  return Response.json(error, { status: isApi ? 403 : 429, headers });
}

async function hang(c: ApiContext): Promise<void> {
  const gone = new AbortController();
  (c.env as HttpBindings).outgoing.once('close', () => gone.abort());
  const { clock } = c.var.world;
  // The waiting client counts as busy, so an ordinary sleep would stop simulated time.
  const waiting =
    clock instanceof SimulatedClock
      ? clock.stall(HANG, gone.signal)
      : clock.sleep(HANG, gone.signal);
  await waiting.catch(() => undefined);
}

function hangUp(c: ApiContext): Response {
  (c.env as HttpBindings).incoming.socket.resetAndDestroy();
  return new Response();
}
