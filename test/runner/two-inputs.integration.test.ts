import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { OUTPUT_TYPES, toolKey } from '../../src/outputs/index.js';
import { defaultPlanOptions } from '../../src/plan/options.js';
import { deriveRun } from '../../src/plan/steps/short-form.js';
import { ghAw } from '../offline/stand-in/support.js';
import { startHarness, verdicts, workflow } from '../support/harness.js';
import { BODY, createIssue } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

const NAME = 'test-copilot-a';
const [TARGET, DECOY] = ['${{ inputs.target }}', '${{ inputs.decoy }}'];

const withInputs = (outputs: object, names = ['target', 'decoy'], event = 'workflow_dispatch') => ({
  on: { [event]: { inputs: Object.fromEntries(names.map((name) => [name, { required: true }])) } },
  'safe-outputs': outputs,
});

const plan = (frontmatter: object) =>
  deriveRun(suiteOf(workflow(NAME, frontmatter)), NAME, defaultPlanOptions('one'));

describe('a target and a sample that take their numbers from different inputs', () => {
  const extras = { comment_id: '${{ inputs.post }}', review_id: '${{ inputs.post }}' };
  const common = {
    body: BODY,
    labels: ['bug'],
    assignees: ['mona'],
    reviewers: ['mona'],
  };

  it.each(Object.entries(OUTPUT_TYPES).filter(([, { subject }]) => subject))(
    'get two items that %s could act on alike',
    (type, { subject }) => {
      const sample = {
        ...common,
        ...(/reply|dismiss/.test(type) && extras),
        milestone_title: 'v1',
        sub_issue_number: '${{ inputs.post }}',
        [subject!.fields[0]!]: DECOY,
      };
      const settings = { target: TARGET, 'required-labels': ['ready'], samples: [sample] };
      const { trigger, items, checks } = plan(
        withInputs({ [toolKey(type)]: settings }, ['target', 'decoy', 'post']),
      );
      // A sub-issue comes between the two.
      const decoy = items.length - 1;
      expect(decoy).toBeGreaterThan(0);
      expect(trigger.inputs).toMatchObject({ target: { item: 0 }, decoy: { item: decoy } });
      const { branch, parts, ...alike } = items[0]!;
      expect(items[decoy]).toMatchObject(alike);
      expect(items[decoy]?.branch).not.toBe(branch);
      expect(checks.at(-1)).toContain('is left alone');
    },
  );

  const SAMPLES = {
    'add-labels': { item_number: DECOY, labels: ['bug'] },
    'remove-labels': { item_number: DECOY, labels: ['bug'] },
    'add-comment': { item_number: DECOY, body: BODY },
    'close-issue': { issue_number: DECOY, body: BODY },
    'set-issue-field': { issue_number: DECOY, field_name: 'Priority', value: 'High' },
    'close-discussion': { discussion_number: DECOY, body: BODY },
    'mark-pull-request-as-ready-for-review': { pull_request_number: DECOY, reason: BODY },
  };

  it('pass only if the target changes and the other item does not', async () => {
    const rows = Object.entries(SAMPLES).flatMap(([key, sample]) => {
      const source = (target: string, samples = [sample]) =>
        withInputs({ [key]: { target, max: 2, samples } });
      return [
        { name: `test-copilot-${key}`, declared: source(TARGET), compiled: source(TARGET) },
        { name: `test-copilot-wrong-${key}`, declared: source(TARGET), compiled: source('*') },
      ];
    });
    const files = Object.assign({}, ...rows.map(({ name, compiled }) => workflow(name, compiled)));
    const harness = await startHarness({ files });
    const { write } = ghAw(['compile', '--use-samples'], files);
    for (const { name, declared } of rows) {
      const lock = `.github/workflows/${name}.lock.yml`;
      for (const [path, text] of Object.entries({
        ...workflow(name, declared),
        [lock]: write[lock]!,
      })) {
        writeFileSync(join(harness.directory, path), text);
      }
    }
    const before = await harness.traces();
    const results = await harness.run({ compile: false });
    for (const { name, status, checks, message } of results.tests) {
      const isWrong = name.includes('wrong');
      const check = checks.find(({ description }) => description.includes('is left alone'));
      expect([name, status, check?.status], message).toEqual(
        isWrong ? [name, 'failed', 'failed'] : [name, 'passed', 'passed'],
      );
    }
    expect(Object.keys(verdicts(results))).toHaveLength(rows.length);
    expect(await harness.traces()).toEqual(before);
  });
});

describe('inputs that only the prompt uses', () => {
  it('each get an item of their own', () => {
    const { trigger } = plan(withInputs(createIssue(), ['old_issue_number', 'new_issue_number']));
    expect(trigger.inputs).toMatchObject({
      old_issue_number: { item: 0 },
      new_issue_number: { item: 1 },
    });
  });
});
