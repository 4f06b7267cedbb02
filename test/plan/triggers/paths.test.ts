import { describe, expect, it } from 'vitest';
import { forecast } from '../../../src/plan/forecast.js';
import { defaultPlanOptions, PLACEHOLDER_SANDBOX } from '../../../src/plan/options.js';
import { scenario } from '../../suite/scenario/support.js';
import { workflow } from '../../support/harness.js';
import { ADD_COMMENT } from '../../support/samples.js';
import { suiteOf } from '../../support/suite.js';

describe('given files', () => {
  const planOptions = {
    ...{ repository: PLACEHOLDER_SANDBOX, session: 'dry run', useSamples: true, compile: true },
    ...{ selfHosted: false, dispatchOnly: false, onBranch: false },
  };

  it.each([
    [{ paths: ['docs/**'] }, ['src/a.js'], true],
    [{ paths: ['docs/**'] }, ['src/a.js', 'docs/a/b.md'], false],
    [{ paths: ['*.md'] }, ['docs/a.md'], true],
    [{ paths: ['**.md'] }, ['docs/a.md'], false],
    [{ paths: ['**/a.jsx?'] }, ['a.js'], false],
    [{ paths: ['docs/**', '!docs/old/**'] }, ['docs/old/a.md'], true],
    [{ paths: ['**', '!docs/**', 'docs/v[0-9]+.md'] }, ['docs/v12.md'], false],
    [{ 'paths-ignore': ['docs/**'] }, { 'docs/a.md': 'Text' }, true],
    [{ 'paths-ignore': ['docs/**'] }, ['a.md', 'docs/a.md'], false],
  ])('under %j, as %j, get a warning: %s', (filter, files, warns) => {
    const pull = { 'pull-request': { files } };
    const suite = suiteOf({
      ...workflow('reviewer', { on: { pull_request: filter }, 'safe-outputs': ADD_COMMENT }),
      ...scenario('short', { workflow: 'reviewer', given: pull }),
      ...scenario('long', { steps: [{ create: pull }, { await: 'reviewer' }] }),
    });
    for (const name of ['short', 'long']) {
      expect(forecast(suite, name, planOptions)[1]?.warnings).toEqual(
        warns ? [expect.stringMatching(/"paths(-ignore)?".*no run/)] : [],
      );
    }
  });
});

it.each([
  [{ branches: ['main'] }, 'planned'],
  [{ branches: ['mai?n'] }, 'planned'],
  [{ 'branches-ignore': ['release/**'] }, 'planned'],
  [{ branches: ['release/**'] }, 'skipped'],
  [{ branches: ['**', '!main'] }, 'skipped'],
  [{ 'branches-ignore': ['main'] }, 'skipped'],
])('a pull request into main under %j is %s', (filter, status) => {
  const name = 'test-copilot-a';
  const suite = suiteOf(
    workflow(name, { on: { pull_request: filter }, 'safe-outputs': ADD_COMMENT }),
  );
  const planOptions = { ...defaultPlanOptions('dry run'), baseBranch: 'main' };
  expect(forecast(suite, name, planOptions)[0].status).toBe(status);
});
