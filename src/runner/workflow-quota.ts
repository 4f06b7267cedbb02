import type { Host } from '../model/host.js';
import { MINUTE } from '../util/clock.js';
import { plural } from '../util/text.js';

/** Holds tests back while GitHub refuses the token that their workflows share. */
export class WorkflowQuota {
  #refillsAt = 0;

  constructor(private readonly host: Host) {}

  /** Tests that were already running report the same limit, which does not make it last longer. */
  exhausted(span: number): void {
    const { clock, progress } = this.host;
    if (clock.now() + span / 2 < this.#refillsAt) return;
    this.#refillsAt = clock.now() + span;
    progress.warn(
      `A workflow's token met GitHub's rate limit: tests wait ${plural(span / MINUTE, 'minute')}.`,
    );
  }

  /** Ends early, and without an error, if the run is cancelled. */
  async refilled(): Promise<void> {
    const { clock, signal } = this.host;
    while (clock.now() < this.#refillsAt && !signal.aborted) {
      await Promise.allSettled([clock.sleep(this.#refillsAt - clock.now(), signal)]);
    }
  }
}
