import { describe, expect, it } from 'vitest';
import { defaultPlanOptions, type PlanOptions } from '../../src/plan/options.js';
import { planTest } from '../../src/plan/plan-test.js';
import { workflow } from '../support/harness.js';
import { BODY, createIssue, createPullRequest, DISPATCH } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const CONFIG = '.github/e2e/config.yml';
const ON_ISSUE = { issues: { types: ['opened'] } };
const ON_PULL = { pull_request: { types: ['opened'] } };
const ASSIGN = {
  'assign-to-agent': { samples: [{ issue_number: '${{ github.event.issue.number }}' }] },
};

function reasonToSkip(name: string, files: object, planOptions: Partial<PlanOptions> = {}) {
  const all = { ...defaultPlanOptions('one'), ...planOptions };
  const outcome = planTest(suiteOf({ ...files }), name, all);
  return 'message' in outcome ? outcome.message : undefined;
}

describe('paid work', () => {
  it.each([
    ['an agent', ON_ISSUE, ASSIGN, true],
    ['the assignee of a new issue', DISPATCH, createIssue({ assignees: ['copilot'] }), false],
    [
      'the reviewer of a new pull request',
      DISPATCH,
      createPullRequest({ reviewers: 'copilot' }),
      false,
    ],
    [
      'a sampled reviewer',
      ON_PULL,
      { 'add-reviewer': { samples: [{ reviewers: ['copilot'] }] } },
      true,
    ],
    [
      'a sampled assignee',
      ON_ISSUE,
      { 'update-issue': { samples: [{ assignees: ['Copilot'] }] } },
      true,
    ],
  ])(
    'by Copilot as %s needs leave or a rehearsal, unless a test asks for it',
    (_, on, outputs, isAsked) => {
      const frontmatter = { on, 'safe-outputs': outputs };
      const files = { ...workflow('agent', frontmatter), ...workflow('test-codex-a', frontmatter) };
      const leave = (glob: string) => ({ ...files, [CONFIG]: `allow-paid-work: [${glob}]` });
      expect(reasonToSkip('agent', files)).toMatch(/costs money.*allow-paid-work/);
      expect(reasonToSkip('agent', leave('other'))).toContain('allow-paid-work');
      expect(reasonToSkip('agent', leave('ag*'))).toBeUndefined();
      expect(reasonToSkip('agent', files, { rehearsal: true })).toBeUndefined();
      expect(reasonToSkip('test-codex-a', files)).toEqual(
        isAsked ? undefined : expect.stringContaining('allow-paid-work'),
      );
    },
  );

  it('by a session needs leave even in a test, since nothing cleans it up', () => {
    const outputs = { 'create-agent-session': { samples: [{ body: BODY }] } };
    const files = workflow('test-codex-a', { on: DISPATCH, 'safe-outputs': outputs });
    const leave = { ...files, [CONFIG]: 'allow-paid-work: [test-codex-a]' };
    expect(reasonToSkip('test-codex-a', files)).toContain('allow-paid-work');
    expect(reasonToSkip('test-codex-a', leave)).toBeUndefined();
    expect(reasonToSkip('test-codex-a', files, { rehearsal: true })).toBeUndefined();
  });

  it('counts a fixture that a scenario gives to Copilot, whatever the scenario is called', () => {
    const files = {
      ...workflow('agent', { on: ON_ISSUE, 'safe-outputs': createIssue() }),
      '.github/e2e/test-copilot-a.yml':
        'workflow: agent\ngiven: { issue: { assignees: [copilot] } }',
    };
    expect(reasonToSkip('test-copilot-a', files)).toContain('allow-paid-work');
  });

  it.each([
    [{ 'assign-to-agent': null }, true],
    [{ 'add-reviewer': null }, true],
    [{ 'add-reviewer': { 'allowed-reviewers': ['mona'] } }, false],
    [{ 'assign-to-user': { blocked: ['copilot'] } }, false],
  ])('counts %j without a sample only if an engine can choose Copilot', (outputs, isPaid) => {
    const files = workflow('agent', {
      on: ON_PULL,
      'safe-outputs': { ...outputs, ...createIssue() },
    });
    expect(reasonToSkip('agent', files)).toBeUndefined();
    expect(reasonToSkip('agent', files, { useSamples: false })).toEqual(
      isPaid ? expect.stringContaining('allow-paid-work') : undefined,
    );
  });
});
