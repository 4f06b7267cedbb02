import { messageOf } from '../../util/errors.js';
import type { FaultName } from '../faults.js';
import { stemOf } from '../paths.js';
import type { Repository, WebhookEvent } from '../world/model.js';
import type { World } from '../world/world.js';
import { Cancellation } from './cancellation.js';
import { defaultTitleOf, headOf, type Head } from './head.js';
import type { Inputs } from './inputs.js';
import type { JobOutputs, JobSimulator } from './job.js';
import type { Queue } from './queue.js';
import { LISTING_DELAY, SLOW_LISTING_DELAY } from './timing.js';
import { nameOf, type GraphJob, type WorkflowFile } from './workflow-file.js';
import type { Workflow, Workflows } from './workflows.js';

export type Status = 'queued' | 'pending' | 'waiting' | 'in_progress' | 'completed';
export type Result = 'success' | 'failure' | 'cancelled' | 'skipped';
export type Conclusion = Result | 'startup_failure' | 'action_required';

/** What Actions keeps for one repository. Lists are oldest first. */
export interface RepoActions {
  world: World;
  repo: Repository;
  workflows: Workflows;
  /** The concurrency group of a name. */
  groups: (name: string) => Queue;
  /** The whole account's. */
  runners: Queue;
  simulate: JobSimulator;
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

interface RunState {
  since: number;
  status: Status;
  conclusion?: Conclusion;
}

export class Run {
  readonly id: number;
  readonly number: number;
  readonly checkSuiteId: number;
  readonly workflow: Workflow;
  readonly head: Head;
  readonly createdAt: number;
  readonly listedAt: number;
  name: string;
  title: string;
  state: RunState;
  /** Earlier states, from which the lagging search index answers. */
  readonly history: RunState[] = [];
  readonly jobs: JobRecord[] = [];
  readonly cancellation = new Cancellation();
  readonly description: RunDescription = { handlers: [], notes: [] };

  constructor(
    readonly actions: RepoActions,
    readonly file: WorkflowFile,
    readonly trigger: Trigger,
  ) {
    const { ids, clock } = actions.world;
    this.workflow = actions.workflows.registerNow(file);
    this.id = ids.next();
    this.number = ++this.workflow.lastRunNumber;
    this.checkSuiteId = ids.next();
    this.head = headOf(trigger);
    this.createdAt = clock.now();
    this.listedAt =
      this.createdAt + (this.hasFault('slow-listing') ? SLOW_LISTING_DELAY : LISTING_DELAY);
    this.name = nameOf(file);
    this.title = defaultTitleOf(trigger) ?? this.name;
    this.state = { since: this.createdAt, status: 'queued' };
  }

  get isFinished(): boolean {
    return this.state.status === 'completed';
  }

  /** `file` may be a workflow that this run calls. */
  hasFault(name: FaultName, file = this.file): boolean {
    return this.actions.world.faults.has(name, stemOf(file.path));
  }

  addNote(sentence: string): void {
    const { notes } = this.description;
    if (!notes.includes(sentence)) notes.push(sentence);
  }
}

/** A job as the API lists it. Making one adds it to its run. */
export class JobRecord {
  readonly id: number;
  /** Its id in the workflow's file, which GitHub never reports. */
  readonly key: string;
  readonly name: string;
  readonly labels: string[];
  readonly createdAt: number;
  readonly run: Run;
  status: Status = 'queued';
  conclusion?: Result;
  startedAt?: number;
  completedAt?: number;
  steps: StepRecord[] = [];
  log: string[] = [];
  /** Why it failed. */
  error?: string;

  /** A job that never starts keeps its name unevaluated. */
  constructor({ run, prefix }: { run: Run; prefix: string }, job: GraphJob, name = job.name) {
    this.run = run;
    this.id = run.actions.world.ids.next();
    this.key = prefix + job.key;
    this.name = prefix + (name ?? job.key);
    this.labels = [job['runs-on']].flat().filter((label) => typeof label === 'string');
    this.createdAt = run.actions.world.clock.now();
    run.jobs.push(this);
  }

  write(text: string): void {
    const time = new Date(this.run.actions.world.clock.now()).toISOString().replace('Z', '0000Z');
    this.log.push(...text.split('\n').map((line) => `${time} ${line}\n`));
  }

  reportError(message: string): void {
    this.error = message;
    this.write(`##[error]${message}`);
  }

  complete(result: Result, outputs: JobOutputs = {}): JobResult {
    this.status = 'completed';
    this.conclusion = result;
    this.completedAt = this.run.actions.world.clock.now();
    return { result, outputs };
  }

  fail(error: unknown): JobResult {
    this.reportError(messageOf(error));
    return this.complete('failure');
  }
}

export interface StepRecord {
  name: string;
  conclusion?: Result;
}

export interface JobResult {
  result: Result;
  outputs: Record<string, string>;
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
  /** Only a simulated job's has these. */
  files?: Record<string, Uint8Array>;
  /** Only one that came through the artifact service has these. */
  backendIds?: Record<'workflow_run_backend_id' | 'workflow_job_run_backend_id', string>;
}

export interface RunDescription {
  /** Which handler processed each type, by its tool name. */
  handlers: { type: string; handler: 'built-in' | 'runtime' }[];
  /** Sentences, such as that a custom step was not executed. */
  notes: string[];
  /** Why it ended as `startup_failure`, which GitHub shows only on the run's page. */
  startupError?: string;
}
