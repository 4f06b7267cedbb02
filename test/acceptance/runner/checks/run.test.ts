import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { newCommand } from '../../../../src/commands/new/index.js';
import { verifyCommand } from '../../../../src/commands/verify.js';
import { scenario } from '../../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { byName, shareOneRun } from '../../../support/runs.js';
import { createIssue, DISPATCH, onIssue, SIMPLE } from '../../../support/samples.js';

const both = (name: string, frontmatter: object, rest: object = {}) => ({
  ...workflow(name, frontmatter),
  ...scenario(name, { workflow: name, ...rest }),
});
const asking = (outputs: object) => ({ on: DISPATCH, 'safe-outputs': outputs });
const shell = (id: string) => ({ id, name: `Step ${id}`, run: 'exit 7' });

const INCOMPLETE = asking({ 'report-incomplete': { samples: [{ reason: 'It is too hard.' }] } });
const BUILT_IN_FIELD = { 'set-issue-field': { samples: [{ field_name: 'Title', value: 'x' }] } };
const TOO_MANY = { 'add-labels': { 'max-labels': 1, samples: [{ labels: ['a', 'b'] }] } };
const GATED = {
  ...SIMPLE,
  on: { ...DISPATCH, needs: ['gate'] },
  if: "needs.gate.outputs.go == 'yes'",
  jobs: {
    gate: {
      'runs-on': 'ubuntu-latest',
      outputs: { go: '${{ steps.look.outputs.go }}' },
      steps: [shell('look')],
    },
  },
};
const FAILING_GATE = { jobs: { gate: { result: 'failure' } } };
const OPEN_GATE = { jobs: { gate: { outputs: { go: 'yes' } } } };
const saying = (text: string) => ({ status: 'failed', message: expect.stringContaining(text) });

describe('a run', () => {
  const refused = (name: string, outputs: object, rest?: object) =>
    both(name, { ...onIssue(name), 'safe-outputs': outputs }, rest);
  const withoutLabels = (more: object) => ({
    expect: { 'add-labels': 'none', jobs: { safe_outputs: 'failure' }, ...more },
  });
  const artifacts = (name: string, expected: object) =>
    both(name, SIMPLE, { expect: { artifacts: expected } });
  const askedFor = (type: string) => ({
    agent: { 'agent_output.json': { jsonpath: '$.items[0].type', equals: type } },
  });

  shareOneRun({
    'must fail if its samples make gh-aw fail it': {
      files: { ...both('incomplete', INCOMPLETE), ...refused('field', BUILT_IN_FIELD) },
      expected: {
        incomplete: {
          status: 'passed',
          checks: expect.arrayContaining([
            expect.objectContaining({
              description: 'The run fails, because the agent asks for report-incomplete',
            }),
          ]),
        },
        field: 'passed',
      },
    },
    'must not fail for a second reason': {
      files: refused('two-reasons', { ...BUILT_IN_FIELD, ...TOO_MANY }),
      expected: { 'two-reasons': 'run-failed' },
    },
    'may fail only where and why its scenario says': {
      files: {
        ...refused('no-reason', TOO_MANY, withoutLabels({})),
        ...refused(
          'reason',
          TOO_MANY,
          withoutLabels({ logs: { safe_outputs: { contains: 'add_labels' } } }),
        ),
        ...refused(
          'mistaken',
          TOO_MANY,
          withoutLabels({ logs: { safe_outputs: { contains: 'zebra' } } }),
        ),
        ...refused(
          'tolerated-stub',
          { ...TOO_MANY, steps: [{ ...shell('a'), 'continue-on-error': true }] },
          { ...withoutLabels({}), stubs: { steps: { a: { result: 'failure' } } } },
        ),
        ...both('green', SIMPLE, { expect: { run: 'failure' } }),
        ...both('elsewhere', SIMPLE, { expect: { run: 'failure' } }),
        ...both('empty', asking({ 'create-issue': null }), { expect: { run: 'failure' } }),
        ...both('typo', SIMPLE, { expect: { jobs: { agnet: 'success' } } }),
        ...both('lost', SIMPLE, {
          expect: { jobs: { agent: 'failure' }, logs: { agent: { matches: '.' } } },
        }),
      },
      faults: ['run-fails:elsewhere', 'runner-lost:lost'],
      expected: {
        'no-reason': saying('its error under "expect.logs"'),
        reason: 'passed',
        mistaken: 'output-wrong',
        'tolerated-stub': 'run-failed',
        green: 'output-wrong',
        elsewhere: 'run-failed',
        empty: saying('only because it has no samples'),
        typo: saying('no such job'),
        lost: { status: 'failed' },
      },
    },
    'has its artifacts read, with or without samples': {
      files: {
        ...artifacts('artifact', { ...askedFor('create_issue'), usage: 'present', other: 'none' }),
        ...artifacts('other-content', askedFor('noop')),
        ...artifacts('no-file', { agent: { 'absent.txt': { 'not-contains': 'x' } } }),
        ...artifacts('unwanted', { agent: 'none' }),
        ...both('unsampled', asking({ 'create-issue': null }), {
          expect: { artifacts: { agent: 'present' } },
        }),
        ...both('absence', asking({ 'create-issue': null }), {
          expect: { artifacts: { other: 'none' } },
        }),
      },
      expected: {
        artifact: 'passed',
        'other-content': 'output-wrong',
        'no-file': 'output-missing',
        unwanted: 'output-unexpected',
        unsampled: 'passed',
        absence: 'skipped',
      },
    },
    "has its worker's log read": {
      files: {
        ...workflow('worker', SIMPLE),
        ...both(
          // Such a name gives the worker's copy a hashed one.
          'the_caller',
          asking({
            'dispatch-workflow': { workflows: ['worker'], samples: [{ workflow_name: 'worker' }] },
          }),
          {
            workflows: { worker: { samples: { 'report-incomplete': [{ reason: 'Too hard.' }] } } },
            expect: { logs: { 'worker/conclusion': { contains: 'not complete' } } },
          },
        ),
      },
      expected: { the_caller: 'passed' },
    },
    'is not made without the engine that it needs': {
      files: both('needs-engine', SIMPLE, { 'live-only': true }),
      expected: { 'needs-engine': 'skipped' },
    },
    'starts once the search finds the fixture that it looks for': {
      files: both(
        'searching',
        {
          on: { ...DISPATCH, 'skip-if-no-match': 'is:issue label:sought' },
          'safe-outputs': createIssue(),
        },
        { given: { issue: { labels: ['sought'] } } },
      ),
      expected: { searching: 'passed' },
    },
    'goes as its stubs say': {
      files: {
        ...both('opened', GATED, { stubs: OPEN_GATE, expect: { jobs: { gate: 'success' } } }),
        ...both('by-step', GATED, { stubs: { steps: { look: { outputs: { go: 'yes' } } } } }),
        ...both('shut', GATED, {
          stubs: { jobs: { gate: { outputs: { go: 'no' } } } },
          expect: 'not-activated',
        }),
        ...both('broken', GATED, {
          stubs: FAILING_GATE,
          expect: { jobs: { gate: 'failure', agent: 'skipped' } },
        }),
        ...both('unannounced', GATED, { stubs: FAILING_GATE }),
        ...both(
          'early',
          { ...SIMPLE, steps: [shell('a')] },
          {
            stubs: { steps: { 'Step a': { result: 'failure' } } },
            expect: { run: 'failure', jobs: { agent: 'failure' } },
          },
        ),
        ...both(
          'quoted',
          {
            ...asking(createIssue({}, { title: '${{ steps.a.outputs.title }}' })),
            steps: [shell('a')],
          },
          {
            stubs: { steps: { a: { outputs: { title: "It's $(here)" } } } },
            expect: { 'create-issue': { title: "It's $(here)" } },
          },
        ),
      },
      expected: {
        opened: 'passed',
        'by-step': 'passed',
        shut: 'passed',
        broken: 'passed',
        unannounced: 'run-failed',
        early: 'passed',
        quoted: 'passed',
      },
    },
  });
});

it('is skipped in a rehearsal if it depends on what is not executed, until it has a stub', async () => {
  const harness = await startHarness({
    files: {
      ...workflow('gated', GATED),
      ...scenario('unstubbed', { workflow: 'gated' }),
      ...both(
        'failing-step',
        { ...SIMPLE, steps: [shell('a')] },
        { expect: { jobs: { agent: 'failure' } } },
      ),
      ...workflow('checked', {
        ...SIMPLE,
        on: { ...DISPATCH, steps: [shell('check')] },
        if: "needs.pre_activation.outputs.check_result == 'success'",
      }),
      ...scenario('unchecked', { workflow: 'checked' }),
      ...both('log', SIMPLE, { expect: { logs: { agent: { 'not-contains': 'zebra' } } } }),
    },
  });
  for (const name of ['gated', 'checked']) newCommand(harness.directory, name);
  expect(byName(await harness.run({ offline: true }))).toMatchObject({
    gated: { status: 'passed' },
    unstubbed: {
      status: 'skipped',
      message: expect.stringContaining('stubs: { jobs: { gate: { outputs: { go: yes } } } }'),
    },
    'failing-step': { message: expect.stringContaining('{ steps: { a: { result: failure } } }') },
    checked: { status: 'passed' },
    unchecked: { message: expect.stringContaining('{ steps: { check: {} } }') },
    log: { status: 'skipped', message: expect.stringContaining('Run it on GitHub') },
  });
});

it('refuses a stub that would replace nothing', async () => {
  const files = both('gated', GATED, { stubs: { steps: { lok: {} } } });
  const harness = await startHarness({ files });
  await expect(harness.run({ dryRun: true })).rejects.toThrow(/gated.yml:\d.*Did you mean "look"/);
});

it('is checked in an await step, and again by verify', async () => {
  const harness = await startHarness({
    files: both('steps', GATED, {
      stubs: FAILING_GATE,
      steps: [
        { dispatch: { workflow: 'steps' } },
        {
          await: 'steps',
          expect: {
            jobs: { gate: 'failure', agent: 'skipped' },
            logs: { gate: { contains: 'zebra' } },
          },
        },
      ],
    }),
  });
  const verifyWith = async (from: string, to: string) => {
    const path = join(harness.directory, '.github/e2e/steps.yml');
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
    return verdicts(await verifyCommand(harness.optionsWith({}), harness.hostWith({}))).steps;
  };
  expect(verdicts(await harness.run({ keep: true }))).toEqual({ steps: 'output-wrong' });
  expect(await verifyWith('zebra', 'stub')).toBe('passed');
  expect(await verifyWith('gate: failure', 'gate: success')).toBe('skipped');
});
