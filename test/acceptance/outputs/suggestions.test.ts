import { expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { onIssue } from '../../support/samples.js';

const SUGGESTED = { name: 'question', suggest: true };

function labelling(name: string, labels: unknown[]) {
  const outputs = { 'add-labels': { samples: [{ labels }] } };
  return workflow(`test-copilot-${name}`, { ...onIssue(name), 'safe-outputs': outputs });
}

it('does not demand a label that is only suggested, but still demands the others', async () => {
  const files = { ...labelling('only', [SUGGESTED]), ...labelling('mixed', [SUGGESTED, 'bug']) };
  const harness = await startHarness({ files, faults: ['no-effects'] });
  expect(verdicts(await harness.run())).toEqual({
    'test-copilot-mixed': 'output-missing',
    'test-copilot-only': 'passed',
  });
});
