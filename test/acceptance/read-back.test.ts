import { describe, expect, it } from 'vitest';
import { inJob, startHarness, verdicts, workflow } from '../support/harness.js';
import {
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  newFile,
  onIssue,
} from '../support/samples.js';

const onPull = { on: { pull_request: { types: ['opened'] } } };
const withInputs = (...names: string[]) => ({
  on: {
    workflow_dispatch: {
      inputs: Object.fromEntries(names.map((name) => [name, { required: true }])),
    },
  },
});

/** Settings and combinations that our own suite, with one plain test for each type, leaves out. */
const CASES: Record<string, [trigger: object, outputs: object]> = {
  sanitised: [
    { on: DISPATCH },
    createIssue(
      { 'title-prefix': '[p]' },
      {
        title: '[p] Ping @someone about <Thing>',
        body: '# [p] Ping @someone about <Thing>\n\nSee http://example.com/a and https://example.org/b, {{ x }} &lt;y&gt; <!-- hidden --> ｆｕｌｌ\n\n```js\nopen',
      },
    ),
  ],
  'no-footer': [{ on: DISPATCH }, { footer: false, ...createIssue(), ...createPullRequest() }],
  'issue-settings': [
    withInputs('parent'),
    createIssue(
      { labels: ['one'], assignees: ['${{ github.actor }}'] },
      { labels: ['two'], parent: '${{ inputs.parent }}' },
    ),
  ],
  'created-then-changed': [
    { on: DISPATCH },
    {
      ...createIssue({}, { temporary_id: 'aw_first' }),
      'update-issue': {
        target: '*',
        title: null,
        samples: { issue_number: 'aw_first', title: 'Renamed' },
      },
      'add-comment': {
        target: '*',
        samples: { item_number: '#aw_first', body: 'This is about #aw_first.' },
      },
    },
  ],
  'issue-from-an-issue': [onIssue('parent'), createIssue()],
  prepend: [
    onIssue('prepend'),
    { 'update-issue': { body: null, samples: { body: BODY, operation: 'prepend' } } },
  ],
  island: [
    onIssue('island'),
    { 'update-issue': { body: null, samples: { body: BODY, operation: 'replace-island' } } },
  ],
  reopen: [
    withInputs('n'),
    {
      'update-issue': {
        target: '*',
        status: null,
        samples: { issue_number: '${{ inputs.n }}', status: 'open' },
      },
    },
  ],
  filtered: [
    onIssue('filtered'),
    {
      'close-issue': {
        'required-labels': ['ok'],
        'required-title-prefix': '[bot] ',
        'state-reason': 'not_planned',
        samples: { body: BODY },
      },
    },
  ],
  'clear-type': [onIssue('clear'), { 'set-issue-type': { samples: { issue_type: '' } } }],
  'milestone-number': [
    withInputs('n', 'm'),
    {
      'assign-milestone': {
        target: '*',
        samples: { issue_number: '${{ inputs.n }}', milestone_number: '${{ inputs.m }}' },
      },
    },
  ],
  'two-comments': [
    onIssue('twice'),
    { 'add-comment': { max: 2, samples: [{ body: 'Same.' }, { body: 'Same.' }] } },
  ],
  'pull-settings': [
    { on: DISPATCH },
    createPullRequest({ draft: false, 'preserve-branch-name': true, labels: ['one'] }),
  ],
  'review-range': [
    onPull,
    {
      'create-pull-request-review-comment': {
        samples: { path: 'src/a.ts', start_line: 3, line: 5, body: 'A range.' },
      },
      'submit-pull-request-review': {
        samples: { body: 'Please change it.', event: 'REQUEST_CHANGES' },
      },
    },
  ],
  dismiss: [
    withInputs('pull', 'review'),
    {
      'dismiss-pull-request-review': {
        target: '*',
        samples: {
          pull_request_number: '${{ inputs.pull }}',
          review_id: '${{ inputs.review }}',
          justification: BODY,
        },
      },
    },
  ],
  'check-on-pull': [
    onPull,
    { 'create-check-run': { samples: { conclusion: 'neutral', title: 'T', summary: 'S' } } },
  ],
  'push-on-pull': [
    onPull,
    {
      'push-to-pull-request-branch': {
        samples: { message: 'Add', patch: newFile('dir/añadido.md', 'x') },
      },
    },
  ],
  'two-pushes': [
    onPull,
    {
      'push-to-pull-request-branch': {
        max: 2,
        samples: [
          { message: 'Add', patch: newFile('notes.md', 'x') },
          {
            message: 'Extend',
            patch:
              'diff --git a/notes.md b/notes.md\n--- a/notes.md\n+++ b/notes.md\n@@ -1 +1,2 @@\n x\n+y\n',
          },
        ],
      },
    },
  ],
  'two-hidden': [
    withInputs('a', 'b'),
    {
      'hide-comment': {
        samples: [
          { comment_id: '${{ inputs.a }}', reason: 'SPAM' },
          { comment_id: '${{ inputs.b }}', reason: 'OUTDATED' },
        ],
      },
    },
  ],
  'labels-replaced': [
    { on: 'issue labeled old' },
    { 'update-issue': { samples: { title: 'New', labels: ['new'] } } },
  ],
  'labels-capped': [
    onIssue('capped'),
    { 'add-labels': { max: 1, samples: { labels: ['one', 'two'] } } },
  ],
  'added-then-removed': [
    onIssue('both'),
    {
      'add-labels': { samples: { labels: ['one'] } },
      'remove-labels': { samples: { labels: ['one'] } },
    },
  ],
  'unknown-text': [
    onIssue('unknown'),
    { 'update-issue': { body: null, samples: { body: '${{ github.event.issue.node_id }}' } } },
  ],
  'fixed-tag': [
    { on: DISPATCH },
    { 'update-release': { samples: { tag: 'v9.9.9', operation: 'replace', body: BODY } } },
  ],
  'discussion-settings': [
    { on: DISPATCH },
    {
      'create-discussion': {
        category: 'ideas',
        labels: ['one'],
        samples: { title: 'T', body: BODY },
      },
    },
  ],
};

const files = Object.assign(
  {},
  ...Object.entries(CASES).map(([name, [trigger, outputs]]) =>
    workflow(`test-copilot-${name}`, { ...trigger, 'safe-outputs': outputs }),
  ),
);

describe('read-back', () => {
  it('proves each output, and removes it', async () => {
    const harness = await startHarness({ files });
    const before = await harness.traces();
    const results = await harness.run(...inJob(harness));
    expect(
      results.tests
        .filter(({ status }) => status !== 'passed')
        .map(({ name, message }) => `${name}: ${message}`),
    ).toEqual([]);
    expect(await harness.traces()).toEqual(before);
  });

  it.each(['no-effects', 'wrong-effects'])('proves none with %s', async (fault) => {
    const harness = await startHarness({ files, faults: [fault] });
    const results = await harness.run(...inJob(harness));
    expect(
      Object.entries(verdicts(results)).filter(([, verdict]) => !verdict.startsWith('output-')),
    ).toEqual([]);
  });
});
