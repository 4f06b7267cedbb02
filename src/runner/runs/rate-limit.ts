import type { Host } from '../../model/host.js';
import type { TestResult } from '../../model/results.js';
import { MINUTE } from '../../util/clock.js';
import { plural } from '../../util/text.js';
import { JOB_THAT_WARNS } from './diagnosis.js';

/** Only the workflow's own token can ask when its quota refills, so these are the usual spans. */
const LIMITS = [
  { words: 'API rate limit exceeded', span: 60 * MINUTE },
  { words: 'exceeded a secondary rate limit', span: MINUTE },
];

/** How long a rate limit that explains this failure lasts, if there is one. */
export function rateLimitBehind({
  cause,
  evidence,
}: Pick<TestResult, 'cause' | 'evidence'>): number | undefined {
  if (cause !== 'run-failed' && !(cause && cause in JOB_THAT_WARNS)) return undefined;
  return LIMITS.find(({ words }) => evidence?.lines.some((line) => line.includes(words)))?.span;
}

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
