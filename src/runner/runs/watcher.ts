import type { GitHub } from '../../github/client.js';
import { RunLists, type RunQuery } from '../../github/run-lists.js';
import type { Run } from '../../github/runs.js';
import { isTransient } from '../../github/status.js';
import { MINUTE, SECOND, type Clock } from '../../util/clock.js';

const INTERVAL = 10 * SECOND;
/** When polls take several requests they are further apart, so a long suite's quota is not spent on them. */
const PER_REQUEST = 5 * SECOND;
/** A run that fails can end long before it is expected to. */
const LONGEST_GAP = 60 * SECOND;
/** A poll waits this long for other runs that are about to end. */
const PATIENCE = 8 * SECOND;
/** A workflow's own list is free while it stays the same, which it mostly does if no event starts it. */
const LEAST_CHANCE_OF_CHANGE = 0.2;
const LONGEST_OUTAGE = 10 * MINUTE;

interface Waiter extends Omit<RunQuery, 'cost'> {
  /** When it wants its answer, on our clock. */
  due: number;
  /** `due` is when its run should have ended, is only a check on it, or is the next of many polls. */
  reason: 'end' | 'check' | 'interval';
  resolve: (runs: Promise<Run[]>) => void;
}

/** The one poller. It polls when runs are expected to end, or else at intervals. */
export class RunWatcher {
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  readonly #lists: RunLists;
  readonly #waiters = new Set<Waiter>();
  readonly #ended = new Set<number>();
  /** For each workflow, how many runs it had when we last looked, and how often that changes. */
  readonly #changes = new Map<string, { count: number; chance: number }>();
  #next?: { at: number; replaced: AbortController };
  #lastProgress = -Infinity;

  constructor(github: GitHub, clock: Clock, signal: AbortSignal, repository: string) {
    this.#clock = clock;
    this.#signal = signal;
    this.#lists = new RunLists(github, repository);
    signal.addEventListener('abort', () => this.#next?.replaced.abort());
  }

  /** When a run was last seen to make progress, on our clock. */
  get lastProgress(): number {
    return this.#lastProgress;
  }

  noteProgress(): void {
    this.#lastProgress = this.#clock.now();
  }

  /** A workflow's runs since a time on GitHub's clock, as of a later poll. `end` is on our clock. */
  async look(file: string, since: number, end = 0): Promise<Run[]> {
    const runs = await this.#ask(file, since, end);
    const { count = runs.length, chance = 0 } = this.#changes.get(file) ?? {};
    this.#changes.set(file, {
      count: runs.length,
      chance: (chance + Number(count !== runs.length)) / 2,
    });
    for (const { id, conclusion } of runs) {
      if (conclusion === undefined || conclusion === 'skipped' || this.#ended.has(id)) continue;
      this.#ended.add(id);
      this.noteProgress();
    }
    return runs;
  }

  async #ask(file: string, since: number, end: number): Promise<Run[]> {
    const deadline = this.#clock.now() + LONGEST_OUTAGE;
    for (;;) {
      this.#signal.throwIfAborted();
      try {
        return await new Promise((resolve) => {
          this.#waiters.add({ file, since, resolve, ...this.#dueOf(end) });
          this.#schedule();
        });
      } catch (error) {
        if (!isTransient(error) || this.#clock.now() >= deadline) throw error;
      }
    }
  }

  #dueOf(end: number): Pick<Waiter, 'due' | 'reason'> {
    const now = this.#clock.now();
    if (end > now + LONGEST_GAP) return { due: now + LONGEST_GAP, reason: 'check' };
    if (end > now) return { due: end, reason: 'end' };
    const other = [...this.#waiters].find(({ reason }) => reason === 'interval');
    const interval = Math.min(LONGEST_GAP, Math.max(INTERVAL, this.#lists.lastCost * PER_REQUEST));
    return { due: other?.due ?? now + interval, reason: 'interval' };
  }

  #schedule(): void {
    const waiters = [...this.#waiters];
    const first = Math.min(...waiters.map(({ due }) => due));
    const soon = waiters.filter(({ due, reason }) => reason === 'end' && due <= first + PATIENCE);
    const at = Math.max(first, ...soon.map(({ due }) => due));
    if (waiters.length === 0 || at === this.#next?.at) return;
    this.#next?.replaced.abort();
    const next = (this.#next = { at, replaced: new AbortController() });
    void this.#clock
      .sleep(Math.max(0, at - this.#clock.now()), next.replaced.signal)
      .catch(() => undefined)
      .then(() => this.#next === next && this.#poll(at));
  }

  /** A check on one run is a check on all. After a cancellation, each request fails at once. */
  #poll(now: number): void {
    this.#next = undefined;
    const isForAll =
      this.#signal.aborted ||
      [...this.#waiters].some(({ due, reason }) => reason === 'check' && due <= now);
    const asked = [...this.#waiters].filter(({ due }) => isForAll || due <= now);
    const answers = this.#lists.runsOfEach(
      asked.map(({ file, since, due, reason }) => {
        const chance = Math.max(LEAST_CHANCE_OF_CHANGE, this.#changes.get(file)?.chance ?? 0);
        return { file, since, cost: reason === 'end' && due <= now ? 1 : chance };
      }),
    );
    for (const [index, waiter] of asked.entries()) {
      this.#waiters.delete(waiter);
      waiter.resolve(answers.then((all) => all[index] ?? []));
    }
    this.#schedule();
  }
}
