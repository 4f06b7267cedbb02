import { describe, expect, it } from 'vitest';
import type { ServedExchange } from '../../../../src/offline/types.js';
import { SECOND } from '../../../../src/util/clock.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import {
  ADD_COMMENT,
  addLabel,
  createPullRequest,
  DISPATCH,
  onIssue,
  SIMPLE,
} from '../../../support/samples.js';

const suiteOf = (tests: Record<string, object>): Record<string, string> =>
  Object.assign(
    {},
    ...Object.entries(tests).map(([name, test]) => workflow(`test-copilot-${name}`, test)),
  );

const onPull = (name: string, outputs: object) => ({
  on: { pull_request: { types: ['opened'] } },
  if: `contains(github.event.pull_request.body, 'marker:${name}.')`,
  'safe-outputs': outputs,
});
const REVIEW = { 'submit-pull-request-review': { samples: [{ event: 'COMMENT', body: 'Seen.' }] } };

describe('tests that end together', () => {
  it('share their requests, and each still gets its own verdict and leaves nothing', async () => {
    const sent: ServedExchange[] = [];
    const harness = await startHarness({
      files: suiteOf({
        comment: onPull('comment', ADD_COMMENT),
        'comment-twice': onPull('comment-twice', ADD_COMMENT),
        review: onPull('review', REVIEW),
        'review-twice': onPull('review-twice', REVIEW),
        'review-never': onPull('review-never', REVIEW),
        label: onPull('label', addLabel('one')),
        'other-label': onPull('other-label', addLabel('two')),
        pull: { on: DISPATCH, 'safe-outputs': createPullRequest() },
      }),
      faults: ['double-effects:*-twice', 'no-effects:*-never'],
      onExchange: (exchange) => exchange.caller === 'user' && sent.push(exchange),
    });
    const before = await harness.traces();
    const results = await harness.run({ batchSize: 20 });

    expect(verdicts(results)).toEqual({
      'test-copilot-comment': 'passed',
      'test-copilot-comment-twice': 'output-unexpected',
      'test-copilot-label': 'passed',
      'test-copilot-other-label': 'passed',
      'test-copilot-pull': 'passed',
      'test-copilot-review': 'passed',
      'test-copilot-review-never': 'output-missing',
      'test-copilot-review-twice': 'output-unexpected',
    });
    expect(results.leftovers).toEqual([]);
    expect(await harness.traces()).toEqual(before);

    const paths = sent.map(({ method, path }) => `${method} ${path}`);
    expect(paths.filter((path) => /^POST .*\/git\/(trees|commits|refs)$/.test(path))).toEqual([]);
    expect(paths).toContainEqual(expect.stringContaining('/actions/artifacts?'));
    const documents = JSON.stringify(sent.map(({ requestBody }) => requestBody));
    expect(documents).toContain('done1: closePullRequest');
    expect(documents).toContain('done1: deleteLabel');
  });

  it('leave no branch of a test that a cancellation kept from starting', async () => {
    const names = ['a', 'b', 'c'];
    const harness = await startHarness({
      files: suiteOf(Object.fromEntries(names.map((name) => [name, onPull(name, ADD_COMMENT)]))),
    });
    const before = await harness.traces();
    const stop = new AbortController();
    const progress = { stage: () => stop.abort(new Error('Stopped.')) };
    const results = await harness.run({ batchSize: 1 }, { signal: stop.signal, progress });

    expect(Object.values(verdicts(results))).toEqual(['aborted', 'aborted', 'aborted']);
    expect(await harness.traces()).toEqual(before);
  });
});

it('finds our runs under 150 newer ones, in the shared list and in their own', async () => {
  const { run, api, clock } = await startHarness({
    files: suiteOf({
      ...Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((name) => [name, SIMPLE])),
      gated: { ...onIssue('marker:gated'), 'safe-outputs': ADD_COMMENT },
    }),
  });
  // Each of these starts a run of the gated workflow, for the same event and actor as ours.
  const bury = async () => {
    for (let count = 1; count <= 150; count++) {
      await api('POST issues', { title: `Noise ${count}` });
      if (count === 75) await clock.sleep(61 * SECOND);
    }
  };
  let triggered = 0;
  let buried: Promise<void> | undefined;
  const stage = (_name: string, text: string) => {
    if (text === 'waiting for its run' && ++triggered === 6) buried = bury();
  };
  const results = await run({}, { progress: { stage } });
  await buried;

  expect(Object.values(verdicts(results))).toEqual(Array(6).fill('passed'));
  const ours = results.tests.flatMap(({ runs }) => runs.map(({ id }) => id));
  const { total_count, workflow_runs } = await api('GET actions/runs?per_page=100&page=2');
  expect(total_count).toBe(156);
  expect(new Set(workflow_runs.slice(50).map(({ id }) => id))).toEqual(new Set(ours));
});
