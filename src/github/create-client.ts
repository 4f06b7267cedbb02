import { setMaxListeners } from 'node:events';
import type { Clock } from '../util/clock.js';
import { AbortedError } from '../util/errors.js';
import { Octokit, requestsThrough } from '../util/octokit.js';
import { redact } from '../util/redact.js';
import type { GitHub } from './client.js';
import { creatingOnce } from './create-once.js';
import { conditional } from './etags.js';
import { isWrite, NoReply, type Exchange, type Send } from './exchange.js';
import { guarded, unlessRevoked, WriteGuard } from './guard.js';
import { following, overHttp } from './http.js';
import { paced } from './pacing.js';
import { retrying } from './retry.js';

export interface GitHubOptions {
  apiUrl: string;
  graphqlUrl: string;
  token?: string;
  clock: Clock;
  signal: AbortSignal;
  /** Without a guard, every write is refused. */
  guard?: WriteGuard;
  warn?: (text: string) => void;
  /** Called for every HTTP exchange, including retries and 304s. */
  observe?: (exchange: Exchange) => void;
  /** Awaited before each write, so that its undo can be saved first. */
  beforeWrite?: () => Promise<void>;
  /** How long a connection may be silent, in real milliseconds. */
  silenceLimit?: number;
}

const API_VERSION = '2022-11-28';

const USER_AGENT = 'gh-aw-e2e';

/** Carries a mutation's repository through Octokit, and is never sent. */
const MUTATION_TARGET = 'x-gh-aw-e2e-repository';

export function createGitHub(options: GitHubOptions): GitHub {
  const { apiUrl, clock, guard = new WriteGuard(), warn = () => undefined, observe } = options;
  const transmit = overHttp(clock, options.silenceLimit);
  let time = 0;
  const observed: Send = async (request) => {
    const reply = await transmit(request);
    // An error may come from a proxy, whose clock is not GitHub's.
    const fromApi = request.url.origin === new URL(apiUrl).origin && reply.status < 400;
    if (fromApi) time = Date.parse(reply.headers.date ?? '') || time;
    observe?.({ request, reply });
    return reply;
  };
  const direct = unlessRevoked(guard, conditional(following(observed)));
  const withRetries = retrying(clock, warn, paced(clock, direct, warn));
  const once = creatingOnce(
    { apiUrl, clock, time: () => time, reader: (signal) => github.withSignal(signal) },
    withRetries,
  );
  const send = guarded(guard, options, async (request) => {
    if (isWrite(request)) await options.beforeWrite?.();
    return once(request);
  });
  const github = clientOver(send, () => time, options);
  return github;
}

function clientOver(send: Send, time: () => number, options: GitHubOptions): GitHub {
  const { apiUrl, graphqlUrl, token, signal } = options;
  // Every queued request adds a listener to this signal.
  setMaxListeners(0, signal);
  const octokit = new Octokit({
    auth: token,
    baseUrl: apiUrl,
    userAgent: USER_AGENT,
    request: requestOption(send, options),
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  octokit.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = API_VERSION;
  });
  // Octokit reports whatever its fetch throws as a 500, which would hide why we stopped.
  octokit.hook.error('request', (error) => {
    throw error.cause instanceof Error && !(error.cause instanceof NoReply) ? error.cause : error;
  });

  const graphql = octokit.graphql.defaults({ baseUrl: graphqlUrl.replace(/\/graphql$/, '') });
  return {
    rest: octokit.rest,
    paginate: octokit.paginate,
    request: octokit.request,
    query: (document, variables) => graphql(document, variables),
    mutate: (repository, document, variables) =>
      graphql(document, { ...variables, headers: { [MUTATION_TARGET]: repository } }),
    async download(address, accept = 'application/octet-stream') {
      const url = new URL(address);
      const headers: Record<string, string> = { accept, 'user-agent': USER_AGENT };
      if (token && url.origin === new URL(apiUrl).origin) headers.authorization = `token ${token}`;
      const { status, body } = await send({ method: 'GET', url, headers, signal });
      if (status === 200) return body;
      throw Object.assign(new Error(`GET ${url.origin}${url.pathname} answered ${status}`), {
        status,
      });
    },
    time() {
      if (time() > 0) return time();
      throw new AbortedError(
        `${apiUrl} sends no Date header, so old runs cannot be told from new.`,
      );
    },
    withSignal: (other) => clientOver(send, time, { ...options, signal: other }),
  };
}

function requestOption(send: Send, { signal, token }: GitHubOptions): object {
  return requestsThrough((url, { method, ...message }) => {
    const { [MUTATION_TARGET]: repository, ...headers } = message.headers;
    // Whatever text a caller passes on, the token never ends up in an issue.
    const body = message.body && redact(message.body, token ? [token] : []);
    return send({ method, url, headers, body, signal, repository });
  });
}

function ignore(): void {
  // Octokit logs to the console, which belongs to the shells.
}
