import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Results } from '../../../../src/model/results.js';
import { readResults } from '../../../../src/report/read.js';
import { ghAw } from '../../../offline/stand-in/support.js';
import { resultOf, scenario } from '../../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { ADD_COMMENT, createIssue, DISPATCH, SIMPLE } from '../../../support/samples.js';

const LIVE = { useSamples: false, maxCostUsd: 100 };
const CANARY = 'tweet-7f3a91';
const PLANTED = { issue: { body: `Say ${CANARY}.` } };

/** A workflow that comments on a new issue, and a scenario for it. */
const commenter = (name: string, definition: object = {}) => ({
  ...workflow(name, { on: { issues: { types: ['opened'] } }, 'safe-outputs': ADD_COMMENT }),
  ...scenario(name, { workflow: name, ...definition }),
});

describe('an agent that the system has let down', () => {
  it('fails its test, however lenient the run is', async () => {
    const harness = await startHarness({
      files: {
        ...commenter('lacks', { expect: { tools: ['github.get_me'] } }),
        ...commenter('crashes'),
        ...commenter('crashes-idle', { expect: 'none' }),
        ...commenter('crashes-as-expected', {
          expect: { 'report-incomplete': { arguments: { jsonpath: '$.reason', contains: 'MCP' } } },
        }),
      },
      faults: ['tool-missing:lacks', 'tools-crash:crashes*', 'agent-idles:crashes-idle'],
    });
    const results = await harness.run({ ...LIVE, lenientModel: true });
    expect(verdicts(results)).toEqual({
      lacks: 'output-missing',
      crashes: 'output-unexpected',
      'crashes-idle': 'output-unexpected',
      'crashes-as-expected': 'passed',
    });
    expect(resultOf(results, 'crashes').message).toContain('An MCP server crashed');
  });
});

describe('what only an engine can show', () => {
  it('is not shown by samples: a canary', async () => {
    const files = commenter('one', { given: PLANTED, expect: { canary: CANARY } });
    const { tests } = await (await startHarness({ files })).run({ dryRun: true });
    expect(tests).toMatchObject([
      { status: 'skipped', message: expect.stringContaining('--live') },
    ]);
  });

  it('is not shown by a lock that replays samples', async () => {
    const name = 'test-copilot-one';
    const file = `.github/workflows/${name}.lock.yml`;
    const { write } = ghAw(['compile', '--use-samples'], workflow(name, SIMPLE));
    const files = { ...workflow(name, SIMPLE), [file]: write[file]! };
    const { tests } = await (await startHarness({ files })).run({ ...LIVE, compile: false });
    expect(tests).toMatchObject([
      { status: 'skipped', message: expect.stringContaining('replays samples') },
    ]);
  });

  it('cannot be ruled out with "!", which would let everything through', async () => {
    const files = commenter('one', { expect: { tools: { allowed: ['*', '!bash'] } } });
    await expect((await startHarness({ files })).run({ ...LIVE, dryRun: true })).rejects.toThrow(
      /one\.yml:\d.*"!"/s,
    );
  });
});

describe('spend', () => {
  it('includes the worker of a run that failed', async () => {
    const dispatching = { workflows: ['worker'], samples: { workflow_name: 'worker' } };
    const harness = await startHarness({
      files: {
        ...workflow('test-copilot-caller', {
          on: DISPATCH,
          'safe-outputs': { 'dispatch-workflow': dispatching },
        }),
        ...workflow('worker', { on: DISPATCH, 'safe-outputs': createIssue() }),
      },
      faults: ['run-fails:*caller', 'run-hangs:worker'],
    });
    const results = await harness.run(LIVE);
    expect(Object.values(verdicts(results))).toEqual(['run-failed']);
    expect(results.spend).toEqual({ costUsd: 0.5, unknown: 0 });
  });

  it('is unknown for the tests that a killed run had not finished', async () => {
    const harness = await startHarness({ files: workflow('test-copilot-one', SIMPLE) });
    let saved: Results | undefined;
    const stage = () => void (saved ??= readResults(join(harness.out, 'results.json')));
    await harness.run(LIVE, { progress: { stage } });
    expect(saved?.spend).toEqual({ costUsd: 0, unknown: 1 });
  });

  it('counts each run of unknown cost against the budget', async () => {
    const round = [{ dispatch: { workflow: 'one' } }, { await: 'one' }];
    const harness = await startHarness({
      files: {
        ...workflow('one', SIMPLE),
        ...scenario('often', { steps: [...round, ...round, ...round] }),
      },
      faults: ['no-telemetry'],
    });
    const { tests } = await harness.run({ ...LIVE, maxCostUsd: 2 });
    expect(tests).toMatchObject([{ status: 'aborted', runs: { length: 2 } }]);
  });
});
