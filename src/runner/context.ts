import type { GitHub } from '../github/client.js';
import { JobLists } from '../github/jobs.js';
import { sameName } from '../github/repository-name.js';
import type { ExpectedDuration } from '../model/history.js';
import type { Host, Progress } from '../model/host.js';
import type { Plan } from '../model/plan.js';
import type { CompilerInfo, TestResult } from '../model/results.js';
import type { RunSettings } from '../model/settings.js';
import { Budget } from '../outputs/live/budget.js';
import type { Bystander } from '../plan/bystanders.js';
import type { PlanOptions } from '../plan/options.js';
import type { Compiler } from '../sandbox/compiler/types.js';
import type { Clone } from '../sandbox/git/clone.js';
import type { Preflight } from '../sandbox/preflight/preflight.js';
import type { Remotes } from '../sandbox/preflight/relation.js';
import type { Workspace } from '../sandbox/publish/workspace.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { WorkflowToggles } from '../sandbox/workflow-toggles.js';
import { readTolerantly } from '../suite/files.js';
import type { Compiled, Lock } from '../suite/lock.js';
import type { Suite } from '../suite/suite.js';
import type { Clock } from '../util/clock.js';
import { memoized } from '../util/memoized.js';
import { Keeper } from './keep/keeper.js';
import type { ResultsRecorder } from './recorder.js';
import { RunWatcher } from './runs/watcher.js';
import { WorkflowQuota } from './workflow-quota.js';

/** What a run is given. */
export interface RunInputs {
  settings: RunSettings;
  suite: Suite;
  sandbox: Sandbox;
  recorder: ResultsRecorder;
  planOptions: PlanOptions;
  /** How long each test's runs usually take, if the history knows the test. */
  expected: ReadonlyMap<string, ExpectedDuration>;
  /** Absent where the sandbox is known to be a separate repository. */
  remotes?: Remotes;
  /** Returns nothing if the committed locks are to be used. */
  obtainCompiler: () => Promise<Compiler | undefined>;
  /** Offline: gets gh-aw's own handlers for these locks, and says where they are from. */
  chooseHandlers?: (locks: Lock[], compiler?: CompilerInfo) => Promise<string[]>;
  /** Aborts the host's signal, and so cancels the run. */
  abort: (error: Error) => void;
  /** What the offline GitHub has to say about a workflow run. */
  describeRun?: (
    runId: number,
  ) => Pick<TestResult, 'handlers' | 'notes'> & { startupError?: string };
}

/** What the phases add, in this order. Each is absent until its phase has run. */
interface PhaseResults {
  preflight: Preflight;
  /** The token's user. An App's token has none. */
  actor?: string;
  compiler?: Compiler;
  workspace: Workspace;
  compiled: Compiled;
  /** What the stand-in compiler says that it did not check, by workflow. */
  unchecked?: Map<string, string[]>;
  /** The tests that have not been refused so far. */
  plans: Plan[];
  toggles: WorkflowToggles;
  /** The workflows of others that stay enabled. */
  bystanders: Bystander[];
  published: { branch: string; commit: string };
}

/** One run of a suite: what its phases and all its tests share. */
export interface RunContext extends RunInputs, PhaseResults {
  host: Host;
  github: GitHub;
  clock: Clock;
  signal: AbortSignal;
  progress: Progress;
  watcher: RunWatcher;
  jobLists: JobLists;
  workflowQuota: WorkflowQuota;
  /** The sandbox's holds the published commit. Any other is empty at first. */
  cloneOf: (repository: string) => Promise<Clone>;
  /** Once it is exhausted, no more tests are triggered. Those in flight go on. */
  budget: Budget;
  /** Present with `--keep`. */
  keeper?: Keeper;
}

export function createRunContext(inputs: RunInputs): RunContext {
  const { settings, sandbox } = inputs;
  const { host, github, name } = sandbox;
  const { clock, signal, progress } = host;
  const jobLists = new JobLists(github, name, (file) =>
    readTolerantly(run.workspace.clone.directory, file),
  );
  const run = {
    ...inputs,
    host,
    github,
    clock,
    signal,
    progress,
    watcher: new RunWatcher(github, clock, signal, name),
    jobLists,
    workflowQuota: new WorkflowQuota(host),
    cloneOf: memoized(async (repository): Promise<Clone> =>
      sameName(repository, name) ? run.workspace.clone : sandbox.clone(repository),
    ),
    budget: new Budget(github, jobLists, settings.maxCostUsd),
    keeper: settings.keep ? new Keeper(settings, inputs.suite, sandbox) : undefined,
  } satisfies Omit<RunContext, keyof PhaseResults> as RunContext;
  return run;
}
