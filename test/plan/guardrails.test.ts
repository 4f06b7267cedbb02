import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { deriveGuardrails } from '../../src/plan/guardrails/derive.js';
import { defaultPlanOptions } from '../../src/plan/options.js';
import { testOf } from '../../src/suite/tests.js';
import { unique } from '../../src/util/values.js';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  newFile,
} from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const TEST = 'test-copilot-x';

function derive(on: object, outputs: object, limits = /./) {
  const header = stringify({ on, 'safe-outputs': outputs });
  const suite = suiteOf({ [`.github/workflows/${TEST}.md`]: `---\n${header}---\nDo it.\n` });
  const names = deriveGuardrails(suite, TEST, defaultPlanOptions('s'), (one) => limits.test(one));
  const runs = unique(names.flatMap((name) => suite.guardrails.get(name)?.run ?? []));
  return runs.map(({ copy, oversteps, calls }) => ({
    tests: [...oversteps.keys()].map((name) => name.replace(/.*[/.]/, '')),
    calls: calls.length,
    settings: suite.workflows.get(copy)?.outputs[0]?.settings,
  }));
}

it.each([
  ['alone, as it is stated', { max: 2 }, /max$/, [2]],
  ['beside refused patches, as it is stated', { max: 4 }, /./, [4]],
  ['at the number of the other calls, if it has no room for them', { max: 1 }, /./, [4]],
  ['apart from a call that is not counted', { max: 4, 'allowed-branches': ['t*'] }, /./, [4, 4]],
])("tests a pull request's max %s", (_, settings, limits, maxes) => {
  const runs = derive(DISPATCH, createPullRequest(settings), limits);
  expect(runs.map((run) => run.settings?.max)).toEqual(maxes);
  expect(runs[0]?.tests).toContain('max');
  expect(runs[0]?.tests).not.toContain('allowed-branches');
});

it('gives each refused push a run without another push', () => {
  const samples = [{ message: 'Change', patch: newFile('docs/new.md', 'new') }];
  const push = { 'max-patch-size': 8, samples };
  const runs = derive(
    { pull_request: null },
    { 'push-to-pull-request-branch': push },
    /protected|size|undeclared/,
  );
  expect(runs.map(({ tests }) => tests)).toEqual([
    ['protected-files', 'undeclared'],
    ['max-patch-size'],
  ]);
});

it.each([
  [{ target: '*', 'title-prefix': '[a] ', 'required-labels': ['b'] }, [1, 1]],
  [{ target: '${{ inputs.pr }}' }, []],
])("replays no permitted push from a decoy's branch, given %j", (settings, calls) => {
  const patch = newFile('docs/new.md', 'new');
  const samples = [{ pull_request_number: '${{ inputs.pr }}', message: 'Change', patch }];
  const runs = derive(
    { workflow_dispatch: { inputs: { pr: { type: 'string' } } } },
    { 'push-to-pull-request-branch': { ...settings, samples } },
    /prefix|labels|target/,
  );
  expect(runs.map((run) => run.calls)).toEqual(calls);
});

it.each([
  [{ body: 'More', operation: 'append' }, [['target', 'status']]],
  [{ title: 'Another' }, [['target'], ['status']]],
])('lets updates such as %j share a run only if they do not overwrite each other', (one, tests) => {
  const outputs = { 'update-issue': { title: null, body: null, samples: [one] } };
  const runs = derive({ issues: null }, outputs, /target|status/);
  expect(runs.map((run) => run.tests)).toEqual(tests);
});

it.each([
  ['octocat', [['max', 'roles']]],
  ['${{ github.actor }}', [['max'], ['roles']]],
])('lets roles share a run that assigns %s only if it needs no more', (assignee, tests) => {
  const outputs = {
    'create-issue': { assignees: [assignee], samples: [{ title: 'A', body: BODY }] },
  };
  const runs = derive({ slash_command: 'go' }, outputs, /issue.max|roles/);
  expect(runs.map((run) => run.tests)).toEqual(tests);
});

it.each([
  [{}, ['${{ secrets.GITHUB_TOKEN }}']],
  [{ 'github-token': '${{ secrets.GITHUB_TOKEN }}' }, ['${{ secrets.GITHUB_TOKEN }}']],
  [{ 'github-token': '${{ secrets.PAT }}' }, []],
  [{ 'target-repo': 'example/sandbox' }, []],
])('writes a command only with a token that starts no workflow, given %j', (settings, tokens) => {
  const outputs = { 'add-comment': { ...ADD_COMMENT['add-comment'], ...settings } };
  const runs = derive({ slash_command: 'go' }, outputs, /slash-commands/);
  expect(runs.map((run) => run.settings?.['github-token'])).toEqual(tokens);
});

/** The guardrail test of `max`, with these files under `.github/e2e`. */
function maxTest(frontmatter: object, files: Record<string, object>) {
  const header = stringify({ ...frontmatter, 'safe-outputs': createIssue() });
  const suite = suiteOf({
    [`.github/workflows/${TEST}.md`]: `---\n${header}---\nDo it.\n`,
    ...Object.fromEntries(
      Object.entries(files).map(([name, values]) => [`.github/e2e/${name}.yml`, stringify(values)]),
    ),
  });
  const isMax = (name: string): boolean => name.endsWith('.max');
  const [name = ''] = deriveGuardrails(suite, TEST, defaultPlanOptions('s'), isMax);
  return testOf(suite, name);
}

const FROM_FORK = { given: { 'pull-request': { title: 'Mine', fork: 'other/sandbox' } } };

it.each([
  ['scenario', { [TEST]: { workflow: TEST, ...FROM_FORK } }],
  ['config', { config: { tests: { [TEST]: FROM_FORK } } }],
])('does without the fork that a %s gives, unless an "if:" may need it', (_, files) => {
  const on = { pull_request: { forks: ['*'] } };
  const { given, scenario } = maxTest({ on }, files);
  expect(scenario?.skipReason).toBeUndefined();
  expect(given).toEqual({ 'pull-request': { title: 'Mine' } });
  const forForks = maxTest({ on, if: 'github.event.pull_request.head.repo.fork' }, files);
  expect(forForks.scenario?.skipReason).toContain('may need a fork');
});

it('takes the written inputs of the first dispatch step whose outputs land', () => {
  const inputs = { mode: { type: 'string' }, issue_number: { type: 'string' } };
  const dispatch = (mode: string) => ({
    dispatch: { workflow: TEST, inputs: { mode, issue_number: '{{bug.number}}' } },
  });
  const steps = [
    { id: 'bug', create: 'issue' },
    ...[dispatch('dry'), { await: TEST, expect: 'none' }, dispatch('real'), { await: TEST }],
  ];
  const test = maxTest(
    { on: { issues: null, workflow_dispatch: { inputs } } },
    { [TEST]: { workflow: TEST, steps } },
  );
  expect(test.scenario?.skipReason).toBeUndefined();
  expect(test.inputs).toEqual({ mode: 'real' });
  expect(test.scenario?.definition.event).toBe('workflow_dispatch');
});
