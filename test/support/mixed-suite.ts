import { workflow } from './harness.js';
import { ADD_COMMENT, BODY, createIssue, createPullRequest, DISPATCH, onIssue } from './samples.js';

export const SIDE = 'acme/side';
export const LENT_SECRET = 'TEMP_USER_PAT';

const dispatched = (feature: string, outputs: object, on: object = DISPATCH) =>
  workflow(`test-copilot-${feature}`, { on, 'safe-outputs': outputs });

/** Between them, these tests make every kind of thing that cleanup has to undo. */
export const MIXED_SUITE = {
  ...dispatched('issue', createIssue({ labels: ['new'] })),
  ...dispatched('pull', createPullRequest()),
  ...dispatched('discussion', { 'create-discussion': { samples: { title: 'Hello', body: BODY } } }),
  ...dispatched('asset', { 'upload-asset': { samples: { path: '/tmp/gh-aw/a.png' } } }),
  ...dispatched('alert', {
    'create-code-scanning-alert': {
      samples: { file: 'README.md', line: 1, severity: 'warning', message: BODY },
    },
  }),
  ...dispatched(
    'release',
    {
      'update-release': { samples: { tag: '${{ inputs.tag }}', operation: 'append', body: BODY } },
    },
    { workflow_dispatch: { inputs: { tag: { type: 'string', required: true } } } },
  ),
  ...dispatched(
    'side',
    createIssue({ 'target-repo': SIDE, 'github-token': `\${{ secrets.${LENT_SECRET} }}` }),
  ),
  ...workflow('test-copilot-comment', { ...onIssue('x'), 'safe-outputs': ADD_COMMENT }),
  ...workflow('test-copilot-update', {
    on: 'pull_request opened',
    if: "contains(github.event.pull_request.body, 'y')",
    'safe-outputs': { 'update-pull-request': { samples: { title: 'No tag', body: BODY } } },
  }),
};
