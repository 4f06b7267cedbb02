import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ghAw } from '../../offline/stand-in/support.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { BODY } from '../../support/samples.js';

const [TARGET, DECOY] = ['${{ inputs.target }}', '${{ inputs.decoy }}'];

const withInputs = (outputs: object) => ({
  on: { workflow_dispatch: { inputs: { target: { required: true }, decoy: { required: true } } } },
  'safe-outputs': outputs,
});

describe('a target and a sample that take their numbers from different inputs', () => {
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
