import { describe, expect, it } from 'vitest';
import { defaultPlanOptions, type PlanOptions } from '../../src/plan/options.js';
import { planTest } from '../../src/plan/plan-test.js';
import { workflow } from '../support/harness.js';
import { createIssue, DISPATCH } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const NAME = 'test-copilot-a';
const LEAVE = { '.github/e2e/config.yml': `allow-foreign-changes: [${NAME}]` };
const SITE = { env: { JIRA_BASE_URL: '${{ vars.JIRA_BASE_URL }}' } };
const LIVE = { useSamples: false };

function reasonToSkip(outputs: object, planOptions: Partial<PlanOptions> = {}, files = {}) {
  const suite = suiteOf({ ...workflow(NAME, { on: DISPATCH, 'safe-outputs': outputs }), ...files });
  const outcome = planTest(suite, NAME, { ...defaultPlanOptions('one'), ...planOptions });
  return 'message' in outcome ? outcome.message : undefined;
}

describe('a change to a tracker that nothing undoes', () => {
  it.each([
    [{ 'linear-add-comment': { samples: { body: 'B' } } }, {}],
    [{ 'linear-update-issue': null }, LIVE],
    [{ 'ado-create-work-item': null }, LIVE],
    [{ ...SITE, 'jira-add-label': null }, LIVE],
  ])('by %j needs leave in a separate sandbox too', (outputs, options) => {
    const all = { ...outputs, ...createIssue() };
    expect(reasonToSkip(all, options)).toContain('allow-foreign-changes');
    expect(reasonToSkip(all, options, LEAVE)).toBeUndefined();
    expect(reasonToSkip(all, { ...options, rehearsal: true })).toBeUndefined();
    expect(reasonToSkip({ ...all, staged: true }, options)).toBeUndefined();
  });

  it('needs none if no sample asks for it', () => {
    expect(reasonToSkip({ 'jira-add-label': null, ...createIssue() })).toBeUndefined();
  });
});

describe('a project', () => {
  it.each(['update-project', 'create-project-status-update'])(
    "needs leave for an engine's %s, which can name any other",
    (key) => {
      const project = 'https://github.com/orgs/acme/projects/7';
      const outputs = { [key]: { project }, ...createIssue() };
      expect(reasonToSkip(outputs, LIVE)).toMatch(/any project.*allow-foreign-changes/);
      expect(reasonToSkip(outputs, LIVE, LEAVE)).toBeUndefined();
      expect(reasonToSkip({ ...outputs, staged: true }, LIVE)).toBeUndefined();
      expect(reasonToSkip(outputs)).toBeUndefined();
    },
  );
});

describe('a test of Jira', () => {
  it.each(['jira-create-issue', 'jira-add-comment'])('runs %s only on a named site', (key) => {
    const outputs = { [key]: null, ...createIssue() };
    for (const env of [{}, { JIRA_BASE_URL: '' }]) {
      expect(reasonToSkip({ env, ...outputs }, LIVE, LEAVE)).toContain('JIRA_BASE_URL');
    }
    expect(reasonToSkip({ ...SITE, ...outputs }, LIVE, LEAVE)).toBeUndefined();
  });
});
