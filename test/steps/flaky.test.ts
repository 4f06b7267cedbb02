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
            expect: { issue: { comments: { contains: 'Issue 2.' } } },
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
  expect(verdicts(results)).toEqual({ awaits: 'passed', polls: 'passed' });
  expect(['awaits', 'polls'].map((name) => resultOf(results, name).flaky)).toEqual([true, false]);
});
