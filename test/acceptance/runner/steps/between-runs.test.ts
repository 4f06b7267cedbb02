import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyCommand } from '../../../../src/commands/verify.js';
import { ghAw } from '../../../offline/stand-in/support.js';
import { scenario } from '../../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { byName } from '../../../support/runs.js';
import { SIMPLE } from '../../../support/samples.js';

const cooling = (name: string, cooldown: string) =>
  workflow(name, { ...SIMPLE, on: { ...SIMPLE.on, cooldown } });

it('derives further runs, and is not misled by those of an earlier night', async () => {
  const harness = await startHarness({
    files: {
      ...cooling('test-copilot-cooldown', '10m'),
      ...cooling('test-copilot-long', '1h30m'),
      ...workflow('test-copilot-memory', {
        ...SIMPLE,
        concurrency: 'one-at-a-time',
        tools: { 'cache-memory': { key: 'notes' }, 'repo-memory': [{ id: 'My-Notes' }] },
      }),
      ...workflow('test-copilot-stop', {
        ...SIMPLE,
        on: {
          workflow_dispatch: { inputs: { until: { default: '2020-01-01 00:00:00' } } },
          'stop-after': '${{ inputs.until }}',
        },
      }),
    },
  });
  const before = await harness.traces();
  const first = byName(await harness.run());
  expect(await harness.traces()).toEqual(before);
  const passed = (runs: number, ...words: RegExp[]) => ({
    status: 'passed',
    runs: Array<unknown>(runs).fill(expect.anything()),
    checks: expect.arrayContaining(
      words.map((one) => expect.objectContaining({ description: expect.stringMatching(one) })),
    ),
  });
  expect(first).toMatchObject({
    'test-copilot-cooldown': passed(2, /Within the cooldown: The job agent is skipped/),
    'test-copilot-long': passed(2),
    'test-copilot-memory': passed(3, /repo-memory-mynotes/, /Cache restored/, /second .* waits/),
    'test-copilot-stop': passed(1),
  });

  await harness.commit({ 'theirs.md': 'Remember this.' }, 'memory/My-Notes');
  const withBranch = await harness.traces();
  expect(verdicts(await harness.run())).toMatchObject({
    'test-copilot-cooldown': 'passed',
    'test-copilot-long': 'skipped',
    'test-copilot-memory': 'skipped',
  });
  expect(await harness.traces()).toEqual(withBranch);
});

it("lets clean find a memory that a test left, and spare a workflow's own", async () => {
  const files = workflow('test-copilot-memory', { ...SIMPLE, tools: { 'repo-memory': true } });
  const harness = await startHarness({ files });
  await harness.commit({ 'theirs.md': 'Remember this.' }, 'memory/theirs');
  const before = await harness.traces();
  await harness.run({ keep: true });
  expect((await harness.traces())[0]?.branches.join()).toContain('memory/test-copilot-memory');

  rmSync(harness.out, { recursive: true });
  expect(await harness.clean({ all: true })).toEqual([]);
  expect(await harness.traces()).toEqual(before);
});

it('keeps a cache under --keep, and verifies a derived check again', async () => {
  const cached = { ...SIMPLE, tools: { 'cache-memory': true } };
  const files = {
    ...workflow('test-copilot-kept', cached),
    ...workflow('test-copilot-lost', cached),
  };
  const harness = await startHarness({ files });
  const sources = { ...files, ...workflow('test-copilot-lost', SIMPLE) };
  for (const [path, text] of Object.entries(ghAw(['compile', '--use-samples'], sources).write)) {
    if (path.endsWith('.lock.yml')) writeFileSync(join(harness.directory, path), text);
  }
  const before = await harness.traces();
  const expected = { 'test-copilot-kept': 'passed', 'test-copilot-lost': 'output-wrong' };
  expect(verdicts(await harness.run({ compile: false, keep: true }))).toEqual(expected);
  expect((await harness.traces())[0]?.caches).toHaveLength(2);
  const verified = await verifyCommand(harness.optionsWith({}), harness.hostWith({}));
  expect(verdicts(verified)).toEqual(expected);
  expect(await harness.clean()).toEqual([]);
  expect(await harness.traces()).toEqual(before);
});

it('lets an engine write to no memory that would stay changed, and derives no false proof', async () => {
  const remembering = (name: string, memory: unknown) =>
    workflow(name, { ...SIMPLE, tools: { 'repo-memory': memory } });
  const harness = await startHarness({
    files: {
      ...remembering('shared', true),
      ...scenario('shared', { workflow: 'shared' }),
      ...remembering('test-copilot-wiki', { wiki: true }),
      ...remembering('test-copilot-new', true),
      ...workflow('test-copilot-gated', {
        ...SIMPLE,
        on: { ...SIMPLE.on, cooldown: '5m', 'skip-if-match': 'is:issue label:absent' },
      }),
    },
  });
  await harness.commit({ 'theirs.md': 'Remember this.' }, 'memory/shared');
  const skipped = (text: string) => ({ status: 'skipped', message: expect.stringContaining(text) });
  const unchecked = (text: string) => ({
    status: 'passed',
    warnings: [expect.stringContaining(`Its ${text} is not checked`)],
  });
  expect(byName(await harness.run({ useSamples: false }))).toMatchObject({
    shared: skipped('already has the branch memory/shared'),
    'test-copilot-wiki': skipped('could not be undone'),
    'test-copilot-new': unchecked('repo-memory'),
    'test-copilot-gated': unchecked('cooldown'),
  });
});
