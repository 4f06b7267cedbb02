import { describe, expect } from 'vitest';
import { BODY, scenario } from '../../../suite/scenario/support.js';
import { workflow } from '../../../support/harness.js';
import { shareOneRun } from '../../../support/runs.js';

const inputs = {
  topic: { type: 'string', required: true },
  loud: { type: 'boolean', default: false },
  times: { type: 'number', default: 1 },
};
const TITLE = '${{ inputs.topic }} ${{ inputs.loud }} ${{ inputs.times }}';
const comment = { 'add-comment': [{ body: `${BODY} ${TITLE}` }] };

const REUSABLE = {
  on: { workflow_call: { inputs } },
  if: "inputs.topic != 'nothing'",
  'safe-outputs': { 'create-issue': null, 'add-comment': null },
};
const DISPATCHED = {
  inputs: { topic: 'Tides', loud: true, times: 3 },
  samples: { 'create-issue': [{ title: TITLE, body: BODY }] },
  expect: { 'create-issue': { title: 'Tides true 3' } },
};
const NEEDS_AN_ITEM = { inputs: { topic: "It's" }, samples: comment };

const files = {
  ...workflow('reusable', REUSABLE),
  ...workflow('labeller', {
    on: { workflow_call: { inputs: { 'issue-number': { type: 'number', required: true } } } },
    'safe-outputs': { 'add-labels': { target: '${{ inputs.issue-number }}' } },
  }),
  ...scenario('dispatched', { workflow: 'reusable', ...DISPATCHED }),
  ...scenario('needs-an-item', { workflow: 'reusable', ...NEEDS_AN_ITEM }),
  ...scenario('on-a-pull', { workflow: 'reusable', event: 'pull_request', samples: comment }),
  ...scenario('numbered', {
    workflow: 'labeller',
    samples: { 'add-labels': [{ labels: ['bug'] }] },
  }),
  ...scenario('numbered-by-event', {
    workflow: 'labeller',
    event: 'issues',
    samples: { 'add-labels': [{ labels: ['bug'] }] },
  }),
  ...scenario('turned-away', {
    workflow: 'reusable',
    inputs: { topic: 'nothing' },
    expect: 'not-activated',
  }),
};

describe('a workflow that can only be called', () => {
  shareOneRun({
    'gets a caller, which passes on inputs and the event that its outputs need': {
      files,
      expected: {
        dispatched: {
          status: 'passed',
          trigger:
            'workflow_dispatch with topic=Tides, loud=true, times=3 through a generated caller',
        },
        'needs-an-item': {
          status: 'passed',
          trigger: expect.stringMatching(/^issues\.opened on issue A/),
        },
        'on-a-pull': 'passed',
        numbered: 'passed',
        'numbered-by-event': 'passed',
        'turned-away': 'passed',
      },
    },
    'does not pass on the strength of having been called': {
      files: {
        ...workflow('idle', REUSABLE),
        ...scenario('idle-dispatched', { workflow: 'idle', ...DISPATCHED }),
        ...scenario('idle-on-an-item', { workflow: 'idle', ...NEEDS_AN_ITEM }),
      },
      faults: ['no-effects:*idle*'],
      expected: { 'idle-dispatched': 'output-missing', 'idle-on-an-item': 'output-missing' },
    },
  });
});
