import { describe, expect, it } from 'vitest';
import { defaultPlanOptions, type PlanOptions } from '../../src/plan/options.js';
import { deriveRun } from '../../src/plan/steps/short-form.js';
import { workflow } from '../support/harness.js';
import { createIssue, createPullRequest, DISPATCH } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const NAME = 'test-copilot-a';
const LIVE = { useSamples: false };
const AT_HOME = { selfHosted: true };
const UNKNOWN = '${{ needs.a.outputs.b }}';

const plan = (outputs: object, planOptions: Partial<PlanOptions>, files = {}, test = NAME) =>
  deriveRun(
    suiteOf({ ...workflow(NAME, { on: DISPATCH, 'safe-outputs': outputs }), ...files }),
    test,
    { ...defaultPlanOptions('one', 'acme/sandbox'), ...planOptions },
  );

describe('an output without samples, with an engine', () => {
  it.each([true, 'squash', UNKNOWN])('is refused for auto-merge: %s', (value) => {
    const settings = { 'auto-merge': value, labels: [UNKNOWN] };
    expect(() => plan({ 'create-pull-request': settings }, LIVE)).toThrow('auto-merge');
    expect(() => plan(createPullRequest({ 'auto-merge': value }), {})).toThrow('auto-merge');
  });

  it.each(['issue', 'discussion', 'pull-request'])(
    'closes an older %s even if its labels cannot be prepared',
    (kind) => {
      const setting = `close-older-${kind}s`;
      const outputs = { [`create-${kind}`]: { labels: [UNKNOWN], [setting]: true } };
      expect(plan(outputs, LIVE).searches[0]).toMatchObject({ setting });
    },
  );

  it.each(['jira-create-issue', 'linear-create-issue', 'something-new'])(
    'needs permission for %s, which excuses no stray comment',
    (key) => {
      const outputs = { 'create-issue': {}, [key]: {} };
      expect(() => plan(outputs, { ...LIVE, ...AT_HOME })).toThrow(`With ${key} it can change`);
      expect(plan(outputs, LIVE).foreignChanges).toEqual([]);
    },
  );

  it('needs permission for a tracker that only the lock shows', () => {
    const files = workflow(NAME, { on: DISPATCH, imports: ['a/b/tracker.md@main'] });
    const withLock = (tool: string) => {
      const settings = { create_issue: {}, mentions: {}, [tool]: {} };
      const lock = {
        document: {},
        hashes: {},
        events: {},
        gates: [],
        settings,
        savesCaches: false,
        validatedSecrets: [],
        roles: [],
      };
      return plan({}, { ...LIVE, ...AT_HOME, locks: new Map([[NAME, lock]]) }, files);
    };
    expect(() => withLock('jira_create_issue')).toThrow('allow-foreign-changes');
    expect(() => withLock('create_report_incomplete_issue')).not.toThrow();
  });

  it('needs none for a setting of the section, a custom job or what is turned off', () => {
    const outputs = {
      'create-pull-request': { 'auto-merge': false, 'close-older-pull-requests': false },
      'jira-create-issue': false,
      'linear-token': '${{ secrets.LINEAR }}',
      'max-patch-size': 10,
      messages: { footer: 'Bye' },
      jobs: { notify: {} },
    };
    expect(plan(outputs, { ...LIVE, ...AT_HOME }).foreignChanges).toEqual([]);
  });
});

describe('a worker that is not expected to start', () => {
  const WORKER = 'test-copilot-worker';
  const worker = (outputs: object) =>
    workflow(WORKER, {
      on: { workflow_dispatch: { inputs: { where: { default: 'acme/sandbox' } } } },
      'safe-outputs': outputs,
    });
  const dispatch = (settings = {}) => ({
    'dispatch-workflow': { workflows: [WORKER], ...settings },
  });
  const samples = [{ workflow_name: WORKER }];
  const aside = worker(createIssue({ 'target-repo': 'acme/side' }));

  it.each([
    ['an engine may start it', dispatch(), LIVE],
    ['its sample is staged', dispatch({ samples, staged: true }), {}],
  ])('needs its side repository to be a sandbox if %s', (_, outputs, planOptions) => {
    const { raises, checks } = plan(outputs, planOptions, aside);
    expect(raises['acme/side']).toContain('issues');
    expect(checks.join()).not.toMatch(/issue/);
  });

  it('needs nothing if only samples could start it, and none does', () => {
    const { raises } = plan({ ...dispatch(), ...createIssue() }, {}, aside);
    expect(Object.keys(raises)).toEqual(['acme/sandbox']);
  });

  it.each([
    [{ 'create-issue': { 'close-older-issues': true } }, 'With close-older-issues'],
    [{ 'close-issue': { target: '${{ inputs.where }}' } }, 'target: "${{ inputs.where }}"'],
    [{ 'create-issue': { 'target-repo': '${{ inputs.where }}' } }, 'for being a sandbox'],
    [createPullRequest({ 'auto-merge': true }), 'With auto-merge'],
  ])('is refused at home if an engine could make it do %j', (outputs, reason) => {
    expect(() => plan(dispatch(), { ...LIVE, ...AT_HOME }, worker(outputs))).toThrow(reason);
  });

  it('may be free to start its caller', () => {
    const back = worker({ 'dispatch-workflow': { workflows: [NAME] } });
    expect(plan(dispatch(), LIVE, back).workflows).toHaveLength(2);
  });
});

describe("a scenario's call", () => {
  const planCall = (key: string, args: object) =>
    plan(
      { [key]: { target: '*', 'allowed-repos': ['*'] } },
      {},
      { '.github/e2e/odd.yml': JSON.stringify({ workflow: NAME, calls: { [key]: args } }) },
      'odd',
    );

  it.each([
    ['assign-to-user', { item_number: '{{issue.number}}', issue_number: 7, assignee: 'octocat' }],
    ['close-issue', { issue_number: '{{issue.number}}', issueNumber: ['#7'] }],
    ['close-pull-request', { pr: '7' }],
  ])('of %s may not name a foreign item, as in %j', (key, args) => {
    expect(() => planCall(key, args)).toThrow('an item that the test did not make');
  });

  it.each([
    ['inputs.user_name', 'plain', true],
    ['inputs.user_name', 'a", "repo": "acme/other', false],
    ['inputs.user_name', 'two\nlines', false],
    ['github.event.repository.name', '', true],
    ['toJSON(github.actor)', '', false],
    ['env.who.name', '', false],
  ])('may hold %s with the input %j: %s', (expression, user_name, isAllowed) => {
    const on = { workflow_dispatch: { inputs: { user_name: {} } } };
    const calls = { 'create-issue': { title: 'A', body: `By \${{ ${expression} }}` } };
    const files = {
      ...workflow(NAME, { on, 'safe-outputs': createIssue({ max: 2 }) }),
      '.github/e2e/odd.yml': JSON.stringify({ workflow: NAME, inputs: { user_name }, calls }),
    };
    const planning = () => plan({}, {}, files, 'odd');
    if (isAllowed) expect(planning).not.toThrow();
    else expect(planning).toThrow("break the lock's JSON");
  });

  it('shows the repository and the assignee that its tool would not take', () => {
    const args = { title: 'A', body: 'B', repo: ['acme/other'], assignees: ['copilot'] };
    expect(planCall('create-issue', args).prerequisites).toContainEqual({
      kind: 'assignable',
      repository: 'acme/other',
      user: 'copilot',
    });
  });
});

describe('a side repository', () => {
  it('needs permission for foreign changes if the suite lives there', () => {
    const outputs = createIssue({ 'target-repo': 'acme/Home', 'close-older-issues': true });
    expect(() => plan(outputs, { homes: ['acme/home'] })).toThrow('allow-foreign-changes');
    expect(() => plan(outputs, { homes: ['acme/other'] })).not.toThrow();
  });

  it('has its listeners switched off for what no sample announces', () => {
    const outputs = {
      ...createIssue({ 'allowed-repos': ['acme/allowed'] }),
      'failure-issue-repo': 'acme/failures',
    };
    expect(plan(outputs, {}).raises).toMatchObject({
      'acme/allowed': [],
      'acme/failures': expect.arrayContaining(['issues.closed']),
    });
    expect(plan(outputs, LIVE).raises['acme/allowed']).toContain('issues');
  });
});
