import type { Artifact } from '../github/artifacts.js';
import { runsSince, type Run } from '../github/runs.js';
import type { Snapshot } from '../github/snapshot.js';
import { CLOCK_SLACK, EVENT_DELAY } from '../github/time.js';
import type { Baseline, Fixture } from '../model/fixtures.js';
import type { Plan, PlannedStep, PlannedWorkflow } from '../model/plan.js';
import type { ItemFixture, Resources } from '../model/resources.js';
import type { Leftover } from '../model/results.js';
import type { Undo } from '../model/undo.js';
import { withLabel } from '../plan/steps/describe.js';
import { workflowFilesOf } from '../plan/workflows.js';
import { takeBaseline, undoOf } from '../sandbox/baseline.js';
import { undoAll } from '../sandbox/cleanup/undo.js';
import type { FixtureFactory } from '../sandbox/fixtures/factory.js';
import type { Entry } from '../sandbox/journal.js';
import { Variables } from '../suite/scenario/steps/variables.js';
import { millisecondsOf, MINUTE, SECOND } from '../util/clock.js';
import { pollUntil } from '../util/poll.js';
import type { JoinBatch, ReadBackBatch } from './checks/batcher.js';
import type { Reader } from './checks/read-back.js';
import type { RunContext } from './context.js';
import { OverBudget } from './failure.js';
import type { Slot } from './pool.js';
import { onceKnown, runningTimeout } from './runs/deadlines.js';
import { isCandidate, type WantedRun } from './runs/wanted-run.js';

/** What the scheduler gives a test. */
export interface TestSetup {
  plan: Plan;
  /** The journal entry that undoes everything the test makes. */
  entry: Entry;
  slot: Slot;
  joinBatch: JoinBatch;
  /** The fixtures' branches that were pushed before the tests began. */
  pushedAhead: Set<string>;
}

/** An item that later steps can refer to. */
export interface NamedItem {
  fixture: Fixture;
  /** A run or a command may have changed it since we last read or wrote it. */
  isStale: boolean;
  /** What a step made it from, until a run may have changed that. */
  origin?: { spec: ItemFixture; tag: string };
}

/** One attempt at a test: what its steps share, and what it has to give back at the end. */
export class TestContext {
  readonly runContext: RunContext;
  readonly plan: Plan;
  /** By their names, oldest first. */
  readonly items = new Map<string, NamedItem>();
  variables = new Variables({});
  /** Makes, and remembers, the fixtures of the current step. */
  factory: FixtureFactory;
  readonly #setup: TestSetup;
  /** The first undoes everything that the test makes. */
  readonly #entries: Entry[];
  readonly #enabled: string[] = [];
  readonly #runs = new Map<number, Run>();
  /** As it was before the first step. */
  #baseline: Baseline = { branches: [], checkRuns: new Set() };
  #isBaselineStale = false;
  #step?: PlannedStep;
  #wanted?: WantedRun;
  #batch?: ReadBackBatch;
  /** On GitHub's clock. */
  #began = 0;

  constructor(runContext: RunContext, setup: TestSetup) {
    const { github, sandbox, published } = runContext;
    this.runContext = runContext;
    this.plan = setup.plan;
    this.#setup = setup;
    this.#entries = [setup.entry];
    this.factory = {
      sandbox,
      github,
      tag: setup.plan.tag,
      branch: published.branch,
      fixtures: { items: [], releases: [], posts: new Set() },
      pushedAhead: setup.pushedAhead,
      undoLater: (undo) => this.#undoLater(undo),
    };
  }

  get runs(): Run[] {
    return [...this.#runs.values()];
  }

  get pendingUndos(): Entry[] {
    const pending = new Set(this.runContext.sandbox.journal.pending().map(({ id }) => id));
    return this.#entries.filter(({ id }) => pending.has(id));
  }

  get reader(): Reader {
    const { github, clock, signal, settings } = this.runContext;
    const { undoLater } = this.factory;
    const shared = (): Snapshot | undefined => this.#freshBatch()?.snapshot;
    const { lenientModel, offline: rehearsal } = settings;
    const { trackers } = this.runContext.sandbox;
    return { github, trackers, clock, signal, lenientModel, rehearsal, undoLater, shared };
  }

  /** Records what is there already. It comes before anything is made. */
  async begin(): Promise<void> {
    const { github, sandbox, published, actor } = this.runContext;
    // An earlier attempt may have failed to disable them.
    for (const file of workflowFilesOf(this.plan)) await this.#catchUp(file);
    this.#baseline = await takeBaseline(github, this.plan, published.branch);
    this.#began = github.time() - CLOCK_SLACK;
    const undo = undoOf(this.plan, actor, this.#began, this.#baseline);
    this.#entries[0] = sandbox.journal.add(undo, this.#entries[0]?.id);
  }

  async beginStep(step: PlannedStep): Promise<void> {
    const previous = this.#step;
    // Only an event that starts no run changes nothing but what we have recorded ourselves.
    if (previous && (previous.await || previous.operation.kind !== 'trigger')) {
      this.#isBaselineStale = true;
      for (const item of this.items.values()) item.isStale = true;
    }
    const { posts } = this.factory.fixtures;
    this.factory = { ...this.factory, tag: step.tag, fixtures: { items: [], releases: [], posts } };
    this.#step = step;
    this.#batch = undefined;
    await this.disableWorkflows();
  }

  /** What is there before a step's runs, so that they get no credit for an earlier step. */
  async baselineFor(resources: Resources): Promise<Baseline> {
    const { github, published } = this.runContext;
    if (this.#isBaselineStale) {
      return takeBaseline(github, { ...this.plan, ...resources }, published.branch);
    }
    const branches = this.#baseline.branches.filter(({ repository, name }) =>
      resources.branches.some((one) => one.repository === repository && one.name === name),
    );
    return { ...this.#baseline, branches };
  }

  report(stage: string): void {
    const heading = this.#step?.await ?? this.#step ?? {};
    this.runContext.progress.stage(this.plan.name, withLabel(heading, stage));
  }

  /** How long a run of this workflow may spend running. */
  timeoutOf(workflow: PlannedWorkflow): number {
    const { timeout } = this.#step?.await ?? {};
    const { timeoutMinutes } = this.runContext.settings;
    if (timeout) return millisecondsOf(timeout);
    return timeoutMinutes ? timeoutMinutes * MINUTE : runningTimeout(workflow, this.plan.workflows);
  }

  /** Says which run a trigger has started, so that cleanup waits until it can be stopped. */
  expectRun(wanted: WantedRun): void {
    this.#wanted = wanted;
  }

  addRun(run: Run): void {
    if (!this.#runs.has(run.id)) {
      this.runContext.progress.stage(this.plan.name, `running: ${run.url}`);
    }
    this.#runs.set(run.id, run);
  }

  /** For a run that has turned out to be somebody else's. */
  dropRun(run: Run): void {
    this.#runs.delete(run.id);
  }

  /** Cleanup leaves the items and runs of other users alone, unless it is told of them. */
  async cleanUpAfter(login: string, since: number): Promise<void> {
    const undo = undoOf(this.plan, login, since, this.#baseline);
    this.#undoLater({ ...undo, fixtureBranches: [], releases: [] });
    await this.runContext.sandbox.leases.saveJournal();
  }

  /** Waits for a slot first. */
  async enableWorkflows(files: string[]): Promise<void> {
    const { clock, signal, toggles, budget } = this.runContext;
    // GitHub delivers events with a delay, and those of the fixtures must find the workflow disabled.
    if (this.factory.fixtures.items.length > 0) await clock.sleep(EVENT_DELAY, signal);
    await this.#setup.slot.take();
    const overspent = budget.whyExhausted();
    if (overspent !== undefined) throw new OverBudget(overspent);
    for (const file of files) {
      this.#enabled.push(file);
      if (!(await toggles.acquire(file))) await this.#catchUp(file);
    }
  }

  /** Frees the slot. The journal restores every workflow at the end, and reports those that it cannot. */
  async disableWorkflows(): Promise<void> {
    const { toggles, sandbox } = this.runContext;
    this.#setup.slot.release();
    await Promise.allSettled(
      this.#enabled.splice(0).map((file) => toggles.release(sandbox.cleanupGitHub, file)),
    );
  }

  /**
   * Frees the slot, and waits for other tests to be read back with. All its runs must have ended.
   * Gives the artifacts of `unread` that the batch has listed.
   */
  async joinBatch(unread?: Run): Promise<Artifact[]> {
    this.#batch = await this.#setup.joinBatch({
      disabled: this.disableWorkflows(),
      slot: this.#setup.slot,
      since: this.#began,
      files: this.plan.workflows.map(({ file }) => file),
      runId: unread?.id,
    });
    return this.#batch?.artifacts ?? [];
  }

  /** What fails here stays in the journal, and is tried again at the end. */
  async cleanUp(): Promise<Leftover[]> {
    const { sandbox, progress } = this.runContext;
    progress.stage(this.plan.name, 'cleaning up');
    await Promise.allSettled([this.#awaitListing()]);
    // Other tests' events have started runs that will be skipped, which is cheaper than cancelling.
    const listed = [...(this.#freshBatch()?.runs.values() ?? [])].flat();
    const isWaiting = listed.some(({ status }) => status === 'queued');
    await Promise.allSettled([isWaiting ? this.joinBatch() : this.disableWorkflows()]);
    const leftovers = await undoAll(sandbox, this.pendingUndos, this.#freshBatch());
    for (const { what, reason } of leftovers) {
      progress.detail(`Could not yet clean up ${what}: ${reason}`);
    }
    return leftovers;
  }

  #freshBatch(): ReadBackBatch | undefined {
    return this.#batch?.isFresh() && !this.runContext.signal.aborted ? this.#batch : undefined;
  }

  async #catchUp(file: string): Promise<void> {
    await onceKnown(this.runContext, file, () => this.runContext.toggles.retry(file));
  }

  #undoLater(undo: Undo): void {
    const isKnown = this.#entries.some(
      (entry) => JSON.stringify(entry.undo) === JSON.stringify(undo),
    );
    if (!isKnown) this.#entries.push(this.runContext.sandbox.journal.add(undo));
  }

  /** A run that was triggered just before a cancellation must be listed before it can be stopped. */
  async #awaitListing(): Promise<void> {
    const wanted = this.#wanted;
    const { sandbox, clock, signal } = this.runContext;
    if (!wanted || !signal.aborted || this.runs.some((run) => isCandidate(run, wanted))) return;
    await pollUntil(
      () => runsSince(sandbox.cleanupGitHub, sandbox.name, wanted.workflow.file, wanted.since),
      (runs) => runs.some((run) => isCandidate(run, wanted) && run.conclusion !== 'skipped'),
      { clock, every: 5 * SECOND, atMost: 2 * MINUTE },
    );
  }
}
