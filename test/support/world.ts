import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startOfflineGitHub } from '../../src/offline/index.js';
import { SimulatedClock } from '../../src/offline/simulated-clock.js';
import type { OfflineOptions } from '../../src/offline/types.js';

export const SANDBOX = 'acme/sandbox';
export const START = Date.parse('2026-01-05T12:00:00Z');

export interface Reply {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, and else the text. */
  body: any;
}

export interface WorldOptions extends Partial<Omit<OfflineOptions, 'clock'>> {
  /** The suite that the world is seeded from, by path. They are not published. */
  files?: Record<string, string>;
}

export type TestWorld = Awaited<ReturnType<typeof startWorld>>;

/** Starts an offline GitHub on a simulated clock, and closes it when the test ends. */
export async function startWorld({ files = {}, ...options }: WorldOptions = {}) {
  const temp = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-test-'));
  const directory = join(temp, 'suite');
  mkdirSync(directory);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  const clock = new SimulatedClock(START);
  const env = { PATH: process.env.PATH ?? '', HOME: temp };
  const repository = options.repository ?? SANDBOX;
  const github = await startOfflineGitHub({
    clock,
    directory,
    repository,
    faults: [],
    env,
    node: process.execPath,
    tempDirectory: temp,
    ...options,
  });
  onTestFinished(async () => {
    await github.close();
    rmSync(temp, { recursive: true, force: true });
  });

  function clientFor(token: string | undefined) {
    /** `route` is as `POST /user`. A path without a leading slash is within the sandbox. */
    function request(route: string, body?: unknown, headers: Record<string, string> = {}) {
      const [method = '', path = ''] = route.split(/ (.*)/);
      const url = github.apiUrl + (path.startsWith('/') ? path : `/repos/${repository}/${path}`);
      return clock.busy(async (): Promise<Reply> => {
        const response = await fetch(url, {
          method,
          redirect: 'manual',
          headers: { ...(token && { authorization: `token ${token}` }), ...headers },
          body: body === undefined ? undefined : JSON.stringify(body),
        });
        const text = await response.text();
        const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
        return {
          status: response.status,
          headers: response.headers,
          body: isJson ? JSON.parse(text) : text,
        };
      });
    }

    /** The body of a request that must succeed. */
    async function api(route: string, body?: unknown): Promise<any> {
      const reply = await request(route, body);
      if (reply.status >= 400) {
        throw new Error(`${route} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
      }
      return reply.body;
    }

    /** The data of a document that must succeed. */
    async function graphql(query: string, variables?: object): Promise<any> {
      const { data, errors } = await api('POST /graphql', { query, variables });
      if (errors) throw new Error(`GraphQL answered ${JSON.stringify(errors)}`);
      return data;
    }

    /** Commits files, or with `null` their removal. A new branch starts from `main`. */
    async function commit(changes: Record<string, string | null>, branch = 'main') {
      const existing = await request(`GET git/ref/heads/${branch}`);
      const isNew = existing.status === 404;
      const parent = (isNew ? await api('GET git/ref/heads/main') : existing.body).object.sha;
      const tree = await api('POST git/trees', {
        base_tree: (await api(`GET git/commits/${parent}`)).tree.sha,
        tree: Object.entries(changes).map(([path, content]) => ({
          path,
          mode: '100644',
          type: 'blob',
          ...(content === null ? { sha: null } : { content }),
        })),
      });
      const message = `Change ${Object.keys(changes).join(', ')}`;
      const { sha } = await api('POST git/commits', { message, tree: tree.sha, parents: [parent] });
      if (isNew) await api('POST git/refs', { ref: `refs/heads/${branch}`, sha });
      else await api(`PATCH git/refs/heads/${branch}`, { sha });
      return sha as string;
    }

    return { request, api, graphql, commit };
  }

  return { github, clock, env, temp, repository, clientFor, ...clientFor(github.token) };
}
