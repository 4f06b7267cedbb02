import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf, UsageError } from '../../util/errors.js';
import type { Urls } from '../world/model.js';
import type { Routes } from './http.js';

const LOOPBACK = '127.0.0.1';

export interface Listener {
  urls: Urls;
  serve(app: Routes): void;
  close(): Promise<void>;
}

/** Takes the port first, because the world's URLs hold it. */
export async function listen(port = 0): Promise<Listener> {
  // Closing idle connections would race with a client that is just reusing one.
  const server = createServer({ keepAliveTimeout: 0 });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new UsageError(`Cannot listen on port ${port}: ${messageOf(error)}. Choose another.`);
  }
  const bound = (server.address() as AddressInfo).port;
  const origin = `http://${LOOPBACK}:${bound}`;
  return {
    urls: {
      api: origin,
      graphql: `${origin}/graphql`,
      // @actions/artifact takes any host but github.com and *.localhost for Enterprise Server.
      server: `http://github.localhost:${bound}`,
    },
    serve(app) {
      const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
      server.on('request', (request, response) => void handle(request, response));
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
