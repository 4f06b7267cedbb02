import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { ghAw } from '../offline/stand-in/support.js';
import { startHarness, verdicts, workflow, type Harness } from '../support/harness.js';
import {
  ADD_COMMENT,
  addLabel,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  onIssue,
  SIMPLE,
} from '../support/samples.js';

const NAME = 'test-copilot-one';
const LOCK = `.github/workflows/${NAME}.lock.yml`;

async function runOne(frontmatter: object, faults: string[] = [], options = {}) {
  const harness = await startHarness({ files: workflow(NAME, frontmatter), faults });
  const before = await harness.traces();
  const [test] = (await harness.run(options)).tests;
  expect(await harness.traces()).toEqual(before);
  return test!;
}

async function publishedLock(harness: Harness) {
  return Buffer.from((await harness.api(`GET contents/${LOCK}`)).content, 'base64').toString();
}

/** Plays a compiler with a fault: the lock is made from one source, and judged against another. */
async function runMiscompiled(
  declared: object,
  compiled: object,
  options = {},
  edit = (lock: string) => lock,
) {
  const files = workflow(NAME, compiled);
  const harness = await startHarness({ files });
  const { write } = ghAw(['compile', '--use-samples', NAME], files);
  writeFileSync(join(harness.directory, LOCK), edit(write[LOCK]!));
  for (const [path, text] of Object.entries(workflow(NAME, declared))) {
    writeFileSync(join(harness.directory, path), text);
  }
  const before = await harness.traces();
  const [test] = (await harness.run({ compile: false, ...options })).tests;
  expect(await harness.traces()).toEqual(before);
  return test!;
}

describe('a lock that does not do what its source says', () => {
  const withOutputs = (outputs: object, on: object = { on: DISPATCH }) => ({
    ...on,
    'safe-outputs': outputs,
  });

  const twoLabels = (settings: object) => ({
    'add-labels': { ...settings, samples: { labels: ['bug', 'question'] } },
  });
  const project = (title: string) => ({ 'create-project': { samples: { title } } });

  it('fails on a lost title prefix, and shows both titles', async () => {
    const test = await runMiscompiled(withOutputs(createIssue({ 'title-prefix': '[p] ' })), SIMPLE);
    expect(test).toMatchObject({
      cause: 'output-wrong',
      message: expect.stringContaining('expected "[p] Hello", found "Hello"'),
    });
  });

  it.each([
    [
      'a label that was not declared',
      SIMPLE,
      withOutputs(createIssue({ labels: ['bug'] })),
      'output-unexpected',
    ],
    [
      'an output that was not declared',
      SIMPLE,
      withOutputs({ ...createIssue(), ...createPullRequest() }),
      'output-unexpected',
    ],
    [
      'an output that should be staged',
      withOutputs({ staged: true, ...createIssue() }),
      SIMPLE,
      'output-unexpected',
    ],
    [
      'an output that is staged',
      SIMPLE,
      withOutputs({ staged: true, ...createIssue() }),
      'output-missing',
    ],
    [
      'a pull request that is no draft',
      withOutputs(createPullRequest()),
      withOutputs(createPullRequest({ draft: false })),
      'output-wrong',
    ],
    [
      'a dropped sample',
      withOutputs({ ...createIssue(), ...createPullRequest() }),
      SIMPLE,
      'compile',
    ],
    [
      'another condition',
      withOutputs(ADD_COMMENT, onIssue('one')),
      withOutputs(ADD_COMMENT, onIssue('zebra')),
      'not-activated',
    ],
    [
      'another event',
      withOutputs(ADD_COMMENT, onIssue('one')),
      withOutputs(ADD_COMMENT, { on: 'comment created' }),
      'not-started',
    ],
    ['no dispatch', SIMPLE, withOutputs(createIssue(), onIssue('one')), 'not-started'],
    [
      'a label that the settings block',
      withOutputs(
        { 'add-labels': { blocked: ['b*'], samples: { labels: ['good', 'bug'] } } },
        onIssue('one'),
      ),
      withOutputs({ 'add-labels': { samples: { labels: ['good', 'bug'] } } }, onIssue('one')),
      'output-unexpected',
    ],
    [
      'text that replaces where it should append',
      withOutputs({ 'update-issue': { body: null, samples: { body: BODY } } }, onIssue('one')),
      withOutputs(
        { 'update-issue': { body: null, samples: { body: BODY, operation: 'replace' } } },
        onIssue('one'),
      ),
      'output-wrong',
    ],
    [
      'a comment that the settings withhold',
      withOutputs(
        { 'close-discussion': { 'allow-body': false, samples: { body: BODY } } },
        { on: 'discussion created' },
      ),
      withOutputs(
        { 'close-discussion': { samples: { body: BODY } } },
        { on: 'discussion created' },
      ),
      'output-unexpected',
    ],
    [
      'a reviewer who was not declared',
      withOutputs(createPullRequest()),
      withOutputs(createPullRequest({ reviewers: ['e2e-reviewer'] })),
      'output-unexpected',
    ],
    [
      'a footer that should be off',
      withOutputs(createIssue({ footer: false })),
      SIMPLE,
      'output-wrong',
    ],
    [
      'a label beyond max',
      withOutputs(twoLabels({ max: 1 }), onIssue('one')),
      withOutputs(twoLabels({}), onIssue('one')),
      'output-unexpected',
    ],
    [
      'another argument than the sample has',
      withOutputs(project('Right')),
      withOutputs(project('Other')),
      'output-wrong',
    ],
    [
      'a staged output that cannot be read back',
      withOutputs({ staged: true, ...project('P') }),
      withOutputs(project('P')),
      'output-unexpected',
    ],
    [
      'a command that keeps its label',
      withOutputs(ADD_COMMENT, { on: { label_command: 'go' } }),
      withOutputs(ADD_COMMENT, { on: { label_command: { name: 'go', remove_label: false } } }),
      'output-missing',
    ],
    [
      'an event that activates it twice',
      withOutputs({ 'remove-labels': { samples: { labels: ['bug'] } } }, onIssue('one')),
      withOutputs(
        { 'remove-labels': { samples: { labels: ['bug'] } } },
        { on: { issues: { types: ['opened', 'labeled'] } } },
      ),
      'output-unexpected',
    ],
  ])('fails on %s', async (_, declared, compiled, cause) => {
    expect((await runMiscompiled(declared, compiled)).cause).toBe(cause);
  });

  it('is taken at its word for what a remote import declares, and only for that', async () => {
    const declared = { ...SIMPLE, imports: ['other/repo/shared.md@v1'] };
    const test = await runMiscompiled(
      declared,
      withOutputs({ ...createIssue(), ...createPullRequest({ 'title-prefix': '[r] ' }) }),
    );
    expect(test.status).toBe('passed');
    expect(test.checks).toContainEqual(
      expect.objectContaining({ description: 'The title is "[r] Hello"' }),
    );
  });

  it('fails when more lands than max allows', async () => {
    const two = (max: number) =>
      withOutputs({
        'create-issue': { max, samples: ['A', 'B'].map((title) => ({ title, body: BODY })) },
      });
    expect(await runMiscompiled(two(1), two(2))).toMatchObject({
      cause: 'output-unexpected',
      message: expect.stringContaining('at most 1'),
    });
    expect(await runOne(two(1))).toMatchObject({
      cause: 'output-wrong',
      message: expect.stringContaining('no rejected item'),
    });
  });

  it('never starts a lock that would call the engine, unless told to', async () => {
    const toEngine = (lock: string) => lock.replace('GH_AW_SAMPLES', 'SOMETHING_ELSE');
    expect(await runMiscompiled(SIMPLE, SIMPLE, {}, toEngine)).toMatchObject({
      status: 'skipped',
      runs: [],
      message: expect.stringContaining('--live'),
    });
    expect(await runMiscompiled(SIMPLE, SIMPLE, { useSamples: false }, toEngine)).toMatchObject({
      status: 'passed',
      usage: { costUsd: 0.25 },
    });
  });
});

describe('with a live engine', () => {
  /** Moves the samples where only the offline GitHub finds them, so that they play the engine. */
  function toScriptedEngine(text: string) {
    const lock = parse(text);
    const { env } = lock.jobs.agent.steps.find(({ id }) => id === 'agentic_execution');
    lock.jobs.agent.env = { ...lock.jobs.agent.env, GH_AW_SAMPLES: env.GH_AW_SAMPLES };
    delete env.GH_AW_SAMPLES;
    return stringify(lock);
  }
  const runEngine = (declared: object, asked: object) =>
    runMiscompiled(
      { on: DISPATCH, 'safe-outputs': declared },
      { on: DISPATCH, 'safe-outputs': asked },
      { useSamples: false },
      toScriptedEngine,
    );

  it('reads back what the agent asked for, whatever its words', async () => {
    const test = await runEngine(createIssue(), createIssue({}, { title: 'Its own words' }));
    expect(test.status).toBe('passed');
    expect(test.checks).toContainEqual(
      expect.objectContaining({ description: 'The title is "Its own words"' }),
    );
  });

  it('holds it to the configuration', async () => {
    const test = await runEngine({ 'create-issue': { 'title-prefix': '[p] ' } }, createIssue());
    expect(test.cause).toBe('output-wrong');
  });

  it('does not pass an agent that gives up', async () => {
    const test = await runEngine(
      { 'create-issue': null },
      { noop: { samples: { message: 'No.' } } },
    );
    expect(test.cause).toBe('output-missing');
  });
});

describe('verdicts', () => {
  it('replays samples under --live if the workflow says to', async () => {
    const test = await runOne({ ...SIMPLE, features: { samples: true } }, [], {
      useSamples: false,
    });
    expect(test.status).toBe('passed');
  });

  it("fails a workflow that does not compile with the compiler's message, and runs the others", async () => {
    const files = {
      ...workflow('test-copilot-bad-sample', {
        on: DISPATCH,
        'safe-outputs': createIssue({}, { colour: 'red' }),
      }),
      '.github/workflows/test-copilot-bad-yaml.md': '---\non: [\n---\n',
      '.github/workflows/test-copilot-no-trigger.md': '---\nengine: copilot\n---\n',
      ...workflow('test-copilot-sound', SIMPLE),
    };
    const results = await (await startHarness({ files })).run();
    expect(Object.values(verdicts(results))).toEqual(['compile', 'compile', 'skipped', 'passed']);
    expect(results.tests[0]?.message).toContain('colour');
  });

  it('fails a pull request that fell back to an issue, says so, and removes issue and branch', async () => {
    // With secrets hidden, the setting that forbids it cannot be shown to apply.
    const test = await runOne({ on: DISPATCH, 'safe-outputs': createPullRequest() }, [
      'no-actions-pull-requests',
      'secrets-unlisted',
    ]);
    expect(test).toMatchObject({
      cause: 'output-wrong',
      message: expect.stringContaining('fell back to issue'),
    });
  });

  it("does not take gh-aw's failure issue for an output, and closes it", async () => {
    const patch = 'diff --git a/no b/no\n--- a/no\n+++ b/no\n@@ -1 +1 @@\n-such\n+file\n';
    const outputs = {
      ...createIssue(),
      'create-pull-request': { samples: { title: 'T', body: BODY, branch: 'b', patch } },
    };
    expect((await runOne({ on: DISPATCH, 'safe-outputs': outputs })).cause).toBe('run-failed');
  });

  it('fails a workflow whose "samples" are misspelt', async () => {
    const test = await runOne({
      ...onIssue('x'),
      'safe-outputs': { ...createIssue(), 'add-comment': { sample: { body: 'B' } } },
    });
    expect(test).toMatchObject({
      cause: 'compile',
      message: expect.stringContaining('Write "samples"'),
    });
  });

  it('skips a test whose text comes out empty', async () => {
    const outputs = { 'update-issue': { body: null, samples: { body: '<!-- unseen -->' } } };
    expect(await runOne({ ...onIssue('x'), 'safe-outputs': outputs })).toMatchObject({
      status: 'skipped',
      message: expect.stringContaining('came out empty'),
    });
  });

  it('refuses to rehearse with a fault that matches no workflow', async () => {
    const run = runOne(SIMPLE, [], { offline: true, faults: ['no-effects:typo'] });
    await expect(run).rejects.toThrow('matches no workflow');
  });

  it('cancels a run that takes too long', async () => {
    const harness = await startHarness({ files: workflow(NAME, SIMPLE), faults: ['run-hangs'] });
    const { tests } = await harness.run({ timeoutMinutes: 7 });
    expect(tests).toMatchObject([{ cause: 'timeout', runs: [{ workflow: NAME }] }]);
    expect(await harness.api(`GET actions/runs/${tests[0]?.runs[0]?.id}`)).toMatchObject({
      conclusion: 'cancelled',
    });
  });

  it('does not credit a run with what held before it', async () => {
    const test = await runOne({
      ...onIssue('x'),
      if: "contains(github.event.issue.labels.*.name, 'bug')",
      'safe-outputs': addLabel('bug'),
    });
    expect(test).toMatchObject({
      status: 'skipped',
      message: expect.stringContaining('cannot be given the credit'),
    });
  });

  it('does not credit a run of a lock that somebody replaced meanwhile', async () => {
    const harness = await startHarness({ files: workflow(NAME, SIMPLE) });
    let replaced: Promise<unknown> | undefined;
    const replace = async () =>
      harness.commit({ [LOCK]: `${await publishedLock(harness)}\n# changed\n` });
    const phase = (text: string) => {
      if (text.startsWith('Running')) replaced = replace();
    };
    const { tests } = await harness.run({}, { progress: { phase } });
    await replaced;
    expect(tests).toMatchObject([
      { cause: 'infrastructure', message: expect.stringContaining('than the one published') },
    ]);
  });

  it('keeps a true record on disk while tests are still running', async () => {
    const harness = await startHarness({
      files: { ...workflow('test-copilot-a', SIMPLE), ...workflow('test-copilot-b', SIMPLE) },
    });
    const seen: unknown[] = [];
    const finished = () =>
      seen.push(verdicts(JSON.parse(readFileSync(join(harness.out, 'results.json'), 'utf8'))));
    await harness.run({ batchSize: 1 }, { progress: { finished } });
    expect(seen.at(-1)).toEqual({ 'test-copilot-a': 'passed', 'test-copilot-b': 'aborted' });
  });
});
