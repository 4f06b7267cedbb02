import { AbortedError } from '../support/errors.js';
import { isGraphql, isWrite, type Send } from './exchange.js';

/** A mutation names nodes, not repositories, so its sender declares the repository in this header. */
export const MUTATION_TARGET = 'x-gh-aw-e2e-repository';

const ISSUE_PATH = /^\/issues(\/\d+(\/comments)?)?$/;

/** Knows where writing is allowed. It starts out allowing nothing. */
export class WriteGuard {
  readonly #sandboxes = new Set<string>();
  readonly #issueTrackers = new Set<string>();
  #isShut = false;

  allowSandbox(repository: string): void {
    this.#sandboxes.add(repository.toLowerCase());
  }

  allowReportIssues(repository: string): void {
    this.#issueTrackers.add(repository.toLowerCase());
  }

  /** Allows nothing ever again. */
  shut(): void {
    this.#isShut = true;
  }

  /** `path` is what follows the repository in a REST route. */
  check(repository: string | undefined, action: string, path = ''): void {
    if (this.#isShut) {
      throw new AbortedError(`Refused to ${action}: the sandbox is no longer ours.`);
    }
    const name = repository?.toLowerCase() ?? '';
    if (this.#sandboxes.has(name)) return;
    if (this.#issueTrackers.has(name) && ISSUE_PATH.test(path)) return;
    throw new AbortedError(
      `Refused to ${action}: ${repository ?? 'its target'} is not a verified sandbox.`,
    );
  }
}

export function guarded(guard: WriteGuard, apiUrl: string, next: Send): Send {
  const base = new URL(apiUrl).pathname.replace(/\/$/, '');
  return async (request) => {
    const { [MUTATION_TARGET]: declared, ...headers } = request.headers;
    if (isWrite(request)) {
      const route = request.url.pathname.slice(base.length);
      const [, named, path] = /^\/repos\/([^/]+\/[^/]+)(.*)$/.exec(route) ?? [];
      guard.check(isGraphql(request) ? declared : named, `send ${request.method} ${route}`, path);
    }
    return next({ ...request, headers });
  };
}
