import type { Octokit } from '../util/octokit.js';

type Variables = Record<string, unknown>;

/** The only GitHub client. Every request passes the write guard, retries, pacing and ETags. */
export interface GitHub {
  rest: Octokit['rest'];
  paginate: Octokit['paginate'];
  /** For routes that Octokit has no method for. */
  request: Octokit['request'];
  query<T>(document: string, variables: Variables): Promise<T>;
  /** `repository` is where the mutation writes, or the name of the project that it changes. */
  mutate<T>(repository: string, document: string, variables: Variables): Promise<T>;
  /** The token is sent only to the API's own origin. */
  download(url: string, accept?: string): Promise<Uint8Array>;
  /** GitHub's clock as of its last reply. Ours is never compared with GitHub's timestamps. */
  time(): number;
  /** The same client with another abort signal, so that cleanup can go on after a cancellation. */
  withSignal(signal: AbortSignal): GitHub;
}
