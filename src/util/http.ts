import { request as overHttp, type Agent, type IncomingMessage } from 'node:http';
import { request as overHttps } from 'node:https';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getProxyUrl } from '@actions/http-client/lib/proxy';
import { cached } from './cached.js';
import { mapValues } from './values.js';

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

const WITHOUT_BODY = [204, 304];

/**
 * The toolkit honours the runner's proxy variables, and never sends loopback through a proxy. Its
 * client is slow to load.
 */
const agentFor = cached(async (origin): Promise<Agent | undefined> => {
  if (!getProxyUrl(new URL(origin))?.hostname) return undefined;
  const { HttpClient } = await import('@actions/http-client');
  return new HttpClient().getAgent(origin);
});

/**
 * Sends one request and reads the whole reply, without following a redirect. `fetch` takes several
 * times as long to do the same, because of its web streams.
 */
export async function sendHttp(url: URL, message: HttpMessage): Promise<HttpReply> {
  const { method, body, signal, silenceLimit, onData } = message;
  const agent = await agentFor(url.origin);
  signal?.throwIfAborted();
  const headers = {
    ...DEFAULT_HEADERS,
    ...message.headers,
    // Node.js leaves it out for a DELETE.
    ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
  };
  const send = url.protocol === 'https:' ? overHttps : overHttp;
  const request = send(url, { method, headers, agent });
  // A request that still waits for its connection would report nothing by itself.
  const stop = (reason: unknown): void => void request.destroy().emit('error', reason);
  const abort = (): void => stop(signal?.reason);
  const giveUp = (): void => stop(new Error('it stopped answering'));
  const timer = silenceLimit === undefined ? undefined : setTimeout(giveUp, silenceLimit);
  const onBytes = (bytes: number): void => {
    timer?.refresh();
    onData?.(bytes);
  };
  signal?.addEventListener('abort', abort);
  try {
    return await new Promise((resolve, reject) => {
      request.on(
        'response',
        (response) => void read(method, response, onBytes).then(resolve, reject),
      );
      request.on('error', reject).end(body);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

function read(
  method: string,
  response: IncomingMessage,
  onData: (bytes: number) => void,
): Promise<HttpReply> {
  const status = response.statusCode ?? 0;
  const headers = mapValues(response.headersDistinct, (values = []) => values.join(', '));
  const hasBody =
    method !== 'HEAD' && !WITHOUT_BODY.includes(status) && headers['content-length'] !== '0';
  // A reply that has no body can still name an encoding.
  const isCompressed = hasBody && headers['content-encoding'] === 'gzip';
  // An error of either stream reaches the last.
  const stream = isCompressed ? pipeline(response, createGunzip(), () => undefined) : response;
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    try {
      onData(bytes);
    } catch (error) {
      stream.destroy(error as Error);
    }
  });
  return new Promise((resolve, reject) => {
    stream.on('error', reject);
    stream.on('end', () => resolve({ status, headers, body: Buffer.concat(chunks) }));
  });
}
