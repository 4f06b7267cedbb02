import { posix } from 'node:path';
import type { z } from 'zod';
import { unpackNamed } from '../../github/archive.js';
import { isWrite, jsonOf, sentWith, type Exchange } from '../../github/exchange.js';
import { cached } from '../../util/cached.js';
import { groupBy } from '../../util/group-by.js';
import type { HttpReply } from '../../util/http.js';
import { Lru } from '../../util/lru.js';
import type { Mapping } from '../../util/values.js';
import { routeOfArtifact, subjectOf, type Subject } from './routes.js';
import { artifactList, runList } from './shapes.js';

const FILES = [
  'agent_output.json',
  'safeoutputs.jsonl',
  'safe-output-items.jsonl',
  'safe-output-errors.json',
];

/** A 304 for a reply that is forgotten is no evidence. */
const BYTES_REMEMBERED = 8 * 2 ** 20;

/** An HTTP exchange as listeners see it. A 304 reads as the cached reply. */
export interface Observation extends Subject {
  /** Such as `GET /user`. */
  request: string;
  query: URLSearchParams;
  isWrite: boolean;
  status: number;
  ok: boolean;
  /** Whether the reply is the whole of its list. */
  isOnlyPage: boolean;
  /** On GitHub's clock. */
  time: number;
  sent(): Mapping;
  /** Parses the reply. Throws if it has another shape, as an error reply does. */
  read<T>(shape: z.ZodType<T>): T;
  /** An archive's files, by name. */
  files(): Map<string, string>;
}

type Content = Pick<Observation, 'status' | 'isOnlyPage' | 'read' | 'files'> & { bytes: number };

/** Turns exchanges into observations. A body is decoded only on demand, and only once. */
export class ExchangeReader {
  /** By URL. */
  readonly #unchanged = new Lru<Content>(BYTES_REMEMBERED, ({ bytes }) => bytes);
  readonly #archives = new Map<string, Subject>();

  read({ request, reply }: Exchange): Observation {
    const { method, url } = request;
    const line = `${method} ${url.pathname}`;
    const archive = this.#archiveAt(url, reply);
    const subject = archive ?? subjectOf(line);
    const content =
      (reply.status === 304 ? this.#unchanged.get(url.href) : undefined) ?? contentOf(reply, url);
    if (subject.route && !archive && content.status === 200 && reply.headers.etag) {
      this.#unchanged.set(url.href, content);
    }
    const seen: Observation = {
      ...subject,
      ...content,
      request: line,
      query: url.searchParams,
      isWrite: isWrite(request),
      ok: content.status < 300,
      time: Date.parse(reply.headers.date ?? ''),
      sent: once(() => sentWith(request)),
    };
    const listsArtifacts = seen.route === 'artifacts' || seen.route === 'allArtifacts';
    if (listsArtifacts && seen.ok) this.#expectArchives(seen);
    return seen;
  }

  #expectArchives(seen: Observation): void {
    for (const { name, archive_download_url, workflow_run } of seen.read(artifactList)) {
      const route = routeOfArtifact(name);
      const run = seen.name || String(workflow_run?.id);
      if (route) this.#archives.set(archive_download_url, { route, owner: seen.owner, name: run });
    }
  }

  /** Follows an artifact through its redirects. */
  #archiveAt(url: URL, { status, headers }: HttpReply): Subject | undefined {
    const subject = this.#archives.get(url.href);
    if (subject && headers.location) {
      this.#archives.set(new URL(headers.location, url).href, subject);
    }
    return status === 200 ? subject : undefined;
  }
}

/**
 * Splits a repository's list of runs into one observation for each workflow in it. Each reads as a
 * `runList`, whatever shape is asked for, so that no run is parsed again.
 */
export function partsOf(seen: Observation): Observation[] {
  if (seen.route !== 'runs' || seen.name || !seen.ok) return [];
  const byFile = groupBy(seen.read(runList), ({ path = '' }) =>
    posix.basename(path.replace(/@.*/, '')),
  );
  byFile.delete('');
  return [...byFile].map(([name, runs]) => ({ ...seen, name, read: () => runs as never }));
}

function contentOf(reply: HttpReply, url: URL): Content {
  return {
    bytes: reply.body.length,
    status: reply.status,
    isOnlyPage: isFirstPage(url.searchParams) && !reply.headers.link?.includes('rel="next"'),
    read: cached((shape: z.ZodType) => shape.parse(jsonOf(reply))) as Observation['read'],
    files: once(() => unpackNamed(reply.body, FILES)),
  };
}

export function isFirstPage(query: URLSearchParams): boolean {
  return (query.get('page') ?? '1') === '1';
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
