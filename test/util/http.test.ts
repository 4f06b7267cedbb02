import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createGitHub } from '../../src/github/create-client.js';
import { SimulatedClock } from '../../src/offline/simulated-clock.js';
import { sendHttp } from '../../src/util/http.js';

const GET = { method: 'GET', headers: {} };

async function listen(server: Server): Promise<URL> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}

it.each([
  [200, 'Grüße'],
  [304, ''],
])('reads a compressed reply with status %i', async (status, text) => {
  const server = createServer(({ headers }, reply) => {
    reply.writeHead(status, { 'content-encoding': headers['accept-encoding'], vary: ['a', 'b'] });
    reply.end(gzipSync(text));
  });
  const { body, ...rest } = await sendHttp(await listen(server), GET);
  expect(Buffer.from(body).toString()).toBe(text);
  expect(rest).toMatchObject({ status, headers: { vary: 'a, b' } });
});

it.each([
  [{ 'content-encoding': 'gzip' }, 'destroy'],
  [{ 'content-encoding': 'gzip' }, 'end'],
  [{ 'content-length': 99 }, 'destroy'],
  [{}, 'destroy'],
] as const)('fails if a reply with %j is cut short by %s', async (headers, stop) => {
  const server = createServer((_, reply) => {
    reply.writeHead(200, headers);
    reply.write(gzipSync('Grüße').subarray(0, 15), () => reply[stop]());
  });
  await expect(sendHttp(await listen(server), GET)).rejects.toThrow(/aborted|unexpected end/);
});

it("goes through the runner's proxy, except to loopback", async () => {
  const proxy = createServer((_, reply) => reply.end());
  const tunnels: unknown[] = [];
  proxy.on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  const address = await listen(proxy);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, address.href);
  await sendHttp(address, GET);
  await expect(sendHttp(new URL('https://proxied.localhost:9'), GET)).rejects.toThrow('403');
  expect(tunnels).toEqual(['proxied.localhost:9']);

  // A refusal is a mistake in the settings, so it gets fewer retries than an outage.
  const apiUrl = 'https://proxied.localhost:9';
  const { signal } = new AbortController();
  const github = createGitHub({ apiUrl, graphqlUrl: apiUrl, clock: new SimulatedClock(0), signal });
  await expect(github.download(apiUrl)).rejects.toThrow('403');
  expect(tunnels).toHaveLength(5);
});
