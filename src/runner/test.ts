import { runsSince, type Run } from '../github/runs.js';
import { contextOf } from '../plan/context.js';
import type { Plan } from '../plan/plan.js';
import type { Leftover, TestResult } from '../report/results.js';
import { takeBaseline } from '../sandbox/baseline.js';
import { undoAll } from '../sandbox/cleanup.js';
import type { Fixtures, Workshop } from '../sandbox/fixtures.js';
import type { Entry } from '../sandbox/journal.js';
import type { Undo } from '../sandbox/undo.js';
import { ROUTER_FILE } from '../suite/lock.js';
import { MINUTE, SECOND } from '../support/clock.js';
import { AbortedError, messageOf } from '../support/errors.js';
import { pollUntil } from '../support/poll.js';
import { awaitRun, isCandidate, START_TIMEOUT, type Sought, type Waiting } from './await-run.js';
import { TestFailure } from './failure.js';
import { CLOCK_SLACK, fire, makeFixtures, type Fired } from './fire.js';
import { follow, type Performance } from './follow.js';
import type { Session } from './session.js';
import { undoOf } from './undo.js';
import { verdictOf, type Verdict } from './verdict.js';
import { verify } from './verify.js';

const EVENT_DELAY = 5 * SECOND;

export type Outcome = Verdict & Pick<TestResult, 'runs'>;

/** The files that must be switched on for a plan's trigger to reach its workflows. */
export function workflowFilesOf({ scripts, trigger }: Plan): string[] {
  return [...scripts.map(({ file }) => file), ...(trigger.routed ? [ROUTER_FILE] : [])];
}

/** One test, from its fixtures to its cleanup. */
export class TestRun {
  readonly #session: Session;
  readonly #plan: Plan;
  /** The first stands for all that the test makes. */
  readonly #entries: Entry[];
  readonly #switchedOn: string[] = [];
  readonly #runs = new Map<number, Run>();
  #sought?: Sought;

  constructor(session: Session, plan: Plan, entry: Entry) {
    this.#session = session;
    this.#plan = plan;
    this.#entries = [entry];
  }

  /** `onAbort` is told of an error that must stop the other tests too. */
  async execute(onAbort: (error: AbortedError) => void): Promise<Outcome> {
    const { signal } = this.#session;
    const verdict = await this.#perform().catch((error: unknown): Verdict => {
      if (error instanceof AbortedError) onAbort(error);
      if (signal.aborted) {
        return { status: 'aborted', message: messageOf(signal.reason), checks: [] };
      }
      const cause = error instanceof TestFailure ? error.cause : 'infrastructure';
      return { status: 'failed', cause, message: messageOf(error), checks: [] };
    });
    const runs = [...this.#runs.values()].map(({ id, url, workflow }) => ({ id, url, workflow }));
    return { ...verdict, runs };
  }

  /** What fails here stays in the journal, and is tried again at the end. */
  async cleanUp(): Promise<Leftover[]> {
    const { cleaner, progress } = this.#session;
    progress.stage(this.#plan.name, 'cleaning up');
    await Promise.allSettled([this.#awaitListing()]);
    await this.#switchOff();
    return undoAll(cleaner, this.#entries);
  }

  async #perform(): Promise<Verdict> {
    const session = this.#session;
    const plan = this.#plan;
    const { github, cleaner, switchboard, progress, actor } = session;

    progress.stage(plan.name, 'making fixtures');
    const baseline = await takeBaseline(github, plan, session.published.branch);
    this.#entries[0] = cleaner.journal.add(
      undoOf(plan, actor, github.time() - CLOCK_SLACK, baseline),
      this.#entries[0]?.id,
    );
    const workshop = this.#workshop();
    await makeFixtures(workshop, plan);
    // GitHub delivers events with a delay, and those of the fixtures must find the workflow off.
    if (workshop.fixtures.items.length > 0) await session.clock.sleep(EVENT_DELAY, session.signal);
    for (const file of workflowFilesOf(plan)) {
      this.#switchedOn.push(file);
      await switchboard.switchOn(file);
    }

    const fired = await fire(workshop, plan, session);
    this.#sought = fired.sought;
    progress.stage(plan.name, 'waiting for its run');
    const performances = await this.#awaitRuns(fired, workshop.fixtures);

    await this.#switchOff();

    progress.stage(plan.name, 'reading back');
    const repositories = await Promise.all(
      Object.keys(plan.raises).map((name) => cleaner.sandboxes.admit(name)),
    );
    const setting = {
      github,
      repositories,
      fixtures: workshop.fixtures,
      baseline,
      undoLater: workshop.undoLater,
    };
    return verdictOf(await verify(session, plan, performances, setting));
  }

  async #awaitRuns({ sought, inputs }: Fired, fixtures: Fixtures): Promise<Performance[]> {
    const session = this.#session;
    const plan = this.#plan;
    const { github, watcher, clock, timeout, progress, actor } = session;
    const waiting: Waiting = {
      github,
      watcher,
      clock,
      timeout,
      onSeen: (run) => {
        if (!this.#runs.has(run.id)) progress.stage(plan.name, `running: ${run.url}`);
        this.#runs.set(run.id, run);
      },
    };
    const finished = await awaitRun(sought, waiting);
    if (!finished) {
      const hint = plan.trigger.routed
        ? ` See the runs of ${ROUTER_FILE}.`
        : " See the repository's Actions settings and policies.";
      throw new TestFailure(
        'not-started',
        `No run appeared within ${Math.min(START_TIMEOUT, timeout) / MINUTE} minutes of the ${plan.trigger.event} event.${hint}`,
      );
    }
    // What was seen before may have been somebody else's run, on its way to being turned down.
    this.#runs.clear();

    const item = fixtures.triggering?.item;
    const context = contextOf(sought.script, {
      repository: plan.repository,
      actor,
      variables: plan.variables,
      trigger: plan.trigger,
      inputs,
      item: item && { ...item, draft: item.pull?.draft, branch: item.pull?.head },
      post: fixtures.triggeringPost,
      releaseTag: plan.trigger.on === 'release' ? plan.releases[0]?.tag : undefined,
      run: finished.run,
    });
    const performances: Performance[] = [];
    await follow(
      { session, plan, waiting, performances },
      { ...finished, script: sought.script, context },
    );
    return performances;
  }

  #workshop(): Workshop {
    const { github, colleague, clock, signal, cleaner, sandbox, published } = this.#session;
    return {
      github,
      colleague,
      clock,
      signal,
      tag: this.#plan.tag,
      fixtures: { items: [], releases: [], posts: new Set() },
      repository: (name) => cleaner.sandboxes.admit(name),
      baseOf: (repository) =>
        repository === sandbox ? published.branch : repository.defaultBranch,
      undoLater: (undo: Undo) => {
        const isKnown = this.#entries.some(
          (entry) => JSON.stringify(entry.undo) === JSON.stringify(undo),
        );
        if (!isKnown) this.#entries.push(cleaner.journal.add(undo));
      },
    };
  }

  /** A run that was triggered just before a cancellation must show up before it can be stopped. */
  async #awaitListing(): Promise<void> {
    const sought = this.#sought;
    const { cleaner, clock, signal } = this.#session;
    if (!sought || !signal.aborted || this.#runs.size > 0) return;
    await pollUntil(
      () => runsSince(cleaner.github, this.#plan.repository, sought.script.file, sought.since),
      (runs) => runs.some((run) => isCandidate(run, sought) && run.conclusion !== 'skipped'),
      { clock, every: 5 * SECOND, atMost: 2 * MINUTE },
    );
  }

  /** The journal restores every workflow at the end, and reports those that it cannot. */
  async #switchOff(): Promise<void> {
    const { switchboard, cleaner } = this.#session;
    await Promise.allSettled(
      this.#switchedOn.splice(0).map((file) => switchboard.switchOff(cleaner.github, file)),
    );
  }
}
