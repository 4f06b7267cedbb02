import { expect, it } from 'vitest';
import { asking, scenario } from '../../../runner/steps/support.js';
import { verdicts, workflow } from '../../../support/harness.js';
import { byName, runCleanly } from '../../../support/runs.js';

const HELLO = asking({ 'add-comment': { body: 'Hello.' } });
const required = { required: true };

it('takes an item as earlier steps have left it', async () => {
  const asOutsider = (issue: object) => ({
    steps: [
      { create: { issue } },
      { comment: { body: '/fix' }, as: 'outsider' },
      { await: 'open-to-all', expect: 'not-activated' },
    ],
  });
  const results = await runCleanly([
    // With three pull requests in a run, the branches of short forms are pushed ahead.
    scenario('files', {
      steps: [
        { id: 'pr', create: { 'pull-request': { files: { 'a.txt': 'say {{tag}}' } } } },
        { file: { path: 'a.txt', ref: '{{pr.branch}}' }, expect: { content: 'say {{tag}}' } },
        { create: 'pull-request' },
      ],
    }),

    workflow('resolver', {
      on: { workflow_dispatch: { inputs: { pull_request_number: required, thread_id: required } } },
      ...asking(
        { 'resolve-pull-request-review-thread': { thread_id: '${{ inputs.thread_id }}' } },
        { target: '*' },
      ),
    }),
    scenario('thread', {
      steps: [
        { create: 'pull-request' },
        { dispatch: { workflow: 'resolver' } },
        { await: 'resolver' },
      ],
    }),

    workflow('merger', {
      on: { slash_command: 'merge' },
      ...asking({ 'merge-pull-request': { merge_method: 'squash' } }),
    }),
    scenario('merge', {
      steps: [{ create: 'pull-request' }, { comment: { body: '/merge' } }, { await: 'merger' }],
    }),

    workflow('open-to-all', {
      on: { slash_command: 'fix', roles: 'all' },
      if: "contains(github.event.issue.labels.*.name, 'ready')",
      ...HELLO,
    }),
    scenario('unlabelled', asOutsider({ title: 'Not ready' })),
    scenario('labelled', asOutsider({ labels: ['ready'] })),

    workflow('filer', {
      on: { workflow_dispatch: null },
      ...asking(
        { 'create-issue': { title: 'Filed', body: 'It is filed in another repository.' } },
        { 'target-repo': 'acme/side', 'github-token': '${{ secrets.SOME_PAT }}' },
      ),
    }),
    scenario('side-label', {
      steps: [
        { dispatch: { workflow: 'filer' } },
        { id: 'filed', await: 'filer' },
        { label: { on: 'filed.issue', add: 'brand-new' } },
      ],
    }),
  ]);
  expect(verdicts(results)).toEqual({
    files: 'passed',
    thread: 'passed',
    merge: 'skipped',
    unlabelled: 'skipped',
    labelled: 'output-unexpected',
    'side-label': 'passed',
  });
  expect(byName(results).unlabelled?.message).toContain('anybody would be turned away');
});
