import { expect } from 'vitest';
import { asking, scenario } from '../../../runner/steps/support.js';
import { workflow } from '../../../support/harness.js';
import { shareOneRun } from '../../../support/runs.js';

const PAT = { 'github-token': '${{ secrets.SOME_PAT }}' };
const OPENED = { issues: { types: ['opened'] } };
const HELLO = asking({ 'add-comment': { body: 'Hello.' } });

const LABELLER = { on: OPENED, ...asking({ 'add-labels': { labels: ['bug'] } }) };

shareOneRun({
  'fails a listed workflow that starts twice': {
    files: {
      ...workflow('labeller', {
        on: OPENED,
        ...asking({ 'add-labels': { labels: ['urgent'] } }, PAT),
      }),
      ...workflow('on-issues', { on: { issues: { types: ['opened', 'labeled'] } }, ...HELLO }),
      ...scenario('same-event', {
        steps: [{ create: 'issue' }, { await: ['labeller', 'on-issues'] }],
      }),

      ...workflow('commenter', {
        on: OPENED,
        ...asking({ 'add-comment': { body: 'Look.' } }, PAT),
      }),
      ...workflow('on-both', {
        on: { ...OPENED, issue_comment: { types: ['created'] } },
        ...HELLO,
      }),
      ...scenario('other-event', {
        steps: [{ create: 'issue' }, { await: ['commenter', 'on-both'] }],
      }),
    },
    expected: {
      'same-event': 'output-unexpected',
      'other-event': {
        cause: 'output-unexpected',
        message: expect.stringContaining('on-both activated a second time, by issue_comment'),
      },
    },
  },
  'judges a label command in any place of a list': {
    files: {
      ...workflow('on-label', { on: { issues: { types: ['labeled'] } }, ...HELLO }),
      ...workflow('command', {
        on: { label_command: 'deploy' },
        ...asking({ 'add-comment': { body: 'Deploying.' } }),
      }),
      ...scenario('command-last', {
        steps: [
          { create: 'issue' },
          { label: { add: 'deploy' } },
          { await: ['on-label', 'command'] },
        ],
      }),
    },
    expected: { 'command-last': 'passed' },
  },
  'gives neither of two listed workflows the credit for a label that both add': {
    files: {
      ...workflow('busy', LABELLER),
      ...workflow('idle', LABELLER),
      ...scenario('both', { steps: [{ create: 'issue' }, { await: ['busy', 'idle'] }] }),
    },
    faults: ['no-effects:idle'],
    expected: {
      both: { status: 'skipped', message: expect.stringContaining('busy asks for the same') },
    },
  },
});
