import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** `after` lets the request take effect, and only then loses its reply. */
export type Outage = { status: number; after?: boolean; body?: object } | undefined;

/** Stands between the harness and an offline GitHub, and fails the requests that `outage` picks. */
export async function startFlakyProxy(
  apiUrl: string,
  outage: (request: IncomingMessage) => Outage,
  /** With this, the API's own addresses in its replies lead to this path of the proxy. */
  base?: string,
) {
  const server = createServer((incoming, reply) => {
    const failure = outage(incoming);
    const fail = () =>
      reply
        .writeHead(failure?.status ?? 502, { 'content-type': 'application/json' })
        .end(JSON.stringify(failure?.body ?? { message: 'Outage' }));
    if (failure && !failure.after) {
      incoming.resume().on('end', fail);
      return;
    }
    const { method, headers } = incoming;
    const forwarded = request(apiUrl + (incoming.url ?? ''), { method, headers }, (answer) => {
      if (failure) answer.resume().on('end', fail);
      else if (base !== undefined && answer.headers['content-type']?.includes('json')) {
        const { 'content-length': _, ...rest } = answer.headers;
        reply.writeHead(answer.statusCode ?? 502, rest);
        void text(answer).then((body) =>
          reply.end(body.replaceAll(`${url}/repos/`, `${url}${base}/repos/`)),
        );
      } else answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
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
