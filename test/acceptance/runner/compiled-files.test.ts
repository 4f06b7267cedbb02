import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';

const samples = [{ title: 'Hello', body: 'A body that is long enough.' }];
const CREATES = { 'safe-outputs': { 'create-issue': { samples } } };
const PINS = '.github/aw/actions-lock.json';

it("publishes the user's pins and attributes, whatever compiling did to them", async () => {
  const files = {
    ...workflow('test-copilot-a', { on: 'workflow_dispatch', ...CREATES }),
    '.github/e2e/config.yml': `compile-command: rm ${PINS}\n`,
    '.gitattributes': '* text=auto\n',
    [PINS]: '{}',
  };
  const { run, api } = await startHarness({ files });
  expect(verdicts(await run())).toEqual({ 'test-copilot-a': 'passed' });
  for (const path of [PINS, '.gitattributes'] as const) {
    expect(atob((await api(`GET contents/${path}`)).content)).toBe(files[path]);
  }
});

it.each([
  [true, "asks for 'issues: write', which its caller lacks"],
  [false, 'gives the reason at http'],
])('says why a run could not start (offline: %s)', async (offline, reason) => {
  const calls = { workflows: ['worker'], samples: [{ workflow_name: 'worker' }] };
  const files = {
    ...workflow('test-copilot-a', {
      on: 'workflow_dispatch',
      'safe-outputs': { 'call-workflow': calls },
    }),
    ...workflow('worker', { on: 'workflow_call', ...CREATES }),
    '.github/e2e/config.yml': `compile-command: |
      lock=.github/workflows/test-copilot-a.lock.yml
      sed 's/issues: write/issues: read/' $lock > patched && mv patched $lock`,
  };
  const { tests } = await (await startHarness({ files })).run({ offline });
  expect(tests).toMatchObject([{ cause: 'run-failed', message: expect.stringContaining(reason) }]);
});

describe('a lock with two body footers', () => {
  const outputs = {
    'body-footer': '## Credits\nBy [{workflow_name}]({run_url})\n',
    'create-issue': { samples, 'body-footer': 'For issues.' },
  };
  const caseOf = (name: string, verdict: string) => ({
    files: {
      ...workflow(`test-copilot-${name}`, { on: 'workflow_dispatch', 'safe-outputs': outputs }),
      '.github/e2e/config.yml': `compile-command: |
        sed -i.old 's/For issues/Other/' .github/workflows/*-own.lock.yml
        sed -i.old 's/{run_url}/elsewhere/' .github/workflows/*-shared.lock.yml`,
    },
    expected: { [`test-copilot-${name}`]: verdict },
  });
  shareOneRun({
    'passes with both': caseOf('sound', 'passed'),
    "fails with another than the output's": caseOf('own', 'output-wrong'),
    "fails with another than the workflow's": caseOf('shared', 'output-wrong'),
  });
});
