import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../src/util/clock.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { createIssue, DISPATCH, onIssue } from '../../../support/samples.js';

const ASSIGN = {
  'assign-to-agent': { samples: [{ issue_number: '${{ github.event.issue.number }}' }] },
};

describe("Copilot's pull request", () => {
  it("is closed and its branch deleted if it is for our issue, and not if for somebody's", async () => {
    const harness = await startHarness({
      files: {
        '.github/e2e/config.yml': 'allow-paid-work: [test-copilot-output]',
        ...workflow('test-copilot-fixture', { ...onIssue('assign me'), 'safe-outputs': ASSIGN }),
        ...workflow('test-copilot-output', {
          on: DISPATCH,
          'safe-outputs': createIssue({ assignees: ['copilot'] }),
        }),
        ...workflow('agent', {
          on: DISPATCH,
          'safe-outputs': createIssue({ assignees: 'copilot' }),
        }),
      },
    });
    // The text that Copilot quotes from this issue names the issues of the tests.
    const body = [2, 3, 4, 5].map((number) => `- Fixes #${number}`).join('\n');
    await harness.api('POST issues', { title: 'Theirs', body, assignees: ['Copilot'] });
    const stillOpen = async () => {
      await harness.clock.sleep(5 * MINUTE);
      return (await harness.api('GET pulls?state=all')).map(({ state, head }: any) =>
        state === 'open' ? head.ref : state,
      );
    };

    const results = await harness.run({ filters: ['*'] });
    expect(verdicts(results), results.tests.map(({ message }) => message).join()).toEqual({
      agent: 'skipped',
      'test-copilot-fixture': 'passed',
      'test-copilot-output': 'passed',
    });
    expect((await stillOpen()).sort()).toEqual(['closed', 'closed', 'copilot/theirs']);
    expect((await harness.traces())[0]?.branches.sort()).toEqual(['copilot/theirs', 'main']);
  });
});
