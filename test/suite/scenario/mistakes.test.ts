import { describe, expect, it } from 'vitest';
import { UsageError } from '../../../src/util/errors.js';
import { workflow } from '../../support/harness.js';
import { suiteOf } from '../../support/suite.js';
import { scenario } from './support.js';

const WORKFLOWS = {
  ...workflow('triage', {
    on: { issues: { types: ['opened'] } },
    'safe-outputs': { 'add-labels': null, jobs: { notify: {} } },
  }),
  ...workflow('report', {
    on: { workflow_dispatch: { inputs: { topic: {} } } },
    'safe-outputs': { 'create-issue': null },
  }),
  ...workflow('fragment', { tools: { bash: true } }),
};

function errorOf(files: Record<string, string>): string {
  try {
    suiteOf({ ...WORKFLOWS, ...files });
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
  return 'no error';
}

describe('a mistake in a scenario', () => {
  it('is not blamed on the name of an empty file', () => {
    expect(errorOf(scenario('triage', ''))).toContain('It names no workflow');
  });

  it('suggests a workflow to a contract whose own does not exist', () => {
    const suite = suiteOf({ ...WORKFLOWS, ...scenario('a', 'workflow: Triage\ncontract: {}') });
    expect(suite.scenarios.get('a')?.contractChanges?.[0]?.sentence).toContain('is now triage.md');
  });

  it.each([
    ['', '1: It names no workflow. Add "workflow: NAME".'],
    ['workflow: triag', '1: workflow: .github/workflows has no triag.md. Did you mean "triage"?'],
    [
      'workflow: fragment',
      '1: workflow: fragment.md has no "on:". Name a workflow that imports it.',
    ],
    ['workflow: triage\nsample: {}', '2: sample: unknown key. Did you mean "samples"?'],
    [
      'workflow: triage\ngiven:\n  issue:\n    titel: x',
      '4: given.issue.titel: unknown key. Did you mean "title"?',
    ],
    [
      'workflow: triage\ngiven:\n  issue:\n    title: { a: b }',
      '4: given.issue.title: expected a text. Put it in quotes.',
    ],
    [
      'workflow: triage\ngiven:\n  pull-request:\n    files: [../x]',
      '4: given.pull-request.files.0: expected a path from the root',
    ],
    [
      'workflow: triage\nsamples:\n  add-label: []',
      '3: samples.add-label: triage has no such safe output. Did you mean "add-labels"?',
    ],
    [
      'workflow: triage\nsamples:\n  add-labels: bug',
      "3: samples.add-labels: expected a list of the tool's arguments",
    ],
    [
      'workflow: triage\nsamples:\n  notify: [{}]',
      '3: samples.notify: A custom safe output takes no samples. Use "calls:".',
    ],
    [
      'workflow: triage\ncalls:\n  add-label: [{}]',
      '3: calls.add-label: triage has no such safe output. Did you mean "add-labels"?',
    ],
    [
      'workflow: triage\ncalls:\n  add-labels: [{ labels: ["${{ github.event.issue.title }}"] }]',
      '3: calls.add-labels: github.event.issue.title may be any text, and in a call an expression may give only a number or a name. Write the text out.',
    ],
    [
      'workflow: triage\nexpect:\n  refused: { add-label: labels }',
      '3: expect.refused.add-label: triage has no such safe output. Did you mean "add-labels"?',
    ],
    [
      'workflow: triage\nevent: isues',
      '2: event: It needs isues, but the workflow can be started only by issues.opened.',
    ],
    [
      'workflow: triage\ngiven:\n  comment: Hello',
      '3: given.comment: It needs a comment or a review',
    ],
    [
      'workflow: triage\ngiven:\n  label: bug',
      '3: given.label: It needs a label being added or removed',
    ],
    [
      'workflow: report\ninputs:\n  topik: x',
      '3: inputs.topik: report has no such input. Did you mean "topic"?',
    ],
    [
      'workflow: triage\nexpect: nothing',
      '2: expect: expected none, not-activated, or "key: value" lines',
    ],
    [
      'workflow: triage\nexpect:\n  create-issue: none',
      '3: expect.create-issue: triage has no such safe output.',
    ],
    [
      'workflow: triage\nexpect:\n  issue:\n    body: { matches: "(" }',
      '4: expect.issue.body.matches: not a regular expression',
    ],
    ['workflow: triage\nengines: [gpt]', '2: engines.0: '],
    [
      'workflow: triage\nengines:\n  claude: { a: 1 }\n  codex: {}',
      '4: engines.codex: has no a, as the others do.',
    ],
    [
      'workflow: triage\nsamples:\n  add-labels:\n    - item_number: "{{isue.number}}"',
      '4: samples.add-labels.0.item_number: {{isue.number}} has no value here. Did you mean "issue.number"?',
    ],
    [
      'workflow: triage\nsamples:\n  add-labels:\n    - item_number: "{{discussion.number}}"',
      '2: samples: It needs a dispatch or an event about the discussion',
    ],
    [
      'workflow: triage\ngiven:\n  issue:\n    title: "{{engine}}"',
      '4: given.issue.title: {{engine}} has no value here. Add "engines:".',
    ],
    [
      'workflow: triage\ngiven:\n  issue:\n    title: "{{issue.number}}"',
      'Only samples can use it.',
    ],
    [
      'workflow: triage\nsamples:\n  add-labels:\n    - item_number: {{issue.number}}',
      "4: samples.add-labels.0.item_number: Put it in quotes: '{{issue.number}}'.",
    ],
  ])('is found with its line and a fix: %j', (text, message) => {
    const error = errorOf(scenario('one', text));
    expect(error).toMatch(/^\.github\/e2e\/one\.yml:\d/);
    expect(error).toContain(message);
  });

  it('includes a name that would hide another test, or an extension that would hide the file', () => {
    expect(errorOf(scenario('report', 'workflow: triage'))).toContain('Rename this file.');
    expect(errorOf({ '.github/e2e/one.yaml': 'workflow: triage' })).toContain(
      'Rename it to one.yml',
    );
  });
});
