import type { HttpReply, Send } from './exchange.js';

/** Most addresses are read once, and those that are polled stay among the most recent. */
const MOST_BYTES = 16 * 2 ** 20;
const OF_THE_MOMENT = /^(date|x-ratelimit-.*)$/;

/** Asks "has it changed?" where it can: GitHub does not charge for the answer "no". */
export function conditional(next: Send): Send {
  /** The least recently used first. */
  const replies = new Map<string, HttpReply>();
  let bytes = 0;
  const forget = (key: string): void => {
    bytes -= replies.get(key)?.body.length ?? 0;
    replies.delete(key);
  };
  const keep = (key: string, reply: HttpReply): void => {
    forget(key);
    replies.set(key, reply);
    bytes += reply.body.length;
    for (const oldest of replies.keys()) {
      if (bytes <= MOST_BYTES) break;
      forget(oldest);
    }
  };

  return async (request) => {
    if (request.method !== 'GET') return next(request);
    const key = `${request.headers.accept ?? ''} ${request.url.href}`;
    const known = replies.get(key);
    const etag = known?.headers.etag;
    const reply = await next(
      etag ? { ...request, headers: { ...request.headers, 'if-none-match': etag } } : request,
    );
    if (known && reply.status === 304) {
      keep(key, known);
      const fresh = Object.entries(reply.headers).filter(([name]) => OF_THE_MOMENT.test(name));
      return { ...known, headers: { ...known.headers, date: '', ...Object.fromEntries(fresh) } };
    }
    const worthKeeping = reply.status === 200 && reply.headers['content-type']?.includes('json');
    if (worthKeeping && reply.headers.etag) keep(key, reply);
    return reply;
  };
}
