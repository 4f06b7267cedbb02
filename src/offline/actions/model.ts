import type { Repository, WebhookEvent } from '../world/model.js';
import type { World } from '../world/world.js';
import type { Cancellation } from './cancellation.js';
import type { ConcurrencyGroups } from './concurrency.js';
import type { Inputs } from './inputs.js';
import type { RunnerPool } from './runner-pool.js';
import type { WorkflowFile } from './workflow-file.js';
import type { Workflow, Workflows } from './workflows.js';

export type Status = 'queued' | 'pending' | 'waiting' | 'in_progress' | 'completed';
export type Result = 'success' | 'failure' | 'cancelled' | 'skipped';
export type Conclusion = Result | 'startup_failure' | 'action_required';

/** What Actions keeps for one repository. Lists are oldest first. */
export interface RepoActions {
  world: World;
  repo: Repository;
  workflows: Workflows;
  groups: ConcurrencyGroups;
  /** The whole account's. */
  runners: RunnerPool;
  runs: Run[];
  artifacts: Artifact[];
  caches: Cache[];
}

/** The event that started a run. */
export interface Trigger extends WebhookEvent {
  inputs?: Inputs;
  /** How many `workflow_run` events led here. */
  chain?: number;
}

/** The branch and commit that a run is listed under. A pull request's run checks out another. */
export interface Head {
  branch: string;
  sha: string;
  baseBranch?: string;
}

interface RunState {
  since: number;
  status: Status;
  conclusion?: Conclusion;
}

export interface Run {
  id: number;
  number: number;
  checkSuiteId: number;
  actions: RepoActions;
  workflow: Workflow;
  file: WorkflowFile;
  trigger: Trigger;
  head: Head;
  name: string;
  title: string;
  createdAt: number;
  listedAt: number;
  state: RunState;
  /** Earlier states, from which the lagging search index answers. */
  history: RunState[];
  jobs: JobRecord[];
  cancellation: Cancellation;
  description: RunDescription;
}

export interface JobRecord {
  id: number;
  run: Run;
  /** Its id in the workflow's file, which GitHub never reports. */
  key: string;
  name: string;
  labels: string[];
  status: Status;
  conclusion?: Result;
  createdAt: number;
  startedAt?: number;
  completedAt?: number;
  steps: StepRecord[];
  log: string[];
  /** Why it failed. */
  error?: string;
}

export interface StepRecord {
  name: string;
  conclusion?: Result;
}

export interface JobResult {
  result: Result;
  outputs: Record<string, string>;
}

export function addNote(run: Run, sentence: string): void {
  const { notes } = run.description;
  if (!notes.includes(sentence)) notes.push(sentence);
}

export function isFinished(run: Run): boolean {
  return run.state.status === 'completed';
}

export function listedRuns({ world, runs }: RepoActions): Run[] {
  const now = world.clock.now();
  return runs.filter(({ listedAt }) => listedAt <= now);
}

export interface Archive {
  bytes: Uint8Array;
  contentType: string;
  digest: string;
}

export interface Cache {
  id: number;
  key: string;
  ref: string;
  createdAt: number;
}

export interface Artifact {
  id: number;
  name: string;
  createdAt: number;
  expiresAt: number;
  archive(): Archive;
  /** Absent when a client outside any run uploaded it. */
  run?: Run;
  /** Absent when it came through the artifact service. */
  files?: Record<string, Uint8Array>;
}

export interface RunDescription {
  /** Which handler processed each type, by its tool name. */
  handlers: { type: string; handler: 'built-in' | 'runtime' }[];
  /** Sentences, such as that a custom step was not executed. */
  notes: string[];
  /** Why it ended as `startup_failure`, which GitHub shows only on the run's page. */
  startupError?: string;
}
