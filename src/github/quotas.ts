import { MINUTE, SECOND, type Clock } from '../util/clock.js';
import type { HttpReply } from '../util/http.js';
import { isGraphql, type Send } from './exchange.js';

/** A query may cost several points. */
const GRAPHQL_POINTS = 10;
const LONGEST_WINDOW = 61 * MINUTE;

interface Quota {
  remaining: number;
  /** The `x-ratelimit-reset` header, which identifies the window. */
  reset: number;
  /** On our clock. */
  renewsAt: number;
}

/** Sends a request once the hourly quota is sure to cover it. Others may be spending that too. */
export function withinQuota(clock: Clock, warn: (text: string) => void, next: Send): Send {
  const quotas = new Map<string, Quota>();
  const inFlight = new Map<string, number>();
  let warnedUntil = 0;

  function waitFor(key: string, cost: number): number {
    const { remaining = Infinity, renewsAt = 0 } = quotas.get(key) ?? {};
    const wait = renewsAt - clock.now();
    if (wait <= 0 || remaining >= (inFlight.get(key) ?? 0) + cost) return 0;
    // The requests in flight may turn out to be free 304s, so check again soon.
    if (remaining >= cost) return SECOND;
    if (renewsAt > warnedUntil + MINUTE) {
      warnedUntil = renewsAt;
      warn(`GitHub's rate limit is reached: waiting ${Math.ceil(wait / SECOND)} s.`);
    }
    return wait;
  }

  /** Records the remaining quota. Refusals are ignored, because the retry layer waits for those. */
  function note(key: string, { status, headers }: HttpReply): void {
    const remaining = Number(headers['x-ratelimit-remaining']);
    const reset = Number(headers['x-ratelimit-reset']);
    // Both ends of this interval are on GitHub's clock, which ours may not match.
    const left = reset * SECOND - Date.parse(headers.date ?? '') + SECOND;
    if ([403, 429].includes(status) || !(remaining >= 0 && left <= LONGEST_WINDOW)) return;
    const known = quotas.get(key);
    // Replies can overtake each other.
    if (known?.reset === reset && known.remaining < remaining) return;
    quotas.set(key, { remaining, reset, renewsAt: clock.now() + left });
  }

  return async (request) => {
    const [resource, cost] = isGraphql(request) ? ['graphql', GRAPHQL_POINTS] : ['core', 1];
    const key = `${request.url.origin} ${resource}`;
    const book = (points: number): unknown => inFlight.set(key, (inFlight.get(key) ?? 0) + points);
    for (let wait = waitFor(key, cost); wait > 0; wait = waitFor(key, cost)) {
      await clock.sleep(wait, request.signal);
    }
    book(cost);
    const reply = await next(request).finally(() => book(-cost));
    if (reply.headers['x-ratelimit-resource'] === resource) note(key, reply);
    return reply;
  };
}
