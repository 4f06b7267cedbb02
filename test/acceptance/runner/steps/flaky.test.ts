import { expect, it } from 'vitest';
import { asking } from '../../../runner/steps/support.js';
import { resultOf, scenario } from '../../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';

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
      ...scenario('polls', {
        steps: [{ shell: [process.execPath, '-e', failsOnce], expect: { 'exit-code': 0 }, retry }],
      }),
    },
  });
  const results = await harness.run();
  expect(verdicts(results)).toEqual({ awaits: 'passed', polls: 'passed' });
  expect(['awaits', 'polls'].map((name) => resultOf(results, name).flaky)).toEqual([true, false]);
});

it('repeats no await that brought about what "not-contains" forbids, wherever that is', async () => {
  const forbidden = { 'not-contains': 'Secret' };
  const expects = {
    comment: { 'add-comment': { body: forbidden } },
    comments: { issue: { comments: forbidden } },
    'own-field': { issue: { body: forbidden } },
    'output-field': { 'update-issue': { body: forbidden } },
    arguments: { 'add-comment': { arguments: { jsonpath: '$.body', ...forbidden } } },
    staged: { 'create-issue': { arguments: { jsonpath: '$.title', ...forbidden } } },
    'there-before': { issue: { title: { 'not-contains': 'Old' } } },
  };
  const scenarios = Object.entries(expects).map(([name, wanted]) =>
    scenario(name, {
      steps: [
        { create: { issue: { title: 'Old' } } },
        { await: 'teller', expect: wanted, retry: { attempts: 2 } },
      ],
    }),
  );
  const teller = workflow('teller', {
    on: { issues: { types: ['opened'] } },
    'safe-outputs': {
      'add-comment': { samples: [{ body: 'Secret.' }] },
      'update-issue': { body: null, samples: [{ body: 'Secret.' }] },
      'create-issue': {
        staged: true,
        samples: [{ title: 'Secret', body: 'A body of some length.' }],
      },
    },
  });
  const harness = await startHarness({ files: Object.assign(teller, ...scenarios) });
  const { tests } = await harness.run();
  expect(
    Object.fromEntries(tests.map(({ name, cause, runs }) => [name, [cause, runs.length]])),
  ).toEqual({
    comment: ['output-wrong', 1],
    comments: ['output-wrong', 1],
    'own-field': ['output-wrong', 1],
    'output-field': ['output-wrong', 1],
    arguments: ['output-wrong', 1],
    staged: ['output-wrong', 1],
    'there-before': ['output-missing', 2],
  });
});
