import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { SIMPLE } from '../../support/samples.js';

it('polls when the history expects a run to end, and starts the longest first', async () => {
  const names = ['a', 'b', 'c'].map((name) => `test-copilot-${name}`);
  let polls = 0;
  const harness = await startHarness({
    files: Object.assign({}, ...names.map((name) => workflow(name, SIMPLE))),
    onExchange: ({ path }) => void (polls += Number(path.includes('/runs?'))),
  });
  const night = async () => {
    polls = 0;
    const results = await harness.run({ history: join(harness.temp, 'past.json'), batchSize: 1 });
    expect(Object.values(verdicts(results))).toEqual(['passed', 'passed', 'passed']);
    const tests = results.tests.toSorted((a, b) => a.startedAt!.localeCompare(b.startedAt!));
    const lengths = tests.map(({ timing }) => timing!.runningMs + timing!.queuedMs);
    return { polls, lengths, delays: tests.map((test, at) => test.durationMs - lengths[at]!) };
  };
  const [first, second] = [await night(), await night()];

  expect(second.lengths).toEqual(first.lengths.toSorted((a, b) => b - a));
  expect(second.polls).toBeLessThan(first.polls / 2);
  expect(Math.max(...second.delays)).toBeLessThanOrEqual(3000);
});
