export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;

  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

export interface Exchange {
  request: HttpRequest;
  reply: HttpReply;
}

export type Send = (request: HttpRequest) => Promise<HttpReply>;

export function isGraphql(request: HttpRequest): boolean {
  return request.url.pathname.endsWith('/graphql') && request.method === 'POST';
}

export function isWrite(request: HttpRequest): boolean {
  if (!isGraphql(request)) return request.method !== 'GET' && request.method !== 'HEAD';
  const { query } = JSON.parse(request.body ?? '{}') as { query?: string };
  // Whatever is not plainly a query counts, so that nothing slips past the guard.
  return !/^\s*query\b/.test(query ?? '');
}

export function textOf(reply: HttpReply): string {
  return new TextDecoder().decode(reply.body);
}
