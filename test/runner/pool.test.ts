import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SimulatedClock } from '../../src/offline/simulated-clock.js';
import { runPool } from '../../src/runner/pool.js';

const task = fc.record({ seconds: fc.integer({ min: 1, max: 9 }), group: fc.nat(4) });

it('runs each task once, never too many or two that conflict, and leaves no slot idle for nothing', async () => {
  const property = fc.asyncProperty(
    fc.array(task, { maxLength: 15 }),
    fc.integer({ min: 1, max: 4 }),
    async (tasks, size) => {
      const clock = new SimulatedClock(0);
      const [waiting, running] = [new Set(tasks), new Set<(typeof tasks)[number]>()];
      const conflict = (one, other) => one.group === other.group;
      const mayStart = (one) =>
        running.size < size && ![...running].some((other) => conflict(one, other));
      await runPool(tasks, {
        size,
        signal: new AbortController().signal,
        mustRunApart: conflict,
        async run(one) {
          expect(mayStart(one) && waiting.delete(one)).toBe(true);
          running.add(one);
          await clock.sleep(500);
          expect([...waiting].filter(mayStart)).toEqual([]);
          await clock.sleep(one.seconds * 1000 - 500);
          running.delete(one);
        },
      });
      expect(waiting.size + running.size).toBe(0);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
