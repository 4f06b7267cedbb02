import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { startHarness, workflow } from '../../../support/harness.js';
import { shareOneRun } from '../../../support/runs.js';
import {
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  onIssue,
} from '../../../support/samples.js';

const dispatched = (name: string, outputs: object) =>
  workflow(name, { on: DISPATCH, 'safe-outputs': outputs });
const checking = (...words: string[]) => ({
  status: 'passed',
  checks: expect.arrayContaining(
    words.map((one) =>
      expect.objectContaining({ description: expect.stringMatching(one), status: 'passed' }),
    ),
  ),
});
const twice = (name: string, id?: string) => ({
  [`.github/e2e/${name}-twice.yml`]: stringify({
    steps: [id, undefined].flatMap((one) => [
      { dispatch: { workflow: name } },
      { await: name, id: one },
    ]),
  }),
});

describe('what a run does to older items', () => {
  const closing = createIssue({ 'close-older-issues': true, group: true });
  shareOneRun({
    'closes an older item of each kind': {
      files: dispatched('test-copilot-kinds', {
        ...createIssue({ 'close-older-issues': true, 'close-older-key': 'A  key!', expires: 3 }),
        ...createPullRequest({ 'close-older-pull-requests': true, expires: '1w' }),
        'create-discussion': {
          'close-older-discussions': true,
          expires: false,
          samples: { title: 'Hello', body: BODY },
        },
      }),
      expected: {
        'test-copilot-kinds': checking(
          'older issue is closed',
          'older pull request is closed',
          'older discussion is closed',
          'expires in 72 hours',
          'expires in 168 hours',
          'never expires',
        ),
      },
    },
    "closes the first dispatch's issue in the second, and keeps to one group": {
      files: {
        ...dispatched('named', closing),
        ...twice('named', 'first'),
        ...dispatched('unnamed', closing),
        ...twice('unnamed'),
      },
      expected: {
        'named-twice': checking('Step 4.*older issue is closed', 'Step 4.*group'),
        'unnamed-twice': checking('Step 4.*older issue is closed', 'Step 4.*group'),
      },
    },
    'hides older comments, and replaces an island beside an appended text': {
      files: workflow('test-copilot-hide', {
        ...onIssue('hide'),
        'safe-outputs': {
          'add-comment': { 'hide-older-comments': { match: ['other'] }, samples: { body: 'Hi.' } },
          'update-issue': {
            max: 2,
            body: null,
            samples: [{ body: BODY, operation: 'replace-island' }, { body: 'Appended.' }],
          },
        },
      }),
      expected: {
        'test-copilot-hide': checking('comments are hidden', 'replace-island', 'append'),
      },
    },
  });

  it("skips a test whose run would change somebody else's item", async () => {
    const harness = await startHarness({
      files: {
        ...dispatched('test-copilot-close', createIssue({ 'close-older-issues': true })),
        ...workflow('test-copilot-group', {
          name: 'Digest',
          on: DISPATCH,
          'safe-outputs': createIssue({ group: true }),
        }),
      },
    });
    for (const marker of ['workflow-id: test-copilot-close', 'group: Digest']) {
      await harness.api('POST issues', { title: 'Theirs', body: `<!-- gh-aw-${marker} -->` });
    }
    const before = await harness.traces();
    const skipped = (words: RegExp) => ({
      status: 'skipped',
      runs: [],
      message: expect.stringMatching(words),
    });
    expect((await harness.run()).tests).toMatchObject([
      skipped(/close-older-issues its run would change issue \S+#1,/),
      skipped(/group its run would change issue \S+#2,/),
    ]);
    expect(await harness.traces()).toEqual(before);
  });
});
