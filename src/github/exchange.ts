import type { HttpReply } from '../util/http.js';
import { mappingOf, parseJson, textOf as asText, type Mapping } from '../util/values.js';

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
  /** The repository that a mutation writes to, which its node ids do not reveal. */
  repository?: string;
  /** For a create whose reply was lost. It is resent only if this finds nothing. */
  findLostReply?: () => Promise<HttpReply | undefined>;
}

export interface Exchange {
  request: HttpRequest;
  reply: HttpReply;
}

export type Send = (request: HttpRequest) => Promise<HttpReply>;

/** The connection failed, broke or fell silent. The request may or may not have taken effect. */
export class NoReply extends Error {
  override readonly name = 'NoReply';
}

export function isGraphql(request: HttpRequest): boolean {
  return request.url.pathname.endsWith('/graphql') && request.method === 'POST';
}

export function isWrite(request: HttpRequest): boolean {
  if (!isGraphql(request)) return request.method !== 'GET' && request.method !== 'HEAD';
  const document = documentOf(request);
  // Anything that is not plainly a query counts as a write, so that the guard checks it.
  return !/^\s*query\b/.test(document) || /\bmutation\b/.test(document);
}

export function sentWith({ body }: HttpRequest): Mapping {
  return mappingOf(parseJson(body));
}

export function documentOf(request: HttpRequest): string {
  return asText(sentWith(request).query) ?? '';
}

/** The path within the REST API, which on Enterprise Server does not start at the root. */
export function restPathOf({ url }: HttpRequest, apiUrl: string): string | undefined {
  const api = new URL(apiUrl);
  const base = api.pathname.replace(/\/$/, '');
  const isInside = url.origin === api.origin && url.pathname.startsWith(`${base}/`);
  return isInside ? url.pathname.slice(base.length) : undefined;
}

export function textOf({ body }: Pick<HttpReply, 'body'>): string {
  return new TextDecoder().decode(body);
}

const parsedBodies = new WeakMap<Uint8Array, unknown>();

/** A body is parsed once, however many read it and however often a 304 repeats it. Do not change the result. */
export function jsonOf({ body }: Pick<HttpReply, 'body'>): unknown {
  if (!parsedBodies.has(body)) parsedBodies.set(body, parseJson(textOf({ body })));
  return parsedBodies.get(body);
}

/** Builds a reply in place of one that was lost. */
export function replyWith(status: number, value?: unknown): HttpReply {
  const body = new TextEncoder().encode(value === undefined ? '' : JSON.stringify(value));
  return { status, headers: { 'content-type': 'application/json' }, body };
}
