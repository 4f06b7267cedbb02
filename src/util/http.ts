import { pipeline } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import { HttpClient } from '@actions/http-client';
import { request } from 'undici';
import { cached } from './cached.js';

export interface HttpMessage {
  method: string;
  /** With names in lower case. */
  headers: Record<string, string>;
  body?: string | Uint8Array;
  signal?: AbortSignal;
  /** How long the connection may be silent, in real milliseconds. */
  silenceLimit?: number;
  /** Is told how many bytes of the reply have come. It may throw, to drop the rest. */
  onData?: (bytes: number) => void;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

const DEFAULT_HEADERS = { accept: '*/*', 'accept-encoding': 'gzip', 'user-agent': 'gh-aw-e2e' };

/** A 304 can name an encoding, and has no body. */
const MAY_BE_EMPTY = { finishFlush: constants.Z_SYNC_FLUSH };

/** The toolkit honours the runner's proxy variables, and never sends loopback through a proxy. */
const proxyFor = cached((origin) => new HttpClient().getAgentDispatcher(origin));

/**
 * Sends one request and reads the whole reply, without following a redirect. `fetch` takes several
 * times as long to do the same, because of its web streams.
 */
export async function sendHttp(url: URL, message: HttpMessage): Promise<HttpReply> {
  const { method, body, signal, silenceLimit, onData } = message;
  const response = await request(url, {
    method: method as 'GET',
    headers: { ...DEFAULT_HEADERS, ...message.headers },
    body,
    signal,
    headersTimeout: silenceLimit,
    bodyTimeout: silenceLimit,
    dispatcher: proxyFor(url.origin),
  });
  const headers = Object.fromEntries(
    Object.entries(response.headers).map(([name, value]) => [name, [value].flat().join(', ')]),
  );
  // An error of either stream reaches the loop below.
  const stream =
    headers['content-encoding'] === 'gzip'
      ? pipeline(response.body, createGunzip(MAY_BE_EMPTY), () => undefined)
      : response.body;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    onData?.(bytes);
  }
  return { status: response.statusCode, headers, body: Buffer.concat(chunks) };
}

/** A `fetch` for Octokit. It gives only what Octokit reads of a `Response`, which is costly to build. */
export function octokitFetch(
  send: (url: URL, message: HttpMessage & { body?: string }) => Promise<HttpReply>,
): (url: string, message: HttpMessage & { body?: string }) => Promise<object> {
  return async (url, message) => {
    const { status, headers, body } = await send(new URL(url), message);
    return {
      url,
      status,
      headers: new Map(Object.entries(headers)),
      text: () => Promise.resolve(new TextDecoder().decode(body)),
      arrayBuffer: () => Promise.resolve(new Uint8Array(body).buffer),
    };
  };
}
