import type { GitHub } from '../github/client.js';
import { runsSince, type Run } from '../github/runs.js';
import { isTransient } from '../github/status.js';
import { SECOND, type Clock } from '../support/clock.js';

const INTERVAL = 10 * SECOND;
/** An outage this many looks long is no longer waited out. */
const TOLERATED_FAILURES = 6;

/**
 * The one poller. Each round lists the runs of the workflows that somebody is waiting for, which
 * costs nothing while a list is unchanged.
 */
export class RunWatcher {
  readonly #github: GitHub;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  readonly #repository: string;
  #nextRound?: Promise<void>;

  constructor(github: GitHub, clock: Clock, signal: AbortSignal, repository: string) {
    this.#github = github;
    this.#clock = clock;
    this.#signal = signal;
    this.#repository = repository;
  }

  /** A workflow's runs since a time on GitHub's clock, as of the next round. */
  async look(workflowFile: string, since: number): Promise<Run[]> {
    for (let failures = 0; ; failures++) {
      this.#nextRound ??= this.#clock.sleep(INTERVAL, this.#signal).finally(() => {
        this.#nextRound = undefined;
      });
      await this.#nextRound;
      try {
        return await runsSince(this.#github, this.#repository, workflowFile, since);
      } catch (error) {
        if (!isTransient(error) || failures === TOLERATED_FAILURES) throw error;
      }
    }
  }
}
