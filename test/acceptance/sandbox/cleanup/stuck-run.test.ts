import { expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { SIMPLE } from '../../../support/samples.js';

it('leaves a run that GitHub cannot cancel out of the journal, and says so', async () => {
  const harness = await startHarness({
    files: { ...workflow('test-copilot-stuck', SIMPLE), ...workflow('test-copilot-next', SIMPLE) },
    faults: ['run-stuck:*-stuck'],
  });
  const first = await harness.run({ filters: ['test-copilot-stuck'] });
  expect(verdicts(first)).toEqual({ 'test-copilot-stuck': 'timeout' });
  expect(first.leftovers).toEqual([]);
  expect(harness.warnings.splice(0)).toEqual([expect.stringContaining('GitHub cannot cancel it')]);
  const stuck = await harness.api(`GET actions/runs/${first.tests[0]!.runs[0]!.id}`);
  expect(stuck.status).toBe('queued');

  const second = await harness.run({ filters: ['test-copilot-next'] });
  expect([verdicts(second), second.leftovers]).toEqual([{ 'test-copilot-next': 'passed' }, []]);
  expect(harness.warnings).toEqual([]);
});
