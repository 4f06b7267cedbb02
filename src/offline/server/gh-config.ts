import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { stringify } from 'yaml';

/** The limit on macOS, which is the lowest. Node.js may cut a longer path short in silence. */
const LONGEST_SOCKET_PATH = 103;

/**
 * Makes `folder` a GH_CONFIG_DIR that sends all of gh's requests to the server, until `signal`
 * aborts. For plain HTTP, gh knows only port 80 of github.localhost. A proxy variable would
 * redirect it too, but so it would every other program in the shell.
 */
export async function configureGh(
  folder: string,
  apiUrl: string,
  signal: AbortSignal,
): Promise<void> {
  const path = join(folder, 'socket');
  if (Buffer.byteLength(path) > LONGEST_SOCKET_PATH) {
    throw new Error(`${path} is too long for a socket. Set TMPDIR to a shorter folder.`);
  }
  const { hostname, port } = new URL(apiUrl);
  const relay = createServer((client) => {
    pipeline(client, connect(Number(port), hostname), client, () => client.destroy());
  });
  await once(relay.listen({ path, signal }), 'listening', { signal });
  writeFileSync(join(folder, 'config.yml'), stringify({ version: '1', http_unix_socket: path }));
}
