import { stringify } from 'yaml';
import { expect, it } from 'vitest';
import { inJob, startHarness, verdicts, workflow } from '../../../support/harness.js';
import { plainWorkflow } from '../../../support/samples.js';

const reporting = (body: string) => ({
  'safe-outputs': {
    'create-issue': { samples: [{ title: 'Heard', body: `It was about ${body}.` }] },
  },
});
const scenario = (name: string, definition: object) => ({
  [`.github/e2e/${name}.yml`]: stringify({ workflow: name, ...definition }),
});

it('raises events that are about no item, or that take another identity', async () => {
  const files = {
    ...workflow('test-copilot-on-main', {
      on: { push: { branches: ['main'] } },
      if: "contains(github.event.head_commit.message, '[docs]')",
      ...reporting('the commit ${{ github.event.after }}'),
    }),
    ...scenario('test-copilot-on-main', { given: { push: { files: { 'docs/a.md': 'A' } } } }),
    ...workflow('test-copilot-on-failure', {
      on: { workflow_run: { workflows: ['CI'], types: ['completed'], branches: ['main'] } },
      if: "github.event.workflow_run.conclusion == 'failure'",
      ...reporting('the run ${{ github.event.workflow_run.id }}'),
    }),
    ...scenario('test-copilot-on-failure', {}),
    ...workflow('test-copilot-wiki', {
      on: 'gollum',
      ...reporting('${{ github.event.pages[0].page_name }}'),
    }),
    ...workflow('test-copilot-on-payload', {
      on: { repository_dispatch: { types: ['deploy'] }, bots: ['github-actions'] },
      if: "github.actor == 'github-actions[bot]' && github.event.client_payload.ready == true",
      ...reporting('the release ${{ github.event.client_payload.release.name }}'),
    }),
    ...scenario('test-copilot-on-payload', { as: 'bot', given: { payload: { ready: true } } }),
    ...workflow('test-copilot-approved', {
      on: { pull_request_review: { types: ['submitted'] } },
      if: "github.event.review.state == 'approved'",
      ...reporting('a review by ${{ github.actor }}'),
    }),
    ...workflow('test-copilot-on-fork', {
      on: { pull_request: { types: ['opened'] } },
      ...reporting('a fork'),
    }),
    ...scenario('test-copilot-on-fork', {
      given: { 'pull-request': { fork: 'other/fork' } },
      expect: 'not-activated',
    }),
  };
  const harness = await startHarness({ files });
  const before = await harness.traces();
  const results = await harness.run(...inJob(harness));
  expect(results.tests.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(Object.keys(verdicts(results))).toHaveLength(6);
  expect(await harness.traces()).toEqual(before);
});

it('does not pass on a run that another workflow of the same name started', async () => {
  const harness = await startHarness({
    files: workflow('test-copilot-after', {
      on: { workflow_run: { workflows: ['CI'], types: ['requested'] } },
      if: "endsWith(github.event.workflow_run.path, '/ci.yml')",
      ...reporting('the run of CI'),
    }),
  });
  await harness.commit({
    '.github/workflows/ci.yml': `name: CI\n${plainWorkflow('workflow_dispatch')}`,
  });
  const stage = (_: string, text: string) => {
    if (text !== 'waiting for its run') return;
    void harness.api('POST actions/workflows/ci.yml/dispatches', { ref: 'main' });
  };
  const { tests } = await harness.run({}, { progress: { stage } });
  expect(tests).toMatchObject([
    {
      status: 'failed',
      cause: 'infrastructure',
      message: expect.stringContaining('also follows "CI"'),
    },
  ]);
});
