import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { addLabel, createIssue, DISPATCH, onIssue } from '../../support/samples.js';
import { scenario } from './support.js';

/** One of our own workflows, and a scenario by which none of it may land. */
function forbidding(key: string): Record<string, string> {
  const path = `.github/workflows/test-copilot-${key}.md`;
  return {
    [path]: readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'),
    ...scenario(key, { workflow: `test-copilot-${key}`, expect: 'none' }),
  };
}

function onOwnIssue(name: string, outputs: object, rest: object): Record<string, string> {
  return {
    ...workflow(name, { ...onIssue(name), 'safe-outputs': outputs }),
    ...scenario(name, { workflow: name, ...rest }),
  };
}

describe('an output that must not land', () => {
  it('fails its test however wrongly it lands, but not if it comes to nothing', async () => {
    const landing = [
      'assign-to-user',
      'close-issue',
      'create-pull-request-review-comment',
      'merge-pull-request',
      'push-to-pull-request-branch',
      'remove-labels',
      'upload-asset',
    ];
    const none = { expect: 'none' };
    const harmless = {
      filtered: onOwnIssue(
        'filtered',
        { 'add-labels': { allowed: ['other'], samples: [{ labels: ['bug'] }] } },
        none,
      ),
      'there-before': onOwnIssue('there-before', addLabel('bug'), {
        ...none,
        given: { issue: { labels: ['bug'] } },
      }),
      'beside-another': onOwnIssue(
        'beside-another',
        {
          'add-labels': { staged: true, samples: [{ labels: ['bug'] }] },
          'remove-labels': { samples: [{ labels: ['old'] }] },
        },
        {},
      ),
    };
    const reporting = {
      ...createIssue(),
      'missing-tool': { samples: [{ tool: 'saw', reason: 'There is none.' }] },
    };
    // An agent's report is an output too, which staging does not hide.
    const reports = {
      ...workflow('reporter', { on: DISPATCH, 'safe-outputs': reporting }),
      ...workflow('staged', { on: DISPATCH, 'safe-outputs': { staged: true, ...reporting } }),
      ...scenario('forbidden', { workflow: 'reporter', expect: { 'missing-tool': 'none' } }),
    };
    const expected = {
      ...Object.fromEntries(landing.map((name) => [name, 'output-unexpected'])),
      ...Object.fromEntries(Object.keys(harmless).map((name) => [name, 'passed'])),
      forbidden: 'output-unexpected',
      staged: 'passed',
    };
    const harness = await startHarness({
      files: Object.assign(reports, ...landing.map(forbidding), ...Object.values(harmless)),
      faults: ['wrong-effects:test-copilot-*'],
    });
    expect(verdicts(await harness.run({ filters: Object.keys(expected) }))).toEqual(expected);
  });
});
