/**
 * Simulates the steps of a job that Actions has scheduled. Simulated time stands still meanwhile,
 * so it must not sleep on the clock.
 */
export type JobSimulator = (job: Job) => Promise<JobOutcome>;

export interface Job {
  /** The job's key in its workflow file. */
  key: string;
  /** The stem of the file that defines the job: the worker's, in a called workflow. */
  workflow: string;
  /** That file's text. */
  source: string;
  /**
   * Expressions are evaluated, and the job's and the workflow's `env` merged in. A step is left
   * out if its `if:` is false whatever the steps before it put out.
   */
  steps: Step[];
  /** The steps of any job in that file, with their expressions as they are written. */
  writtenSteps(key: string): readonly Pick<Step, 'id' | 'with' | 'env'>[];
  needs: Record<string, { result: string; outputs: Record<string, string> }>;
  /** The inputs of the dispatch or of the call. */
  inputs: Record<string, unknown>;
  /** True in a workflow that another one called. */
  called: boolean;
  run: RunFacts;
  artifacts: ArtifactStore;
  /** Evaluates the `${{ }}` in a text as this job would. */
  interpolate(text: string): string;
  log(line: string): void;
  /** Adds a sentence to the run's description. */
  note(sentence: string): void;
  handledBy(type: string, handler: 'built-in' | 'runtime'): void;
}

export interface Step {
  id?: string;
  name: string;
  uses?: string;
  run?: string;
  with: Record<string, string>;
  env: Record<string, string>;
}

export interface RunFacts {
  id: number;
  url: string;
  repository: string;
  /** The stem, path and `name:` of the workflow that the run belongs to. */
  workflow: { stem: string; path: string; name: string };
  eventName: string;
  event: Record<string, unknown>;
  actor: string;
  ref: string;
  sha: string;
  apiUrl: string;
  /** The base of links. It need not resolve: git remotes are under `apiUrl`. */
  serverUrl: string;
  /** The run's GITHUB_TOKEN. */
  token: string;
}

export type ArtifactFiles = Record<string, string | Uint8Array>;

export interface ArtifactStore {
  /** Throws if the run already has an artifact of that name. */
  upload(name: string, files: ArtifactFiles): void;
  download(name: string): Record<string, Uint8Array> | undefined;
}

export interface JobOutcome {
  conclusion: 'success' | 'failure';
  outputs: JobOutputs;
  /** The name of the step that failed. */
  failedStep?: string;
}

export type JobOutputs = Record<string, string>;
