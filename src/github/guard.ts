import { AbortedError } from '../util/errors.js';
import { mutationsIn } from './creates/mutations.js';
import {
  documentOf,
  isGraphql,
  isWrite,
  restPathOf,
  sentWith,
  type HttpRequest,
  type Send,
} from './exchange.js';
import { sameName } from './repository-name.js';

/** These name a ref by its node, which does not tell whether it is the default branch. */
const REF_MUTATION = /\b(deleteRef|updateRefs?)\b/;
const PROJECT_CLEANUP = {
  contents: ['deleteProjectV2Item', 'deleteProjectV2StatusUpdate'],
  whole: ['deleteProjectV2'],
};

/** Decides which writes are allowed. A new guard allows none. */
export class WriteGuard {
  /** Maps each sandbox to its default branch. */
  readonly #sandboxes = new Map<string, string>();
  /** What may be sent to other repositories, as the method and the path after the repository. */
  readonly #allowed: { repository: string; request: RegExp }[] = [];
  /** Maps each project to the mutations that it may get. */
  readonly #projects = new Map<string, string[]>();
  readonly #exceptions = new Set<string>();
  readonly #refusals = new AbortController();
  #isRevoked = false;

  /** Aborts at the first refused write, which ends the run even if the caller catches the error. */
  get refused(): AbortSignal {
    return this.#refusals.signal;
  }

  allowSandbox(repository: string, defaultBranch = 'main'): void {
    this.#sandboxes.set(repository.toLowerCase(), defaultBranch);
  }

  allowReportIssues(repository: string): void {
    this.#allowed.push({ repository, request: /^\w+ \/issues(\/\d+(\/(comments|assignees))?)?$/ });
  }

  /** Allows adding a comment to this pull request, and editing one. */
  allowPullRequestComment(repository: string, number: number): void {
    const request = new RegExp(`^(POST /issues/${number}/comments|PATCH /issues/comments/\\d+)$`);
    this.#allowed.push({ repository, request });
  }

  /** Allows deleting a project, or what is in it, and no other change. */
  allowProjectCleanup(project: string, extent: keyof typeof PROJECT_CLEANUP): void {
    this.#projects.set(project, PROJECT_CLEANUP[extent]);
  }

  /** Allows one REST request, such as the one that creates a sandbox. `route` is not encoded. */
  allowOnce(method: string, route: string): void {
    this.#exceptions.add(`${method} ${route}`);
  }

  /** Refuses every write from now on. */
  revokeAll(): void {
    this.#isRevoked = true;
  }

  checkNotRevoked(action: string): void {
    if (this.#isRevoked) this.#refuse(action, 'the sandbox is no longer ours');
  }

  /** A push `rewrites` a ref if it deletes it, or moves it anywhere but forward. */
  checkPush(repository: string, ref: string, { rewrites }: { rewrites: boolean }): void {
    const branch = this.#defaultBranchOf(repository, `push ${ref}`);
    if (rewrites && namesBranch(ref, branch)) {
      this.#protectBranch(branch, `force-push or delete ${ref}`);
    }
  }

  checkMutation(request: HttpRequest): void {
    // A project is in no repository, so being about a sandbox allows no change to one.
    if (documentOf(request).includes('ProjectV2')) {
      this.#checkProjectMutation(request);
      return;
    }
    const branch = this.#defaultBranchOf(request.repository, 'send a mutation');
    const [mutation] = REF_MUTATION.exec(documentOf(request)) ?? [];
    if (mutation) this.#protectBranch(branch, `send ${mutation}`);
  }

  /** `route` is undefined for a URL outside the API. */
  checkRest(request: HttpRequest, route?: string): void {
    const action = `send ${request.method} ${route ?? request.url.origin}`;
    this.checkNotRevoked(action);
    if (this.#exceptions.delete(`${request.method} ${route ?? ''}`)) return;
    const [, repository, path = ''] = /^\/repos\/([^/]+\/[^/]+)(.*)$/s.exec(route ?? '') ?? [];
    const here = this.#allowed.filter((one) => sameName(one.repository, repository ?? ''));
    if (here.some((one) => one.request.test(`${request.method} ${path}`))) return;
    const branch = this.#defaultBranchOf(repository, action);
    if (rewritesBranch(branch, request, path.replace(/\/+$/, ''))) {
      this.#protectBranch(branch, action);
    }
  }

  #checkProjectMutation(request: HttpRequest): void {
    const sent = mutationsIn(documentOf(request));
    const action = `send ${sent.join(', ') || 'a mutation'}`;
    this.checkNotRevoked(action);
    const allowed = this.#projects.get(request.repository ?? '') ?? [];
    if (sent.length > 0 && sent.every((name) => allowed.includes(name))) return;
    this.#refuse(action, `that is no cleanup of a sandbox project, or of one that a test made`);
  }

  #defaultBranchOf(repository: string | undefined, action: string): string {
    this.checkNotRevoked(action);
    return (
      this.#sandboxes.get(repository?.toLowerCase() ?? '') ??
      this.#refuse(action, `${repository ?? 'its target'} is not a verified sandbox`)
    );
  }

  #protectBranch(branch: string, action: string): never {
    this.#refuse(action, `that could cost the default branch, ${branch}, its history`);
  }

  #refuse(action: string, reason: string): never {
    const error = new AbortedError(`Refused to ${action}: ${reason}.`);
    this.#refusals.abort(error);
    throw error;
  }
}

export function guarded(
  guard: WriteGuard,
  { apiUrl, graphqlUrl }: { apiUrl: string; graphqlUrl: string },
  next: Send,
): Send {
  return async (request) => {
    if (!isWrite(request)) return next(request);
    if (isGraphql(request) && request.url.href === new URL(graphqlUrl).href) {
      guard.checkMutation(request);
    } else {
      const route = restPathOf(request, apiUrl);
      guard.checkRest(request, route && decodeURIComponent(route));
    }
    return next(request);
  };
}

/** The lease can be lost while a write waits for its turn, or for a rate limit to lift. */
export function unlessRevoked(guard: WriteGuard, next: Send): Send {
  return async (request) => {
    if (isWrite(request)) guard.checkNotRevoked(`send ${request.method} ${request.url.pathname}`);
    return next(request);
  };
}

/** `path` is what follows the repository in a REST route. */
function rewritesBranch(branch: string, request: HttpRequest, path: string): boolean {
  const sent = sentWith(request);
  const deletes = request.method === 'DELETE';
  if (path === '') return deletes || 'default_branch' in sent;
  const [, ref] = /^\/git\/refs\/(.+)$/s.exec(path) ?? [];
  if (ref) return namesBranch(ref, branch) && (deletes || Boolean(sent.force));
  return path === `/branches/${branch}/rename`;
}

function namesBranch(ref: string, branch: string): boolean {
  return [branch, `heads/${branch}`, `refs/heads/${branch}`, 'HEAD'].includes(ref);
}
