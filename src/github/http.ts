import { MINUTE, type Clock } from '../util/clock.js';
import { messageOf } from '../util/errors.js';
import { sendHttp, type HttpMessage, type HttpReply } from '../util/http.js';
import { isWrite, NoReply, type Send } from './exchange.js';

const MAX_REDIRECTS = 5;
/** GitHub itself gives up on a request after ten seconds. */
const SILENCE_LIMIT = MINUTE;

export function overHttp(clock: Clock, silenceLimit?: number): Send {
  return (request) => {
    const { method, url, headers, body } = request;
    // A write is never aborted, so that cleanup cannot race with it.
    const signal = isWrite(request) ? undefined : request.signal;
    return exchangeOverHttp(clock, url, { method, headers, body, signal }, silenceLimit);
  };
}

/** Sends one request and reads the whole reply. Fails if no data arrives for `silenceLimit`. */
export function exchangeOverHttp(
  clock: Clock,
  url: URL,
  message: HttpMessage,
  silenceLimit = SILENCE_LIMIT,
): Promise<HttpReply> {
  return clock.busy(async () => {
    try {
      return await sendHttp(url, { ...message, silenceLimit });
    } catch (cause) {
      message.signal?.throwIfAborted();
      throw new NoReply(`Could not reach ${url.origin}: ${messageOf(cause)}`, { cause });
    }
  });
}

/** Follows redirects for reads only, because the guard has not checked a write's new target. */
export function following(next: Send): Send {
  return async (first) => {
    let request = first;
    for (let hops = 0; ; hops++) {
      const reply = await next(request);
      const { location } = reply.headers;
      const redirected = reply.status >= 300 && reply.status < 400 && location !== undefined;
      if (!redirected || hops === MAX_REDIRECTS) return reply;
      if (request.method !== 'GET') {
        throw new Error(`${request.url.pathname} has moved. Use the repository's new name.`);
      }
      const url = new URL(location, request.url);
      const { authorization, ...anonymous } = request.headers;
      const headers = url.origin === first.url.origin ? request.headers : anonymous;
      request = { ...request, url, headers };
    }
  };
}
