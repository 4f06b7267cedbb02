import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../src/util/clock.js';
import { clean, stateOf, test } from '../../../sandbox/cleanup/support.js';
import { startHarness, type Harness } from '../../../support/harness.js';
import { runUntilKilled } from '../../../support/kill.js';
import * as samples from '../../../support/samples.js';

const { ADD_COMMENT, createIssue, createPullRequest, DISPATCH, onIssue } = samples;
const HOUR = 60 * MINUTE;

const ON_PULL = test('on-pull', { on: 'pull_request opened', 'safe-outputs': ADD_COMMENT });
const PRESERVED = test('preserved', {
  on: DISPATCH,
  'safe-outputs': createPullRequest({ 'preserve-branch-name': true }),
});
const NAMED = test('named', {
  ...onIssue('named'),
  'safe-outputs': {
    'add-labels': { 'create-if-missing': true, samples: { labels: ['urgent'] } },
    'remove-labels': { samples: { labels: ['stale'] } },
    'assign-milestone': {
      samples: { issue_number: '${{ github.event.issue.number }}', milestone_title: 'Next' },
    },
  },
});

async function openNumbers({ api }: Harness) {
  return (await api('GET issues?direction=asc')).map(({ number }) => number);
}

describe('cleanup that comes hours late', () => {
  it("leaves what quotes a dead run's items, or links to its runs", async () => {
    const harness = await startHarness({
      files: {
        ...test('issue', { ...onIssue('issue'), 'safe-outputs': createIssue() }),
        ...test('noop', {
          on: DISPATCH,
          'safe-outputs': { noop: { 'report-as-issue': true, samples: { message: 'Nothing.' } } },
        }),
      },
    });
    const { api, clock, commit } = harness;
    const labels = ['agentic-workflows'];
    const log = await api('POST issues', { title: '[aw] No-Op Runs', labels });
    await clock.sleep(MINUTE);
    await runUntilKilled(harness, 60);
    const [fixture] = await api('GET issues');
    // So soon that the lease has not run out.
    const early = await api('POST issues', { title: fixture.title, body: fixture.body });
    await clock.sleep(HOUR);

    const output = (await api('GET issues')).find(({ title }) => title === 'Hello');
    const [logged] = await api(`GET issues/${log.number}/comments`);
    const body = `Why ${/\((http.*?)\)/.exec(logged.body)?.[1]}?`;
    await api(`POST issues/${log.number}/comments`, { body });
    await commit({ 'fix.md': 'A fix' }, 'fix-0123456789abcdef');
    const theirs = [
      await api('POST issues', { title: `"${fixture.title}" is still open` }),
      await api('POST issues', { title: 'Is this right?', body: output.body }),
      await api('POST pulls', {
        ...{ title: 'Mend the test', body: `${fixture.title}\n\n${output.body}` },
        ...{ head: 'fix-0123456789abcdef', base: 'main' },
      }),
      await api('POST issues', { title: '[aw] triage failed', body, labels }),
    ];

    expect((await clean(harness, {})).leftovers).toEqual([]);
    expect(await openNumbers(harness)).toEqual([log, early, ...theirs].map(({ number }) => number));
    expect(await api(`GET issues/${log.number}/comments`)).toMatchObject([{ body }]);
    expect((await stateOf(harness)).branches).toContain('fix-0123456789abcdef');
  });

  it('leaves what somebody has since made under a name that the run was to use', async () => {
    const harness = await startHarness({
      files: { ...PRESERVED, ...NAMED },
      faults: ['run-hangs'],
    });
    const { api, clock, commit } = harness;
    await runUntilKilled(harness, 60);
    await clock.sleep(HOUR);
    await commit({ 'work.md': 'Hours of it' }, 'topic');
    await api('POST labels', { name: 'urgent' });
    await api('DELETE milestones/1');
    await api('POST milestones', { title: 'Next' });

    expect((await clean(harness, {})).leftovers).toEqual([]);
    const { branches, labels, milestones, openItems } = await stateOf(harness);
    expect([branches, milestones, openItems]).toEqual([['main', 'topic'], ['Next'], []]);
    expect(labels).toContain('urgent');
    expect(labels).not.toContain('stale');
  });

  it('leaves, and names, what was kept and somebody has begun to use', async () => {
    const harness = await startHarness({
      files: {
        ...ON_PULL,
        ...NAMED,
        ...test('pull', { on: DISPATCH, 'safe-outputs': createPullRequest() }),
      },
    });
    const { api, clock, commit, warnings } = harness;
    await harness.run({ keep: true });
    await clock.sleep(HOUR);
    const heads = (await api('GET pulls')).map(({ head }) => head.ref as string);
    for (const head of heads) await commit({ 'work.md': 'Hours of it' }, head);
    const theirs = { title: 'Theirs', labels: ['stale'], milestone: 1 };
    await api(`PATCH issues/${(await api('POST issues', theirs)).number}`, { state: 'closed' });

    warnings.length = 0;
    // The record is acted on first, and the look through the sandbox must then agree with it.
    const { leftovers, removed, spared } = await clean(harness, { all: true });
    expect([leftovers, removed, spared.length]).toEqual([[], [], 4]);
    const { branches, labels, milestones, openItems } = await stateOf(harness);
    expect([branches, milestones, openItems]).toEqual([[...heads, 'main'].sort(), ['Next'], []]);
    expect(labels).toContain('stale');
    expect(labels).not.toContain('urgent');
    expect(warnings).toEqual(Array(4).fill(expect.stringMatching(/^Kept /)));
  });
});
