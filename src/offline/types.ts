import type { Clock } from '../util/clock.js';
import type { Environment } from '../util/exec.js';
import type { RunDescription } from './actions/model.js';
import type { RepositoryState } from './inspect.js';
import type { GhAwChange } from './upstream.js';

export interface OfflineOptions {
  clock: Clock;
  /** The suite's checkout, read for the prerequisites that it names and never written. */
  directory: string;
  /** The sandbox's name, as `owner/repo`. */
  repository: string;
  faults: readonly string[];
  /** A secret that is not set although the suite names it, since the run will lend it. */
  lentSecret?: string;
  /** For the world's own child processes, which need `PATH` to find git. */
  env: Environment;
  /** The Node.js executable that runs the stand-in compiler. */
  node: string;
  tempDirectory: string;
  /** By default a free one. */
  port?: number;
  /** gh-aw's own handlers, in place of the built-in ones. */
  runtime?: RuntimeOptions;
  /** Sees every exchange, whoever made it. Only those with the API have a `requestBody`. */
  onExchange?: (exchange: ServedExchange) => void;
}

export interface RuntimeOptions {
  directory: string;
  /** The command line of the child process that hosts them. */
  host: readonly string[];
  /**
   * Whether built-in code takes over from a script that needs what a rehearsal lacks. Not when gh-aw
   * is under test: a call that GitHub would refuse too looks just the same.
   */
  fallsBack?: boolean;
  /** How long one step may take, in real milliseconds. By default two minutes. */
  timeout?: number;
}

export interface ServedExchange {
  /** `user` holds the token in {@link OfflineGitHub}; `workflow` holds a run's token or a secret. */
  caller: 'user' | 'workflow' | 'anonymous';
  method: string;
  /** With the query, without the origin. */
  path: string;
  requestBody: unknown;
  status: number;
  contentType: string;
  responseBody: unknown;
}

export interface OfflineGitHub {
  apiUrl: string;
  graphqlUrl: string;
  serverUrl: string;
  /** The personal access token of a user who administers every repository. */
  token: string;
  /** A GITHUB_TOKEN with every permission in the sandbox, as the job that runs the tests has. */
  jobToken: string;
  /** The token of a user who may only read, and only if a scenario acts as an outsider. */
  outsiderToken: string;
  /** Variables that point Octokit and the Actions toolkit here. `gh` also needs `configureGh`. */
  env: Environment;
  /** From now on, these handlers run for each lock that has a step with this `uses:`. */
  hostRuntime(setupAction: string, runtime: RuntimeOptions): void;
  /** What was simulated in a run, which GitHub's API has no place for. */
  describeRun(runId: number): RunDescription;
  /** Commits to gh-aw's `main`, which ends or brings back the fault `broken-on-main`. Gives the SHA. */
  moveGhAwMain(state: 'broken' | 'fixed'): string;
  /** Commits a change of the compiler to gh-aw's `main`. Gives the SHA. */
  commitToGhAw(change: GhAwChange): string;
  /** The world's own state, for tests that must not rely on the API. */
  inspect(): Promise<RepositoryState[]>;
  close(): Promise<void>;
}
