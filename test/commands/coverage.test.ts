import { expect, it } from 'vitest';
import { coverageCommand } from '../../src/commands/coverage.js';
import { resolveOptions } from '../../src/commands/options/resolve.js';
import { workflow } from '../support/harness.js';
import { SIMPLE } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';

it('counts neither a skipped test nor an output without samples', () => {
  const outputs = { ...SIMPLE['safe-outputs'], 'create-discussion': null };
  const { directory: cwd } = suiteOf({
    ...workflow('test-copilot-runs', { ...SIMPLE, 'safe-outputs': outputs }),
    ...workflow('test-copilot-skipped', { ...SIMPLE, on: 'watch' }),
  });
  const options = resolveOptions('coverage', { shell: 'cli', given: {}, env: {}, cwd });
  const covered = Object.values(coverageCommand(options))
    .flat()
    .filter(({ tests }) => tests.length > 0);
  expect(covered).toEqual([
    { name: 'create-issue', tests: ['test-copilot-runs'] },
    { name: 'workflow_dispatch', tests: ['test-copilot-runs'] },
  ]);
});
