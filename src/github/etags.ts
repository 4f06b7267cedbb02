import type { HttpReply, Send } from './exchange.js';

/** Asks "has it changed?" where it can: GitHub does not charge for the answer "no". */
export function conditional(next: Send): Send {
  const replies = new Map<string, HttpReply>();
  return async (request) => {
    if (request.method !== 'GET') return next(request);
    const key = `${request.headers.accept ?? ''} ${request.url.href}`;
    const known = replies.get(key);
    const etag = known?.headers.etag;
    const reply = await next(
      etag ? { ...request, headers: { ...request.headers, 'if-none-match': etag } } : request,
    );
    if (known && reply.status === 304) {
      return { ...known, headers: { ...known.headers, date: reply.headers.date ?? '' } };
    }
    const worthKeeping = reply.status === 200 && reply.headers['content-type']?.includes('json');
    if (worthKeeping && reply.headers.etag) replies.set(key, reply);
    return reply;
  };
}
