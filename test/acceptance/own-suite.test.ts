import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inJob, namesWith, startHarness, verdicts } from '../support/harness.js';
import { LINEAR, LIVE_ONLY, skipped } from './own-suite.js';

const directory = resolve(import.meta.dirname, '../..');

/** Nothing of theirs lands, so no fault can make it land wrongly. */
const WITHOUT_EFFECT = [
  'custom-job-call',
  'locked-pull-request',
  ...[
    'autofix-code-scanning-alert',
    'missing-data',
    'missing-tool',
    'noop',
    'noop-report',
    'staged',
  ].map((name) => `test-copilot-${name}`),
];

/** Nothing of theirs lands either, but their handlers must refuse, and with `no-effects` they do not. */
const REFUSED = ['blank-review-comment', 'test-copilot-malformed-calls'];

describe('our own suite', () => {
  it('passes when self-hosted, and leaves no trace', async () => {
    const harness = await startHarness({ directory });
    const before = await harness.traces();
    const results = await harness.run(...inJob(harness));
    expect(results.tests.filter(({ status }) => status !== 'passed')).toMatchObject(
      skipped(LINEAR, 'test-copilot-issues-for-copilot', 'test-copilot-review-by-copilot'),
    );
    expect(await harness.traces()).toEqual(before);
  });

  it.each(['no-effects', 'wrong-effects'])(
    'passes no test that has an effect with %s',
    async (fault) => {
      const harness = await startHarness({ directory, faults: [fault] });
      const results = await harness.run(...inJob(harness));
      const expected = [...WITHOUT_EFFECT, ...(fault === 'wrong-effects' ? REFUSED : [])];
      expect(namesWith('passed', results).sort()).toEqual(expected.sort());
      expect(Object.values(verdicts(results))).not.toContain('infrastructure');
    },
  );

  it.each([
    [[], 'passed'],
    [['no-effects'], 'output-missing'],
  ])(
    'checks the outputs that need an engine or a tracker, with faults %j',
    async (faults, verdict) => {
      const names = [...LIVE_ONLY, LINEAR];
      const sources = names.map((name) => `.github/workflows/${name}.md`);
      const files = {
        ...Object.fromEntries(
          sources.map((file) => [file, readFileSync(resolve(directory, file), 'utf8')]),
        ),
        '.github/e2e/config.yml': 'sandbox-projects: [https://github.com/orgs/example/projects/1]',
      };
      const harness = await startHarness({ files, faults });
      const results = await harness.run({
        offline: true,
        faults,
        useSamples: false,
        maxCostUsd: 100,
      });
      expect(verdicts(results)).toEqual(Object.fromEntries(names.map((name) => [name, verdict])));
      expect(results.leftovers).toEqual([]);
    },
  );

  it('notices each output that lands twice', async () => {
    const harness = await startHarness({ directory, faults: ['double-effects'] });
    const filters = [
      'add-comment',
      'close-discussion',
      'create-check-run',
      'create-discussion',
      'create-issue',
      'create-pull-request',
      'create-pull-request-review-comment',
      'dispatch-workflow',
      'reply-to-pull-request-review-comment',
      'update-release',
    ].map((name) => `test-copilot-${name}`);
    const before = await harness.traces();
    const results = await harness.run({ filters });
    expect(verdicts(results)).toEqual(
      Object.fromEntries(filters.map((name) => [name, 'output-unexpected'])),
    );
    expect(await harness.traces()).toEqual(before);
  });
});
