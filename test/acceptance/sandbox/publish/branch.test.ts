import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesOn } from '../../../sandbox/support.js';
import { jobIn, startHarness, verdicts, workflow } from '../../../support/harness.js';
import { ADD_COMMENT, onIssue, SIMPLE } from '../../../support/samples.js';
import { SANDBOX } from '../../../support/world.js';

const ONE = workflow('test-copilot-one', SIMPLE);

describe('--branch', () => {
  const files = {
    ...ONE,
    ...workflow('test-copilot-issue', { ...onIssue('x'), 'safe-outputs': ADD_COMMENT }),
    ...workflow('test-copilot-pull', { on: 'pull_request opened', 'safe-outputs': ADD_COMMENT }),
  };

  it('runs from that branch, again and again, what does not need the default one', async () => {
    const harness = await startHarness({ files });
    for (const round of [1, 2]) {
      writeFileSync(join(harness.directory, `round-${round}.txt`), '');
      harness.git('init', '--quiet');
      harness.git('add', '.');
      const results = await harness.run({ branch: 'trial' });
      expect(Object.values(verdicts(results))).toEqual(['skipped', 'passed', 'passed']);
      expect(await harness.api(`GET actions/runs/${results.tests[1]?.runs[0]?.id}`)).toMatchObject({
        head_branch: 'trial',
      });
      expect(await filesOn(harness, 'trial')).toContain(`round-${round}.txt`);
      expect(await filesOn(harness)).not.toContain(`round-${round}.txt`);
    }
  });

  it.each(['theirs', 'main'])('refuses the branch %s, which we did not make', async (branch) => {
    const harness = await startHarness({ files });
    const sha = await harness.commit({ 'work.txt': 'precious' }, branch);
    await expect(harness.run({ branch })).rejects.toThrow('did not make');
    expect((await harness.api(`GET commits/${branch}`)).sha).toBe(sha);
  });

  it('leaves the default branch alone when self-hosting', async () => {
    const harness = await startHarness({ files: ONE });
    const { sha } = await harness.api('GET commits/main');
    const { tests } = await harness.run({ branch: 'trial' }, { job: jobIn(SANDBOX) });
    expect(tests).toMatchObject([
      { status: 'skipped', message: expect.stringContaining('once without --branch') },
    ]);
    expect((await harness.api('GET commits/main')).sha).toBe(sha);
  });
});
