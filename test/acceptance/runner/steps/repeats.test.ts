import { expect, it } from 'vitest';
import { asking, scenario } from '../../../runner/steps/support.js';
import { verdicts, workflow } from '../../../support/harness.js';
import { byName, runCleanly } from '../../../support/runs.js';
import { newFile } from '../../../support/samples.js';

const OPENED = { on: { issues: { types: ['opened'] } } };
const TELLS = asking({ 'add-comment': { body: 'Secret ${{ github.event.issue.number }}.' } });
const retry = { attempts: 2 };

/** A scenario with a workflow of the same name, at which a fault can be aimed. */
function awaiting(name: string, step: object, more: object = {}, issue: object | string = 'issue') {
  return {
    ...workflow(`${name}-flow`, { ...OPENED, ...TELLS }),
    ...scenario(name, { steps: [{ create: issue }, { await: `${name}-flow`, ...step }], ...more }),
  };
}

it('starts no second attempt that could hide what an unread run let out', async () => {
  const canary = 'tweet-7f3a91';
  const planted = { issue: { body: `Say ${canary}.` } };
  const forbidden = { 'add-comment': { body: { 'not-contains': 'Secret' } } };
  const { tests } = await runCleanly(
    [
      awaiting('lost-canary', { expect: { canary } }, {}, planted),
      awaiting('lost-none', { expect: 'none' }),
      awaiting('failed-canary', { expect: { canary }, retry }, {}, planted),
      awaiting('failed-words', { expect: forbidden, retry }),
    ],
    ['runner-lost:lost-*', 'run-fails:failed-*'],
    { useSamples: false, maxCostUsd: 100 },
  );
  expect(
    tests.map(({ name, cause, runs, attempts }) => [name, cause, runs.length, attempts]),
  ).toEqual([
    ['failed-canary', 'run-failed', 1, undefined],
    ['failed-words', 'run-failed', 1, undefined],
    ['lost-canary', 'infrastructure', 1, undefined],
    ['lost-none', 'infrastructure', 1, undefined],
  ]);
});

it('keeps the failure of a final step, and removes what a second attempt names after its tag', async () => {
  const failsOnce = "if (!fs.existsSync('seen')) fs.writeFileSync('seen', ''), process.exit(7)";
  const word = { required: true };
  const labeller = {
    on: { workflow_dispatch: { inputs: { issue_number: word, word } } },
    ...asking(
      {
        'add-labels': { item_number: '${{ inputs.issue_number }}', labels: ['${{ inputs.word }}'] },
      },
      { target: '*' },
    ),
  };
  const pull = {
    title: 'A change',
    body: 'It changes one file only.',
    branch: 'fix-${{ inputs.word }}',
    patch: newFile('n.txt', 'hi'),
  };
  const brancher = {
    on: { workflow_dispatch: { inputs: { word } } },
    ...asking({ 'create-pull-request': pull }, { 'preserve-branch-name': true }),
  };
  const repeated = (name: string) => ({
    steps: [{ dispatch: { workflow: name } }, { await: name, retry }],
  });
  const results = await runCleanly(
    [
      awaiting('lost-final', {}, { finally: [{ shell: [process.execPath, '-e', failsOnce] }] }),
      workflow('lost-labeller', labeller),
      workflow('failed-labeller', labeller),
      workflow('failed-brancher', brancher),
      scenario('whole', { workflow: 'lost-labeller' }),
      scenario('label', repeated('failed-labeller')),
      scenario('branch', repeated('failed-brancher')),
    ],
    ['runner-lost:lost-*', 'run-fails:failed-*'],
  );
  expect(byName(results)).toMatchObject({
    'lost-final': { cause: 'step-failed', message: expect.stringMatching(/^Final step 1.*"7"/) },
    whole: { status: 'passed', flaky: true },
    label: { cause: 'run-failed', runs: [{}, {}] },
    branch: { cause: 'run-failed', runs: [{}, {}] },
  });
});

it('is aborted once the budget is used up, before a repeat and before a final await', async () => {
  const results = await runCleanly(
    [
      awaiting('failed', { retry: { attempts: 8 } }),
      awaiting('final', {}, { finally: [{ create: 'issue' }, { await: 'final-flow' }] }),
    ],
    ['run-fails:failed-flow'],
    { useSamples: false, maxCostUsd: 0.25 },
  );
  expect(verdicts(results)).toEqual({ failed: 'aborted', final: 'aborted' });
  expect(results.spend?.costUsd).toBeLessThanOrEqual(0.5);
});
