import { expect, it } from 'vitest';
import { startHarness, workflow } from '../support/harness.js';
import { SIMPLE } from '../support/samples.js';
import { scenario } from './support.js';

it('warns of what YAML reads as another number than was written', async () => {
  const inputs = { v: {}, w: {}, x: {}, y: {} };
  const { run, warnings } = await startHarness({
    files: {
      ...workflow('releaser', { ...SIMPLE, on: { workflow_dispatch: { inputs } } }),
      ...scenario('config', 'tests: { one: { inputs: { y: 007 } } }'),
      ...scenario('one', "workflow: releaser\ninputs: { v: 1.10, w: '1.10', x: 1.5 }"),
      ...scenario('unselected', 'workflow: releaser\ninputs: { v: 2.0 }'),
    },
  });
  await run({ dryRun: true, filters: ['one'] });
  expect(warnings).toEqual([
    '.github/e2e/config.yml:1: 007 is read as the number 7. Put it in quotes, or write 7.',
    '.github/e2e/one.yml:2: 1.10 is read as the number 1.1. Put it in quotes, or write 1.1.',
  ]);
});
