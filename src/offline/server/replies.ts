import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context } from 'hono';

/** A Response would put its body in a web stream, which takes longer than most routes do. */
const bodies = new WeakMap<Context, Uint8Array>();

export const JSON_TYPE = { 'content-type': 'application/json' };

/** As `c.body`, but only `bodyOf` can read it again. */
export function reply(
  c: Context,
  body: string | Uint8Array,
  headers: Record<string, string>,
  status: 200 | 201 | 202 = 200,
): Response {
  bodies.set(c, typeof body === 'string' ? Buffer.from(body) : body);
  return c.body(null, status, headers);
}

/** The body of the response so far, however that was made. */
export async function bodyOf(c: Context): Promise<Uint8Array> {
  if (c.res.body && !c.res.bodyUsed) bodies.set(c, new Uint8Array(await c.res.arrayBuffer()));
  return bodies.get(c) ?? new Uint8Array();
}

/** Hono would merge the old response's headers into the new one. */
export function replaceResponse(c: Context, response: Response): void {
  bodies.delete(c);
  c.res = undefined;
  c.res = response;
}

/** Unlike `c.header`, this does not copy a finished response once for each header. */
export function setHeaders(c: Context, headers: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(headers)) c.res.headers.set(name, String(value));
}

/** Writes the finished response to the connection. */
export async function send(c: Context, date: Date): Promise<void> {
  const body = await bodyOf(c);
  const { status, headers } = c.res;
  const length = status === 204 || status === 304 ? {} : { 'content-length': body.length };
  const { outgoing } = c.env as HttpBindings;
  outgoing.writeHead(status, {
    ...Object.fromEntries(headers),
    ...length,
    date: date.toUTCString(),
  });
  outgoing.end(body);
  replaceResponse(c, RESPONSE_ALREADY_SENT);
}
