import { expect, it } from 'vitest';
import { resultOf, scenario } from '../scenario/support.js';
import { startHarness, verdicts, workflow } from '../support/harness.js';
import { asking } from './support.js';

it('marks an await that passes only on retry as flaky, and no probe that does', async () => {
  const failsOnce = "if (!fs.existsSync('seen')) fs.writeFileSync('seen', ''), process.exit(1)";
  const retry = { attempts: 2 };
  const harness = await startHarness({
    files: {
      ...workflow('counter', {
        on: { issues: { types: ['opened'] } },
        ...asking({ 'add-comment': { body: 'Issue ${{ github.event.issue.number }}.' } }),
      }),
      ...scenario('awaits', {
        steps: [
          { create: 'issue' },
          {
            await: 'counter',
            expect: { 'add-comment': { body: { contains: 'Issue 2.' } } },
            retry,
          },
        ],
      }),
      ...workflow('teller', {
        on: { issues: { types: ['opened'] } },
        ...asking({ 'add-comment': { body: 'Secret.' } }),
      }),
      ...scenario('tells', {
        needs: 'awaits',
        steps: [
          { create: 'issue' },
          {
            await: 'teller',
            expect: { 'add-comment': { body: { 'not-contains': 'Secret' } } },
            retry,
          },
        ],
      }),
      ...scenario('polls', {
        steps: [{ shell: [process.execPath, '-e', failsOnce], expect: { 'exit-code': 0 }, retry }],
      }),
    },
  });
  const results = await harness.run();
  expect(verdicts(results)).toEqual({ awaits: 'passed', polls: 'passed', tells: 'output-wrong' });
  // No later attempt makes up for words that were forbidden.
  expect(resultOf(results, 'tells').runs).toHaveLength(1);
  expect(['awaits', 'polls'].map((name) => resultOf(results, name).flaky)).toEqual([true, false]);
});
