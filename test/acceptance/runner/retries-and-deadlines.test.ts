import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/util/clock.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { ADD_COMMENT, createIssue, DISPATCH, onIssue, SIMPLE } from '../../support/samples.js';

const onItsIssue = (name: string, outputs: object = ADD_COMMENT) =>
  workflow(`test-copilot-${name}`, { ...onIssue(`marker:${name}`), 'safe-outputs': outputs });
const simple = (name: string, more: object = {}) =>
  workflow(`test-copilot-${name}`, { ...SIMPLE, ...more });

async function runWith(faults: string[], files: Record<string, string>, options = {}) {
  const harness = await startHarness({ files, faults });
  const before = await harness.traces();
  const results = await harness.run(options);
  expect(results.leftovers).toEqual([]);
  expect(await harness.traces()).toEqual(before);
  const test = (name: string) => results.tests.find((one) => one.name === `test-copilot-${name}`)!;
  return { ...harness, results, test };
}

describe('retries', () => {
  it('are for transient failures only, once, with fresh fixtures', async () => {
    const unsigned = { on: DISPATCH, 'safe-outputs': createIssue({ footer: false }) };
    const { test, api } = await runWith(
      [
        'runner-lost:*-{lost,unsigned,empty}',
        'run-cancelled:*-cancelled',
        'no-effects:*-{missing,empty}',
        'wrong-effects:*-wrong',
        'run-fails:*-fails',
      ],
      {
        ...onItsIssue('lost'),
        ...onItsIssue('cancelled'),
        ...workflow('test-copilot-unsigned', unsigned),
        ...Object.assign({}, ...['empty', 'missing', 'wrong', 'fails'].map((name) => simple(name))),
      },
    );

    for (const name of ['lost', 'cancelled', 'unsigned']) {
      const { attempts, runs } = test(name);
      expect(test(name)).toMatchObject({ status: 'passed', flaky: true });
      expect(attempts).toMatchObject([{ status: 'failed', cause: 'infrastructure', runs: [{}] }]);
      expect(attempts![0]!.runs[0]!.id).toBeLessThan(runs[0]!.id);
    }
    expect(test('lost').attempts![0]!.evidence).toMatchObject({
      job: 'safe_outputs',
      lines: [expect.stringContaining('lost communication')],
    });
    const issues: any[] = await api('GET issues?state=all&direction=asc');
    const fixtures = issues.filter(({ body }) => body.includes('marker:lost'));
    expect(fixtures.map(({ comments }) => comments)).toEqual([1, 1]);
    expect(fixtures[0].title).not.toBe(fixtures[1].title);

    // Both attempts made the same issue, and neither names its run.
    const twins = issues.filter(({ body }) => body.includes('test-copilot-unsigned -->'));
    const proofs = test('unsigned').checks.map(({ url }) => url);
    expect(twins.map(({ html_url }) => proofs.includes(html_url))).toEqual([false, true]);

    expect(test('empty')).toMatchObject({ cause: 'output-missing', flaky: false, attempts: [{}] });
    for (const name of ['missing', 'wrong', 'fails']) {
      expect(test(name)).toMatchObject({ status: 'failed', flaky: false });
      expect(test(name).attempts).toBeUndefined();
    }
    expect(test('fails').evidence).toMatchObject({
      job: 'conclusion',
      step: expect.any(String),
      source: 'log',
      lines: expect.arrayContaining(['##[error]Process completed with exit code 1.']),
    });
  });

  it("wait for the quota of the workflow's token, and so do the tests that have not begun", async () => {
    const harness = await startHarness({ files: { ...simple('a'), ...simple('b') } });
    const job = harness.clientFor(harness.github.jobToken);
    while ((await job.request('GET labels/none')).status !== 403);

    const { tests } = await harness.run({ batchSize: 1 });
    expect(tests).toMatchObject([
      { status: 'passed', attempts: [{ message: expect.stringContaining('rate limit') }] },
      { status: 'passed', flaky: false },
    ]);
    expect(harness.warnings).toContainEqual(expect.stringContaining('tests wait 60 minutes'));
  });

  it('outlast an outage', async () => {
    const { test } = await runWith(['actions-outage'], onItsIssue('a'));
    expect(test('a')).toMatchObject({
      status: 'passed',
      flaky: true,
      attempts: [{ cause: 'infrastructure' }],
    });
  });
});

describe('deadlines', () => {
  it("are each workflow's own, and a run that is past one is cancelled", async () => {
    const { test, api } = await runWith(['run-hangs:*-{short,usual}', 'no-runner:*-stuck'], {
      ...simple('short', { 'timeout-minutes': 2 }),
      ...simple('usual'),
      ...simple('stuck'),
    });
    // The last waits for half an hour after the others have stopped running.
    for (const [name, minutes] of Object.entries({ short: 12, usual: 30, stuck: 60 })) {
      const { cause, durationMs, runs, attempts } = test(name);
      expect([cause, Math.floor(durationMs / MINUTE), attempts]).toEqual([
        'timeout',
        minutes,
        undefined,
      ]);
      expect(await api(`GET actions/runs/${runs[0]!.id}`)).toMatchObject({
        conclusion: 'cancelled',
      });
    }
    expect(test('short').evidence).toMatchObject({ job: 'agent' });
    expect(test('stuck').message).toContain('made no progress');
  });

  it("do not count the queue behind an account's cap on jobs that is below batch-size", async () => {
    const files = Object.assign({}, ...['a', 'b', 'c', 'd', 'e', 'f'].map((name) => simple(name)));
    const { results } = await runWith(['few-runners'], files, { timeoutMinutes: 4 });
    expect(new Set(Object.values(verdicts(results)))).toEqual(new Set(['passed']));
    expect(Math.max(...results.tests.map(({ durationMs }) => durationMs))).toBeGreaterThan(
      6 * MINUTE,
    );
  });

  it('allow a new workflow to answer 404 for a while', async () => {
    const { results } = await runWith(['slow-workflow'], { ...simple('a'), ...onItsIssue('b') });
    expect(Object.values(verdicts(results))).toEqual(['passed', 'passed']);
  });
});
