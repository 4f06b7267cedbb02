import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { awaitedRuns, type Plan } from '../../../src/model/plan.js';
import { mustRunApart } from '../../../src/plan/exposure.js';
import { defaultPlanOptions } from '../../../src/plan/options.js';
import { planTest } from '../../../src/plan/plan-test.js';
import { clientPayloadOf } from '../../../src/plan/triggers/client-payload.js';
import { isCandidate, wantedRunOf } from '../../../src/runner/runs/wanted-run.js';
import { parseLock } from '../../../src/suite/lock.js';
import { workflow } from '../../support/harness.js';
import { suiteOf } from '../../support/suite.js';

const OUTPUTS = { 'safe-outputs': { 'create-issue': { samples: [{ title: 'A', body: 'B' }] } } };
const AFTER_CI = { workflows: ['CI'], types: ['completed'] };
const CI = { '.github/workflows/ci.yml': 'name: CI\non: push\njobs: {}\n' };

function plan(frontmatter: object, scenario?: object, files = {}) {
  const suite = suiteOf({
    ...workflow('test-a', { ...OUTPUTS, ...frontmatter }),
    ...(scenario && { '.github/e2e/test-a.yml': stringify({ workflow: 'test-a', ...scenario }) }),
    ...files,
  });
  const options = { ...defaultPlanOptions('session'), selfHosted: true, baseBranch: 'main' };
  return planTest(suite, 'test-a', options);
}

describe('the event that a test raises', () => {
  it.each<[string, object, object | undefined, RegExp]>([
    [
      'a push within the paths',
      { on: { push: { paths: ['docs/*.md'] } } },
      undefined,
      /^push of docs\/e2e\w+\.md to gh-aw-e2e\/e2e\w+-0$/,
    ],
    [
      'a dispatch before a push',
      { on: ['push', 'workflow_dispatch'] },
      undefined,
      /^workflow_dispatch$/,
    ],
    [
      'a push to our branch in place of main',
      { on: 'push to main' },
      { event: 'push' },
      /^push .* to gh-aw-e2e\//,
    ],
    [
      'a run of our own in place of CI',
      { on: { workflow_run: AFTER_CI } },
      {},
      /named "gh-aw-e2e-test-a--starter"$/,
    ],
    [
      'the activity type that is named',
      { on: { issues: { types: ['opened', 'reopened'] } } },
      { event: 'issues.reopened' },
      /^issues\.reopened /,
    ],
  ])('is %s', (_, frontmatter, scenario, summary) => {
    expect(plan(frontmatter, scenario, CI)).toMatchObject({
      steps: [{ summary: expect.stringMatching(summary) }],
    });
  });

  it.each<[object, string]>([
    [{ on: { push: { branches: ['main', 'release/**'] } } }, 'only to a branch of its own'],
    [{ on: { push: { 'branches-ignore': ['gh-aw-e2e/**'] } } }, 'only to a branch of its own'],
    [{ on: { push: { tags: ['v*'] } } }, 'Only a tag starts it'],
    [{ on: { push: { paths: ['.github/workflows/*.yml'] } } }, 'no test pushes'],
    [{ on: 'push', if: "github.ref == 'refs/heads/main'" }, 'meets its "if:"'],
    [{ on: { workflow_run: AFTER_CI } }, '"CI", which is in use here'],
    [{ on: { workflow_run: { workflows: ['A'] } } }, 'several times'],
    [{ on: { workflow_run: { ...AFTER_CI, branches: ['next'] } } }, 'leaves out main'],
    [{ on: { workflow_run: { ...AFTER_CI, conclusion: 'cancelled' } } }, 'only succeed or fail'],
    [{ on: 'gollum', if: "github.event.pages[0].page_name == 'Home'" }, 'cannot make its own'],
  ])('is refused for %j', (frontmatter, message) => {
    expect(plan(frontmatter, undefined, CI)).toEqual({
      status: 'skipped',
      message: expect.stringContaining(message),
    });
  });

  it('keeps an approved pull request away from the default branch', () => {
    const approved = { on: 'pull_request_review', if: "github.event.review.state == 'approved'" };
    expect(plan(approved)).toMatchObject({ items: [{ stacked: true, bySecondUser: true }] });
  });

  it("does not take the run of another branch's push for ours", () => {
    const [run] = awaitedRuns(plan({ on: 'push' }) as Plan);
    const wanted = wantedRunOf(run!, 0, {}, 'us');
    const fits = (headBranch?: string) =>
      isCandidate({ event: 'push', actor: 'us', headBranch } as never, wanted);
    expect([fits(run!.trigger.push?.branch), fits('main')]).toEqual([true, false]);
  });
});

it('adds to a given payload only the fields that it lacks', () => {
  const payload = { client_payload: { count: 2, issue: { title: 'A' } } };
  expect(clientPayloadOf({ payload }, { count: 'x', 'issue.number': '7' })).toEqual({
    count: 2,
    issue: { title: 'A', number: 7 },
  });
});

describe('two tests of one repository_dispatch', () => {
  it.each(['title', 'kind'])('run apart, even if both ask for a %s in its payload', (field) => {
    const on = { repository_dispatch: { types: ['go'] } };
    const gate = `contains(github.event.client_payload.${field}, 'urgent')`;
    const lock = parseLock(stringify({ on, jobs: { activation: { if: gate }, agent: {} } }), 'a');
    const planned = (name: string) =>
      planTest(suiteOf(workflow(name, { on, if: gate, ...OUTPUTS })), name, {
        ...defaultPlanOptions('session'),
        locks: new Map([[name, { ...lock, samples: [] }]]),
      }) as Plan;
    expect(mustRunApart(planned('test-a'), planned('test-b'))).toBe(true);
  });
});

it.each([
  ['Same', true],
  ['Other', false],
])('a workflow titled %s runs apart from one titled Same: %s', (title, isApart) => {
  const on = { workflow_dispatch: null };
  const planned = (test: string, name: string) => {
    const lock = parseLock(stringify({ name, on, jobs: { agent: {} } }), test);
    return planTest(suiteOf(workflow(test, { on, ...OUTPUTS })), test, {
      ...defaultPlanOptions('session'),
      locks: new Map([[test, { ...lock, samples: [] }]]),
    }) as Plan;
  };
  expect(mustRunApart(planned('test-a', title), planned('test-b', 'Same'))).toBe(isApart);
});
