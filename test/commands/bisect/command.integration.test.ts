import { expect, it } from 'vitest';
import { bisectCommand } from '../../../src/commands/bisect/index.js';
import { startHarness, workflow } from '../../support/harness.js';
import { SIMPLE } from '../../support/samples.js';

it('says to swap the ends if the older one is called bad, and passes', async () => {
  const { github, optionsWith, hostWith } = await startHarness({
    files: workflow('test-copilot-one', SIMPLE),
  });
  const bad = github.commitToGhAw({ message: 'The older' });
  const good = github.commitToGhAw({ message: 'The newer' });
  await expect(bisectCommand(optionsWith({ good, bad }), hostWith({}))).rejects.toThrow(
    'no test fails there. Swap them.',
  );
});
