import { expect, it } from 'vitest';
import { parseWorkflowFile } from '../../src/offline/actions/workflow-file.js';
import { readSuite } from '../../src/offline/server/seed/suite.js';
import { startHarness, verdicts, workflow } from '../support/harness.js';
import { plainWorkflow, SIMPLE } from '../support/samples.js';
import { ghAw } from './stand-in/support.js';

const TOO_LARGE = `# ${'x'.repeat(2 ** 20)}\n`;

it.each([
  [TOO_LARGE, 'the limit for a file is 1 MB'],
  [`env: ${'['.repeat(101)}${']'.repeat(101)}\n`, /nest.* 100|nest.*\(100\)/],
  [`env: { a: &a ${'x'.repeat(2000)}, b: [${'*a,'.repeat(1001)}] }\n`, /aliases are limited to/],
])('refuses YAML past a limit, in Actions and in the compiler (%#)', (yaml, message) => {
  expect(parseWorkflowFile('a.yml', plainWorkflow('push') + yaml)).toMatchObject({
    error: expect.stringMatching(message),
  });
  const files = { '.github/workflows/a.md': `---\non: push\n${yaml}---\n` };
  expect(ghAw(['compile'], files).stderr).toMatch(message);
});

it('does not read a workflow of 20 MB, and runs the others', async () => {
  const huge = `---\non: workflow_dispatch\nlabels:\n${'  - x\n'.repeat(3.5e6)}---\n`;
  const harness = await startHarness({
    files: {
      ...workflow('test-copilot-small', SIMPLE),
      '.github/workflows/test-copilot-huge.md': huge,
    },
  });
  expect(readSuite(harness.directory).sources).toHaveLength(1);
  const results = await harness.run();
  expect(verdicts(results)).toEqual({
    'test-copilot-huge': 'compile',
    'test-copilot-small': 'passed',
  });
  expect(results.tests[0]?.message).toContain('the limit for a file is 1 MB');
});
