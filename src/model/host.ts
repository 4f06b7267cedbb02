import type { Clock } from '../util/clock.js';
import type { AdoptGroup, Environment } from '../util/exec.js';
import type { ToolCache } from '../util/tool-cache.js';
import type { TestResult } from './results.js';

/** What the CLI or the action gives a command: everything that would otherwise come from the process. */
export interface Host {
  clock: Clock;
  /** Aborts on SIGINT or SIGTERM, with an `AbortedError` as its reason. */
  signal: AbortSignal;
  progress: Progress;
  /** Asks the user a yes-or-no question. Absent where nobody could answer. */
  confirm?: (question: string) => Promise<boolean>;
  /** For child processes. */
  env: Environment;
  github: { apiUrl: string; graphqlUrl: string; serverUrl: string };
  /** The Actions job that we run in, if any. */
  job?: JobContext;
  platform: { os: string; arch: string; node: string };
  /** This machine's processes, by their ids. */
  processes?: {
    own: number;
    isRunning: (id: number) => boolean;
    adoptGroup: AdoptGroup;
  };
  tempDirectory: string;
  toolCache: ToolCache;
  /** The command line of the child process that hosts gh-aw's own handlers. */
  runtimeHost: readonly string[];
}

export interface JobContext {
  repository: string;
  eventName: string;
  /** The event, as JSON. */
  payload?: string;
  /** The branch that it runs for. Absent for a tag, and for anything about a pull request. */
  branch?: string;
  /** The commit that the event names. */
  sha?: string;
  /** Such as `.github/workflows/nightly.yml`. */
  workflowPath: string;
  runId: number;
  runUrl: string;
}

export interface Progress {
  /** A step of the run as a whole, such as "Compiling 12 workflows". */
  phase: (text: string) => void;
  detail: (text: string) => void;
  warn: (text: string) => void;
  selected: (names: readonly string[]) => void;
  /** What a running test is doing now. */
  stage: (name: string, text: string) => void;
  finished: (result: TestResult) => void;
}
