import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { finishCleanup } from '../../../../src/commands/clean.js';
import type { Options } from '../../../../src/commands/options/options.js';
import { verifyCommand } from '../../../../src/commands/verify.js';
import { MINUTE } from '../../../../src/util/clock.js';
import { clean, stateOf, test } from '../../../sandbox/cleanup/support.js';
import { startHarness, verdicts, workflow, type Harness } from '../../../support/harness.js';
import * as samples from '../../../support/samples.js';
import { scratchFolder } from '../../../support/scratch.js';

const { createIssue, DISPATCH, onIssue, SIMPLE } = samples;
const SCENARIO = '.github/e2e/triage.yml';

const verify = (harness: Harness, options: Partial<Options> = {}) =>
  verifyCommand(harness.optionsWith(options), harness.hostWith({}));
const scenario = (more: object = {}) =>
  stringify({ workflow: 'triage', samples: { 'add-labels': [{ labels: ['urgent'] }] }, ...more });

describe('--keep', () => {
  it('keeps what tests made until clean, and puts all else back', async () => {
    const lendToken = 'TEMP_USER_PAT';
    const harness = await startHarness({
      lentSecret: lendToken,
      files: {
        ...test('label', { ...onIssue('label'), 'safe-outputs': samples.addLabel('urgent') }),
        ...test('pull', {
          on: DISPATCH,
          'safe-outputs': samples.createPullRequest({ 'preserve-branch-name': true }),
        }),
        ...test('caller', {
          on: DISPATCH,
          'safe-outputs': {
            'dispatch-workflow': { workflows: ['worker'], samples: { workflow_name: 'worker' } },
          },
        }),
        ...workflow('worker', SIMPLE),
      },
    });
    await harness.commit({ '.github/workflows/theirs.yml': samples.plainWorkflow('issues') });
    const before = await harness.traces();
    const results = await harness.run({ keep: true, lendToken });
    expect(Object.values(verdicts(results))).toEqual(['passed', 'passed', 'passed']);
    expect(harness.warnings).toEqual([expect.stringContaining(`--run-id ${results.runId}`)]);
    await finishCleanup(harness.optionsWith({}), harness.hostWith({}));

    const [kept] = await harness.traces();
    expect(kept).toMatchObject({ otherRefs: [], enabled: before[0]?.enabled });
    expect(kept?.openItems).toHaveLength(3);
    expect([kept?.branches, kept?.labels].flat()).toEqual(
      expect.arrayContaining(['topic', 'urgent']),
    );
    expect((await harness.request(`GET actions/secrets/${lendToken}`)).status).toBe(404);
    const record = readFileSync(join(harness.out, `kept/${results.runId}.json`), 'utf8');
    expect(record).not.toContain(harness.github.token);

    await harness.clock.sleep(60 * MINUTE);
    const checksOf = ({ tests }: typeof results) => tests.map(({ checks }) => checks);
    const again = await verify(harness);
    expect(checksOf(again)).toEqual(checksOf(results));
    expect(again.requests.writes).toBe(0);

    const copies = [];
    for (const { title, body } of await harness.api('GET issues')) {
      copies.push((await harness.api('POST issues', { title, body })).number);
    }
    await clean(harness, { olderThan: 120 * MINUTE });
    expect((await stateOf(harness)).openItems).toHaveLength(6);
    expect((await clean(harness, {}, { repository: undefined })).leftovers).toEqual([]);
    const openItems = copies.map((number) => expect.stringContaining(`#${number} `));
    expect(await harness.traces()).toEqual([{ ...before[0], openItems }]);
    expect(readdirSync(join(harness.out, 'kept'))).toEqual([]);
    await expect(verify(harness)).rejects.toThrow('holds no kept test');
  });

  it('leaves no run going, and verify cannot mend a run that failed', async () => {
    const harness = await startHarness({ files: test('one', SIMPLE), faults: ['run-hangs'] });
    const results = await harness.run({ keep: true, timeoutMinutes: 2 });
    expect((await stateOf(harness)).unfinishedRuns).toBe(0);
    expect(verdicts(results)).toEqual({ 'test-copilot-one': 'timeout' });
    expect(verdicts(await verify(harness))).toEqual(verdicts(results));
  });
});

describe('verify', () => {
  it('judges the sandbox as it is by the expectations as they are, of the same test only', async () => {
    const harness = await startHarness({
      files: {
        ...workflow('triage', { ...onIssue('triage'), 'safe-outputs': { 'add-labels': null } }),
        [SCENARIO]: scenario({ expect: { issue: { labels: { contains: 'bug' } } } }),
      },
    });
    const verdictWith = async (more?: object) => {
      writeFileSync(join(harness.directory, SCENARIO), scenario(more));
      const [{ cause, status, message = '' } = { status: '' }] = (await verify(harness)).tests;
      return `${cause ?? status} ${message}`;
    };
    expect(verdicts(await harness.run({ keep: true }))).toEqual({ triage: 'output-wrong' });
    const { writes } = await stateOf(harness);

    expect(verdicts(await verify(harness))).toEqual({ triage: 'output-wrong' });
    expect(await verdictWith()).toMatch(/^passed/);
    expect(await verdictWith({ expect: 'none' })).toMatch(/^output-unexpected/);
    expect(await verdictWith({ given: { issue: { title: 'New' } } })).toMatch(/^skipped More than/);
    expect(await verdictWith({ samples: { 'add-labels': [{ labels: ['bug'] }] } })).toMatch(
      /^skipped/,
    );
    expect((await stateOf(harness)).writes).toBe(writes);

    await harness.api('DELETE issues/1/labels/urgent');
    expect(await verdictWith()).toMatch(/^output-missing/);
    await harness.run({ out: scratchFolder() });
    expect(await verdictWith()).toMatch(/^skipped Its workflow has run again/);
  });

  it('fails what the run failed, when nothing landed', async () => {
    const files = test('one', { on: DISPATCH, 'safe-outputs': createIssue() });
    const harness = await startHarness({ files, faults: ['no-effects', 'leftovers'] });
    await harness.run({ keep: true });
    expect(verdicts(await verify(harness))).toEqual({ 'test-copilot-one': 'output-missing' });
  });
});
