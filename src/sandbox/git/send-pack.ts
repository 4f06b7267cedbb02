import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { textOf } from '../../github/exchange.js';
import { exchangeOverHttp } from '../../github/http.js';
import type { Clock } from '../../util/clock.js';
import { authorizationOf } from './environment.js';

const SERVICE = 'git-receive-pack';
const NO_SHA = '0'.repeat(40);
/** Each line starts with its length in four hex digits, which count too. */
const PREFIX = 4;
const FLUSH = '0000';
const TYPE_CODES = { commit: 1, tree: 2 };

export interface Remote {
  clock: Clock;
  url: string;
  token: string;
}

/** The ref moves only if it is still at `from`. An absent commit means an absent ref. */
export interface RefUpdate {
  ref: string;
  from?: string;
  to?: string;
}

/**
 * Moves refs to a commit that has no parent and no file, or deletes them, as `git push --atomic
 * --force-with-lease` does. True only if the server says that it worked. See gitprotocol-http(5) and
 * gitprotocol-pack(5).
 */
export async function sendPack(
  remote: Remote,
  updates: RefUpdate[],
  commit?: Buffer,
): Promise<boolean> {
  const needs = ['report-status', ...(updates.length > 1 ? ['atomic'] : [])];
  const listing = await listRefs(remote);
  if (!listing || needs.some((need) => !listing.capabilities.includes(need))) return false;
  if (updates.some(({ ref, from }) => listing.refs.get(ref) !== from)) return false;

  const commands = updates.map(({ ref, from = NO_SHA, to = NO_SHA }, index) =>
    packetOf(`${from} ${to} ${ref}${index === 0 ? `\0 ${needs.join(' ')}` : ''}`),
  );
  const request = Buffer.from(commands.join('') + FLUSH);
  const report = await ask(remote, commit ? Buffer.concat([request, packOf(commit)]) : request);
  const success = ['unpack ok', ...updates.map(({ ref }) => `ok ${ref}`)];
  return report === success.map((line) => packetOf(`${line}\n`)).join('') + FLUSH;
}

/** The refs that a push would find. Gives nothing unless the whole listing came. */
export async function listRefs(
  remote: Remote,
): Promise<{ refs: Map<string, string>; capabilities: string[] } | undefined> {
  const listing = await ask(remote);
  const capabilities = /\0(.*)/.exec(listing)?.[1]?.split(' ');
  if (!capabilities || !listing.endsWith(`\n${FLUSH}`)) return undefined;
  const lines = [...listing.matchAll(/([\da-f]{40}) (refs\/[^\n\0]+)/g)];
  return { refs: new Map(lines.map(([, sha = '', ref = '']) => [ref, sha])), capabilities };
}

/** Without a body, it asks for the refs. It gives an empty text for any failure, or a redirect. */
async function ask({ clock, url, token }: Remote, body?: Buffer): Promise<string> {
  const path = body ? SERVICE : `info/refs?service=${SERVICE}`;
  const reply = await exchangeOverHttp(clock, new URL(`${url}/${path}`), {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: authorizationOf(token),
      'user-agent': 'git/gh-aw-e2e',
      ...(body && {
        accept: `application/x-${SERVICE}-result`,
        'content-type': `application/x-${SERVICE}-request`,
      }),
    },
    body,
  }).catch(() => undefined);
  return reply?.status === 200 ? textOf(reply) : '';
}

function packetOf(line: string): string {
  return (PREFIX + Buffer.byteLength(line)).toString(16).padStart(PREFIX, '0') + line;
}

function packOf(commit: Buffer): Buffer {
  const signatureVersionAndCount = Buffer.from('PACK\0\0\0\x02\0\0\0\x02');
  const objects = [entryOf('commit', commit), entryOf('tree', Buffer.alloc(0))];
  const pack = Buffer.concat([signatureVersionAndCount, ...objects]);
  return Buffer.concat([pack, createHash('sha1').update(pack).digest()]);
}

/** The type shares a byte with four bits of the size. A top bit says that seven more follow. */
function entryOf(type: keyof typeof TYPE_CODES, content: Buffer): Buffer {
  const groups = [(TYPE_CODES[type] << 4) | (content.length & 0xf)];
  for (let rest = content.length >> 4; rest > 0; rest >>= 7) groups.push(rest & 0x7f);
  const header = groups.map((bits, index) => (index < groups.length - 1 ? bits | 0x80 : bits));
  return Buffer.concat([Buffer.from(header), deflateSync(content)]);
}
