import { describe, it } from 'vitest';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  onIssue,
  SIMPLE,
} from '../support/samples.js';
import { expectOfMiscompiled, failure, withOutputs } from './miscompiled.js';

describe('a lock that does not do what its source says', () => {
  const twoLabels = (settings: object) => ({
    'add-labels': { ...settings, samples: { labels: ['bug', 'question'] } },
  });
  const twoIssues = (max: number) =>
    withOutputs({
      'create-issue': { max, samples: ['A', 'B'].map((title) => ({ title, body: BODY })) },
    });
  const linear = (body: string) => ({ 'linear-add-comment': { samples: { body } } });

  it('fails, with the cause that fits', () =>
    expectOfMiscompiled([
      [
        'a lost title prefix',
        withOutputs(createIssue({ 'title-prefix': '[p] ' })),
        SIMPLE,
        failure('output-wrong', 'expected "[p] Hello", found "Hello"'),
      ],
      [
        'more than max allows',
        twoIssues(1),
        twoIssues(2),
        failure('output-unexpected', 'at most 1'),
      ],
      [
        'a label that was not declared',
        SIMPLE,
        withOutputs(createIssue({ labels: ['bug'] })),
        'output-unexpected',
      ],
      [
        'an output that was not declared',
        SIMPLE,
        withOutputs({ ...createIssue(), ...createPullRequest() }),
        'output-unexpected',
      ],
      [
        'an output that should be staged',
        withOutputs({ staged: true, ...createIssue() }),
        SIMPLE,
        'output-unexpected',
      ],
      [
        'an output that is staged',
        SIMPLE,
        withOutputs({ staged: true, ...createIssue() }),
        'output-missing',
      ],
      [
        'a pull request that is no draft',
        withOutputs(createPullRequest()),
        withOutputs(createPullRequest({ draft: false })),
        'output-wrong',
      ],
      [
        'a dropped sample',
        withOutputs({ ...createIssue(), ...createPullRequest() }),
        SIMPLE,
        'compile',
      ],
      [
        'another condition',
        withOutputs(ADD_COMMENT, onIssue('another-condition')),
        withOutputs(ADD_COMMENT, onIssue('zebra')),
        'not-activated',
      ],
      [
        'another event',
        withOutputs(ADD_COMMENT, onIssue('another-event')),
        withOutputs(ADD_COMMENT, { on: 'comment created' }),
        'not-started',
      ],
      ['no dispatch', SIMPLE, withOutputs(createIssue(), onIssue('no-dispatch')), 'not-started'],
      [
        'a label that the settings block',
        withOutputs(
          { 'add-labels': { blocked: ['b*'], samples: { labels: ['good', 'bug'] } } },
          onIssue('settings-block'),
        ),
        withOutputs(
          { 'add-labels': { samples: { labels: ['good', 'bug'] } } },
          onIssue('settings-block'),
        ),
        'output-unexpected',
      ],
      [
        'text that replaces where it should append',
        withOutputs(
          { 'update-issue': { body: null, samples: { body: BODY } } },
          onIssue('should-append'),
        ),
        withOutputs(
          { 'update-issue': { body: null, samples: { body: BODY, operation: 'replace' } } },
          onIssue('should-append'),
        ),
        'output-wrong',
      ],
      [
        'a comment that the settings withhold',
        withOutputs(
          { 'close-discussion': { 'allow-body': false, samples: { body: BODY } } },
          { on: 'discussion created' },
        ),
        withOutputs(
          { 'close-discussion': { samples: { body: BODY } } },
          { on: 'discussion created' },
        ),
        'output-unexpected',
      ],
      [
        'a reviewer who was not declared',
        withOutputs(createPullRequest()),
        withOutputs(createPullRequest({ reviewers: ['e2e-reviewer'] })),
        'output-unexpected',
      ],
      [
        'a footer that should be off',
        withOutputs(createIssue({ footer: false })),
        SIMPLE,
        'output-wrong',
      ],
      [
        'a label beyond max-labels',
        withOutputs(twoLabels({ 'max-labels': 1 }), onIssue('beyond-max')),
        withOutputs(twoLabels({}), onIssue('beyond-max')),
        'output-unexpected',
      ],
      [
        'another argument than the sample has',
        withOutputs(linear('Right')),
        withOutputs(linear('Other')),
        'output-wrong',
      ],
      [
        'a staged output that cannot be read back',
        withOutputs({ staged: true, ...linear('P') }),
        withOutputs(linear('P')),
        'output-unexpected',
      ],
      [
        'a command that keeps its label',
        withOutputs(ADD_COMMENT, { on: { label_command: 'go' } }),
        withOutputs(ADD_COMMENT, { on: { label_command: { name: 'go', remove_label: false } } }),
        'output-missing',
      ],
      [
        'an event that activates it twice',
        withOutputs({ 'remove-labels': { samples: { labels: ['bug'] } } }, onIssue('it-twice')),
        withOutputs(
          { 'remove-labels': { samples: { labels: ['bug'] } } },
          { on: { issues: { types: ['opened', 'labeled'] } } },
        ),
        'output-unexpected',
      ],
    ]));
});
