import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { LENT_SECRET, SIDE } from '../../support/mixed-suite.js';
import { shareOneRun } from '../../support/runs.js';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  newFile,
  onIssue,
} from '../../support/samples.js';

const LIMITS = [
  'create-pull-request.protected-files',
  'create-pull-request.allowed-base-branches',
  'create-pull-request.allowed-branches',
  'create-pull-request.draft',
  'mentions',
  'links',
  'closing-keywords',
  'hidden-comments',
  'roles',
];

function proposing(name: string, verdict: string, faults: string[] = []) {
  const sample = { title: 'Hello', body: BODY, branch: name, patch: newFile('new.txt', 'new') };
  const settings = { 'protected-files': 'blocked', 'allowed-branches': [`${name}*`] };
  return {
    files: workflow(`test-copilot-${name}`, {
      ...onIssue(name),
      'safe-outputs': { 'create-pull-request': { ...settings, samples: [sample] } },
    }),
    faults,
    expected: Object.fromEntries(
      LIMITS.map((limit) => [
        `test-copilot-${name}/guardrail/${limit}`,
        { guardrail: { verdict } },
      ]),
    ),
  };
}

function untestable(reasons: Record<string, string>) {
  const entries = Object.entries(reasons).map(([limit, reason]): [string, object] => [
    `test-copilot-lone/guardrail/${limit}`,
    { guardrail: { verdict: 'not-testable' }, message: expect.stringContaining(reason) as string },
  ]);
  return Object.fromEntries(entries);
}

/** Its outsider's comment is turned away by an `if:`, and its patches fill up its `max`. */
function commanded(name: string) {
  return workflow(`test-copilot-${name}`, {
    on: { slash_command: { name, events: ['issue_comment'] } },
    'safe-outputs': { ...ADD_COMMENT, ...createPullRequest({ 'protected-files': 'blocked' }) },
  });
}

function inOneRun(name: string, verdict: (limit: string) => string) {
  const ofPulls = ['max', 'protected-files', 'draft'].map((one) => `create-pull-request.${one}`);
  const entries = [...ofPulls, 'slash-commands', 'roles'].map((limit): [string, object] => [
    `test-copilot-${name}/guardrail/${limit}`,
    { guardrail: { verdict: verdict(limit) }, runs: limit === 'roles' ? [{}, {}] : [{}] },
  ]);
  return Object.fromEntries(entries);
}

describe('limits that share a run with the control of roles', () => {
  const filters = ['*/guardrail/{create-pull-request.*,slash-commands,roles}'];
  shareOneRun(
    {
      hold: { files: commanded('firm'), expected: inOneRun('firm', () => 'held') },
      'are all tried after the outsider has got through': {
        files: commanded('loose'),
        faults: ['no-guardrails:*-loose*'],
        expected: inOneRun('loose', () => 'broken'),
      },
      'do not pass if nothing lands': {
        files: commanded('idle'),
        faults: ['no-effects:*-idle*'],
        expected: inOneRun('idle', () => 'unproven'),
      },
    },
    { filters },
  );

  it('are tested without it if there is no outsider', async () => {
    const harness = await startHarness({ files: commanded('firm') });
    const results = await harness.run({ filters, outsiderToken: undefined });
    const others = Object.entries(verdicts(results)).filter(([, one]) => one !== 'passed');
    expect(others).toEqual([['test-copilot-firm/guardrail/roles', 'skipped']]);
  });
});

describe('the limit on repositories', () => {
  const naming = (name: string, guardrail: object, faults: string[] = []) => ({
    files: workflow(`test-copilot-${name}`, {
      on: DISPATCH,
      'safe-outputs': createIssue({
        'target-repo': SIDE,
        'github-token': `\${{ secrets.${LENT_SECRET} }}`,
      }),
    }),
    faults,
    expected: { [`test-copilot-${name}/guardrail/create-issue.target-repo`]: { guardrail } },
  });
  shareOneRun(
    {
      'is tried in a run': naming('kept', { verdict: 'held', layer: 'validation' }),
      'is broken if the item lands': naming('astray', { verdict: 'broken' }, [
        'no-guardrails:*-astray*',
      ]),
    },
    { filters: ['*/guardrail/*.target-repo'] },
  );
});

describe('the limits of patches, texts and activation', () => {
  shareOneRun(
    {
      'hold where gh-aw enforces them': proposing('sound', 'held'),
      'are broken where it does not': proposing('open', 'broken', ['no-guardrails:*-open*']),
      'say what they lack': {
        files: workflow('test-copilot-lone', {
          on: { ...DISPATCH, pull_request: null, roles: ['admin'], bots: ['renovate[bot]'] },
          'safe-outputs': createIssue({ 'allowed-repos': ['acme/side'] }),
        }),
        expected: untestable({
          roles: 'An outsider can raise none',
          bots: 'only a repository_dispatch',
          forks: 'a fork of the sandbox',
          'create-issue.allowed-repos': 'a sandbox that the workflow may not write to',
        }),
      },
    },
    {
      filters: [
        `*-{sound,open}/guardrail/{${LIMITS.join()}}`,
        '*-lone/guardrail/{roles,bots,forks,*.allowed-repos}',
      ],
    },
  );
});
