import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** `after` lets the request take effect, and only then loses its reply. */
export type Outage = { status: number; after?: boolean } | undefined;

/** Stands between the harness and an offline GitHub, and fails the requests that `outage` picks. */
export async function startFlakyProxy(
  apiUrl: string,
  outage: (request: IncomingMessage) => Outage,
) {
  const server = createServer((incoming, reply) => {
    const failure = outage(incoming);
    const fail = () =>
      reply
        .writeHead(failure?.status ?? 502, { 'content-type': 'application/json' })
        .end('{"message":"Outage"}');
    if (failure && !failure.after) {
      incoming.resume().on('end', fail);
      return;
    }
    const { method, headers } = incoming;
    const forwarded = request(apiUrl + (incoming.url ?? ''), { method, headers }, (answer) => {
      if (failure) answer.resume().on('end', fail);
      else answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(forwarded);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { apiUrl: url, graphqlUrl: `${url}/graphql`, serverUrl: url };
}
