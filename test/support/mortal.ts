import type { Options } from '../../src/options/options.js';
import type { Clock } from '../../src/support/clock.js';
import type { Harness } from './harness.js';

/** As good as a kill: from then on the run's clock never lets it go on. */
export async function runUntilKilled(
  harness: Harness,
  seconds: number,
  options: Partial<Options> = {},
) {
  const { clock } = harness;
  const death = clock.now() + seconds * 1000;
  const forever = new Promise<never>(() => undefined);
  const mortal: Clock = {
    now: () => clock.now(),
    sleep: (time, signal) => (clock.now() + time < death ? clock.sleep(time, signal) : forever),
    busy: (work) => (clock.now() < death ? clock.busy(work) : forever),
  };
  void harness.run(options, { clock: mortal });
  await clock.sleep(seconds * 1000 + 1);
}
