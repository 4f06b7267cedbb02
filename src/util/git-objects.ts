import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { SECOND } from './clock.js';
import { Lru } from './lru.js';

/** A long run pushes thousands of large commits, each of which is soon forgotten. */
const BYTES_CACHED = 4 * 2 ** 20;

export interface GitObject {
  type: string;
  content: Buffer;
}

/**
 * Reads and writes a repository's loose objects, which is far cheaper than starting git for each.
 * It does not see objects that are in a pack.
 */
export class ObjectStore {
  readonly #directory: string;
  readonly #cache = new Lru<GitObject>(BYTES_CACHED, ({ content }) => content.length);

  constructor(directory: string) {
    this.#directory = directory;
  }

  has(sha: string): boolean {
    return (
      this.#cache.get(sha) !== undefined ||
      (/^[\da-f]{40}$/.test(sha) && existsSync(this.#pathOf(sha)))
    );
  }

  /** The SHAs that begin with an abbreviation. */
  expand(prefix: string): string[] {
    const folder = dirname(this.#pathOf(prefix));
    if (!/^[\da-f]{4,40}$/.test(prefix) || !existsSync(folder)) return [];
    return readdirSync(folder)
      .map((rest) => prefix.slice(0, 2) + rest)
      .filter((sha) => sha.startsWith(prefix));
  }

  read(sha: string): GitObject | undefined {
    const cached = this.#cache.get(sha);
    if (cached || !this.has(sha)) return cached;
    const raw = inflateSync(readFileSync(this.#pathOf(sha)));
    const type = raw.toString('latin1', 0, raw.indexOf(' '));
    return this.#cache.set(sha, { type, content: raw.subarray(raw.indexOf(0) + 1) });
  }

  write(type: 'blob' | 'tree' | 'commit', content: Buffer): string {
    const sha = idOf(type, content);
    if (!this.has(sha)) {
      mkdirSync(dirname(this.#pathOf(sha)), { recursive: true });
      writeFileSync(this.#pathOf(sha), deflateSync(rawOf(type, content), { level: 1 }));
      this.#cache.set(sha, { type, content });
    }
    return sha;
  }

  #pathOf(sha: string): string {
    return join(this.#directory, sha.slice(0, 2), sha.slice(2));
  }
}

export function idOf(type: string, content: Buffer): string {
  return createHash('sha1').update(rawOf(type, content)).digest('hex');
}

interface NewCommit {
  tree: string;
  parent?: string;
  message: string;
  by: { name: string; email: string };
  time: number;
}

/** The content of a commit object. */
export function commitOf({ tree, parent, message, by, time }: NewCommit): Buffer {
  const signature = `${by.name} <${by.email}> ${Math.floor(time / SECOND)} +0000`;
  const headers = [
    `tree ${tree}`,
    ...(parent ? [`parent ${parent}`] : []),
    `author ${signature}`,
    `committer ${signature}`,
  ];
  return Buffer.from(`${headers.join('\n')}\n\n${message}`);
}

function rawOf(type: string, content: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`${type} ${content.length}\0`), content]);
}
