import { describe, expect, it } from 'vitest';
import { asking, scenario } from '../../../runner/steps/support.js';
import { inJob, startHarness, verdicts, workflow } from '../../../support/harness.js';
import { shareOneRun } from '../../../support/runs.js';
import { createIssue, SIMPLE } from '../../../support/samples.js';

const required = { required: true, type: 'string' };
const taking = (...names: string[]) => ({
  on: { workflow_dispatch: { inputs: Object.fromEntries(names.map((one) => [one, required])) } },
});

describe('a rehearsal', () => {
  const gated = (name: string, outputs: object) =>
    workflow(name, {
      ...SIMPLE,
      jobs: {
        look: { outputs, steps: [{ id: 'gate', run: 'true' }] },
        agent: { needs: ['look'], if: "needs.look.outputs.go == 'yes'" },
      },
    });
  const atOnce = (name: string, outputs: object) => ({
    ...workflow(`${name}-flow`, { ...taking('word', 'issue_number'), ...outputs }),
    ...scenario(name, {
      steps: [
        { dispatch: { workflow: `${name}-flow`, inputs: [{ word: '007' }, { word: '{{tag}}' }] } },
        { await: `${name}-flow` },
      ],
    }),
  });
  const body = 'This one says ${{ inputs.word }}, and nothing else.';
  const creating = { ...taking('word'), ...asking({ 'create-issue': { title: 'One', body } }) };
  const skipped = (words: string) => ({
    status: 'skipped',
    message: expect.stringContaining(words),
  });

  shareOneRun(
    {
      'fails an agent whose own condition reads an output that no job sets': {
        files: gated('test-copilot-unset', {}),
        expected: { 'test-copilot-unset': 'not-activated' },
      },
      'asks for the stub that such a condition depends on': {
        files: gated('test-copilot-gated', { go: '${{ steps.gate.outputs.go }}' }),
        expected: { 'test-copilot-gated': skipped('go: yes') },
      },
      'skips a test whose import it cannot reach': {
        files: workflow('test-copilot-remote', { ...SIMPLE, imports: ['acme/shared/a.md@v1'] }),
        expected: { 'test-copilot-remote': skipped('.github/aw/imports') },
      },
      'takes expectations from the config': {
        files: {
          ...workflow('test-copilot-worded', { ...SIMPLE, ...createIssue() }),
          '.github/e2e/config.yml':
            "tests: { '*-worded': { expect: { create-issue: { title: Other } } } }",
        },
        expected: { 'test-copilot-worded': 'output-wrong' },
      },
      'dispatches a list of inputs at once': {
        files: atOnce('both', creating),
        expected: { both: { status: 'passed', runs: [expect.anything(), expect.anything()] } },
      },
      'does not, if the runs cannot be told apart': {
        files: atOnce(
          'alike',
          asking(
            { 'add-comment': { item_number: '${{ inputs.issue_number }}', body } },
            { target: '*' },
          ),
        ),
        expected: { alike: skipped('one by one') },
      },
    },
    { offline: true },
  );
});

it('approves a run that GitHub holds back, and notices if that is only claimed', async () => {
  const approving = (name: string, allowed = 'gh-aw-e2e-*') =>
    workflow(`test-copilot-${name}`, {
      ...taking('pull_request_number', 'run_id'),
      ...asking(
        { 'approve-workflow-run': { run_id: '${{ inputs.run_id }}' } },
        {
          'github-token': '${{ secrets.PAT }}',
          'allowed-workflows': [allowed],
          'allowed-pull-requests': ['${{ inputs.pull_request_number }}'],
        },
      ),
    });
  const harness = await startHarness({
    files: { ...approving('sound'), ...approving('claimed'), ...approving('other', 'ci.yml') },
    faults: ['no-effects:*-claimed'],
  });
  const before = await harness.traces();
  expect(verdicts(await harness.run(...inJob(harness)))).toEqual({
    'test-copilot-claimed': 'output-missing',
    'test-copilot-other': 'skipped',
    'test-copilot-sound': 'passed',
  });
  expect(await harness.traces()).toEqual(before);
});
