import { backoff } from '../util/backoff.js';
import { MINUTE, SECOND, type Clock } from '../util/clock.js';
import { AbortedError } from '../util/errors.js';
import type { HttpReply } from '../util/http.js';
import { mappingOf } from '../util/values.js';
import { NoReply, replyWith, textOf, type Send } from './exchange.js';
import { isRateLimited, isServerError, requestedWait } from './refusals.js';

/** Longer than the hour that any of GitHub's limits takes to reset. */
const LONGEST_WAIT = 65 * MINUTE;
/** A shorter wait is not worth a warning. */
const NOTABLE_WAIT = 30 * SECOND;
/** Few retries, because a server that has never answered is more likely misconfigured than down. */
const FIRST_CONTACT_RETRIES = 3;
const BROKEN_CONNECTION = ['ECONNRESET', 'EPIPE'];

/** Waits out rate limits and outages. */
export function retrying(clock: Clock, warn: (text: string) => void, next: Send): Send {
  let hasAnswered = false;
  let warnedUntil = 0;
  const pause = async (wait: number, why: string, signal: AbortSignal): Promise<void> => {
    // All requests in flight hit the same problem, so warn only once.
    if (wait >= NOTABLE_WAIT && clock.now() >= warnedUntil) {
      warnedUntil = clock.now() + wait;
      warn(`${why}: waiting ${Math.ceil(wait / SECOND)} s.`);
    }
    await clock.sleep(wait, signal);
  };

  return async (request) => {
    let failures = 0;
    let limitedFor = 0;
    for (;;) {
      request.signal.throwIfAborted();
      const reply = await next(request).catch((error: unknown) => {
        if (error instanceof NoReply) return error;
        throw error;
      });
      hasAnswered ||= reachedServer(reply);
      if (reply instanceof NoReply || isServerError({ request, reply })) {
        const found = await request.findLostReply?.();
        if (found) return found;
        const wait =
          hasAnswered || failures < FIRST_CONTACT_RETRIES ? backoff(++failures) : undefined;
        if (wait === undefined) return reply instanceof NoReply ? Promise.reject(reply) : reply;
        await pause(wait, 'GitHub is failing to answer', request.signal);
        continue;
      }

      if (failures > 0 && request.method === 'DELETE' && saysGone(reply)) return replyWith(204);
      if (!isRateLimited({ request, reply })) return reply;
      const wait = requestedWait(reply) ?? Math.max(MINUTE, Math.min(limitedFor, 10 * MINUTE));
      limitedFor += wait;
      if (limitedFor > LONGEST_WAIT) {
        throw new AbortedError(
          "GitHub's rate limit did not lift within an hour. Run fewer tests, or use a token that nothing else shares.",
        );
      }
      await pause(wait, "GitHub's rate limit is reached", request.signal);
    }
  };
}

function reachedServer(outcome: HttpReply | NoReply): boolean {
  if (!(outcome instanceof NoReply)) return true;
  // The proxy's agent gives every failure the code of a broken connection.
  if (outcome.message.includes('tunneling socket could not be established')) return false;
  return BROKEN_CONNECTION.includes(String(mappingOf(outcome.cause).code));
}

/** A retried DELETE gets such a reply if the first try succeeded and its reply was lost. */
function saysGone(reply: HttpReply): boolean {
  if (reply.status === 422) return textOf(reply).includes('Reference does not exist');
  return reply.status === 404 || reply.status === 410;
}
