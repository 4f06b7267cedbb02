import { describe, expect, it } from 'vitest';
import { OUTPUT_TYPES, toolKey } from '../../src/outputs/index.js';
import { defaultPlanOptions } from '../../src/plan/options.js';
import { deriveRun } from '../../src/plan/steps/short-form.js';
import { workflow } from '../support/harness.js';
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
