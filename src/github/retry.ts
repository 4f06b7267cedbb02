import { MINUTE, SECOND, type Clock } from '../support/clock.js';
import { AbortedError } from '../support/errors.js';
import { isGraphql, isWrite, textOf, type HttpReply, type Send } from './exchange.js';

const TRANSIENT_RETRIES = 3;
/** Longer than the hour that any of GitHub's limits takes to reset. */
const LONGEST_WAIT = 65 * MINUTE;

/** Waits out rate limits, and repeats what failed in passing if repeating it can do no harm. */
export function retrying(clock: Clock, warn: (text: string) => void, next: Send): Send {
  return async (request) => {
    const repeatable = request.method !== 'POST' || !isWrite(request);
    let failures = 0;
    let waited = 0;
    for (;;) {
      request.signal.throwIfAborted();
      const mayRepeat = repeatable && failures < TRANSIENT_RETRIES;
      const reply = await next(request).catch((error: unknown) => {
        if (!mayRepeat) throw error;
      });
      if (!reply || (reply.status >= 500 && mayRepeat)) {
        await clock.sleep((++failures) ** 2 * SECOND, request.signal);
        continue;
      }
      if (!isRateLimited(reply, isGraphql(request))) return reply;

      const wait = requestedWait(reply) ?? Math.max(MINUTE, Math.min(waited, 10 * MINUTE));
      waited += wait;
      if (waited > LONGEST_WAIT) {
        throw new AbortedError(
          "GitHub's rate limit did not lift within an hour. Run fewer tests, or use a token that nothing else shares.",
        );
      }
      warn(`GitHub's rate limit is reached: waiting ${Math.ceil(wait / SECOND)} s.`);
      await clock.sleep(wait, request.signal);
    }
  };
}

function isRateLimited(reply: HttpReply, graphql: boolean): boolean {
  if (reply.status === 429) return true;
  if (reply.status === 403) return 'retry-after' in reply.headers || saysRateLimit(textOf(reply));
  if (!graphql || reply.status !== 200) return false;
  const { errors } = JSON.parse(textOf(reply)) as { errors?: unknown };
  return saysRateLimit(JSON.stringify(errors ?? []));
}

function saysRateLimit(text: string): boolean {
  return /rate.limit|submitted too quickly/i.test(text);
}

function requestedWait({ headers }: HttpReply): number | undefined {
  let wait = Number(headers['retry-after']) * SECOND;
  if (Number.isNaN(wait) && headers['x-ratelimit-remaining'] === '0') {
    // Both ends of this interval are on GitHub's clock, which ours may not match.
    wait = Number(headers['x-ratelimit-reset']) * SECOND - Date.parse(headers.date ?? '');
  }
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0) + SECOND;
}
