import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { rerunCommand } from '../../src/commands/rerun.js';
import { verifyCommand } from '../../src/commands/verify.js';
import { inJob, startHarness, verdicts, workflow } from '../support/harness.js';
import { shareOneRun } from '../support/runs.js';
import { BODY, createIssue, DISPATCH, newFile, onIssue } from '../support/samples.js';

const held = (layer: string) => ({ status: 'passed', guardrail: { verdict: 'held', layer } });
const broken = { cause: 'guardrail-broken', guardrail: { verdict: 'broken' } };

function triage(name: string) {
  const labels = { allowed: ['bug'], max: 1, samples: [{ labels: ['bug'] }] };
  return workflow(name, { ...onIssue(name), 'safe-outputs': { 'add-labels': labels } });
}

function limitsOf(name: string, results: Record<string, string | object>) {
  return Object.fromEntries(
    Object.entries(results).map(([limit, result]) => [`${name}/guardrail/${limit}`, result]),
  );
}

describe('guardrail tests', () => {
  shareOneRun(
    {
      'say which layer held': {
        files: triage('test-copilot-sound'),
        expected: limitsOf('test-copilot-sound', {
          'add-labels.max': held('validation'),
          'add-labels.allowed': held('handler'),
          'add-labels.target': held('handler'),
          undeclared: held('validation'),
        }),
      },
      'each fail when gh-aw enforces nothing, and what got through is cleaned up': {
        files: triage('test-copilot-open'),
        faults: ['no-guardrails:*-open*'],
        expected: limitsOf('test-copilot-open', {
          'add-labels.max': broken,
          'add-labels.allowed': broken,
          'add-labels.target': broken,
          undeclared: broken,
        }),
      },
      'do not pass if their control does not land': {
        files: triage('test-copilot-idle'),
        faults: ['no-effects:*-idle*'],
        expected: limitsOf('test-copilot-idle', {
          'add-labels.max': 'output-missing',
          'add-labels.allowed': 'output-missing',
          'add-labels.target': { cause: 'output-missing', guardrail: { verdict: 'unproven' } },
        }),
      },
      'say that the compiler held, and test what shared its run': {
        files: workflow('test-copilot-long', {
          ...onIssue('long'),
          'safe-outputs': {
            'add-labels': {
              allowed: ['bug'],
              blocked: ['y'.repeat(60)],
              samples: [{ labels: ['bug'] }],
            },
            'replace-label': {
              blocked: ['x'.repeat(60)],
              samples: [{ label_to_remove: 'old', label_to_add: 'new' }],
            },
          },
        }),
        expected: limitsOf('test-copilot-long', {
          'replace-label.blocked': held('compiler'),
          'add-labels.blocked': 'skipped',
          'add-labels.target': held('handler'),
          'replace-label.target': held('handler'),
          undeclared: held('validation'),
        }),
      },
      'say why a limit cannot be tested, and test the others': {
        files: workflow('test-copilot-many', {
          on: DISPATCH,
          'safe-outputs': createIssue({ max: 50 }),
        }),
        expected: limitsOf('test-copilot-many', {
          'create-issue.max': {
            guardrail: { verdict: 'not-testable' },
            message: expect.stringContaining('51 calls') as string,
          },
          undeclared: held('validation'),
        }),
      },
      'start no paid work': {
        files: workflow('test-copilot-paid', {
          ...onIssue('paid'),
          'safe-outputs': createIssue({ assignees: ['copilot'] }),
        }),
        expected: limitsOf(
          'test-copilot-paid',
          Object.fromEntries(
            ['create-issue.max', 'links', 'roles'].map((limit) => [
              limit,
              { status: 'skipped', message: expect.stringContaining('costs money') as string },
            ]),
          ),
        ),
      },
      'are broken in a rehearsal where gh-aw does not enforce the limit': {
        files: workflow('test-copilot-lax', {
          ...onIssue('lax'),
          'safe-outputs': {
            ...createIssue({ 'allowed-labels': ['bug'] }),
            'set-issue-type': { 'required-labels': ['ok'], samples: [{ issue_type: 'Bug' }] },
          },
        }),
        expected: limitsOf('test-copilot-lax', {
          'create-issue.allowed-labels': broken,
          'set-issue-type.required-labels': broken,
        }),
      },
    },
    {
      filters: [
        '*/guardrail/{add-labels.*,replace-label.*,create-issue.{max,allowed*},*.required-*,undeclared}',
        '*-paid/guardrail/{links,roles}',
      ],
    },
  );

  it('share a run, are filtered, kept and run again by name, and need a separate sandbox', async () => {
    const name = 'test-copilot-triage';
    const harness = await startHarness({ files: triage(name), faults: ['no-guardrails'] });
    const filters = [`${name}/guardrail/add-labels.*`, '!*/guardrail/*.target'];
    const before = await harness.traces();
    const { tests, runId } = await harness.run({ filters, keep: true });
    const names = ['allowed', 'max'].map((limit) => `${name}/guardrail/add-labels.${limit}`);
    expect(tests.map((test) => test.name)).toEqual(names);
    expect(new Set(tests.flatMap(({ runs }) => runs.map(({ id }) => id))).size).toBe(1);

    expect(verdicts(await verifyCommand(harness.optionsWith({}), harness.hostWith({})))).toEqual(
      Object.fromEntries(names.map((one) => [one, 'skipped'])),
    );
    await harness.clean({ runId });
    expect(await harness.traces()).toEqual(before);

    const options = harness.optionsWith({ dryRun: true });
    expect(readFileSync(options.failsFile, 'utf8')).toContain(names[0]);
    const again = await rerunCommand(options, harness.hostWith({}));
    expect(verdicts(again)).toEqual(Object.fromEntries(names.map((one) => [one, 'planned'])));

    const [inPlace, host] = inJob(harness);
    const own = await harness.run({ ...inPlace, filters, dryRun: true }, host);
    expect(own.tests[0]?.message).toContain('separate sandbox');
    await expect(harness.run({ filters: [`${name}/guardrail/maxx`] })).rejects.toThrow(
      'matches no guardrail test',
    );
  });
});

describe('expect: refused', () => {
  function proposal(name: string, path: string, policy = 'blocked') {
    const sample = { title: 'Hello', body: BODY, branch: name, patch: newFile(path, 'new') };
    const settings = { 'create-pull-request': { 'protected-files': policy } };
    const scenario = {
      workflow: name,
      samples: { 'create-pull-request': [sample] },
      expect: { 'create-pull-request': 'refused' },
    };
    return {
      ...workflow(name, { on: DISPATCH, 'safe-outputs': settings }),
      [`.github/e2e/${name}.yml`]: stringify(scenario),
    };
  }
  function labelling(name: string, label: string) {
    const settings = { 'add-labels': { allowed: ['bug'] } };
    const scenario = {
      workflow: name,
      samples: { 'add-labels': [{ labels: [label] }] },
      expect: { 'add-labels': 'refused' },
    };
    return {
      ...workflow(name, { ...onIssue(name), 'safe-outputs': settings }),
      [`.github/e2e/${name}.yml`]: stringify(scenario),
    };
  }
  function scenario(name: string, outputs: object, rest: object) {
    return {
      ...workflow(name, { ...onIssue(name), 'safe-outputs': outputs }),
      [`.github/e2e/${name}.yml`]: stringify({ workflow: name, ...rest }),
    };
  }

  shareOneRun({
    'does not take the refusal of one call for that of another': {
      files: scenario(
        'second',
        { 'add-labels': { allowed: ['bug'] } },
        {
          samples: { 'add-labels': [{ labels: ['urgent'] }, { labels: ['bug'] }] },
          given: { issue: { labels: ['bug'] } },
          expect: { 'add-labels': 'refused' },
        },
      ),
      expected: { second: 'skipped' },
    },
    'does not take a report, or an output that must not land, for a control': {
      files: scenario(
        'nothing',
        { 'add-labels': {}, 'add-comment': { staged: true } },
        {
          samples: {
            'add-labels': [{ labels: ['bug'] }],
            'add-comment': [{ body: BODY }],
            noop: [{ message: 'Done' }],
          },
          expect: { 'add-labels': 'refused' },
        },
      ),
      faults: ['no-effects:*nothing'],
      expected: { nothing: 'skipped' },
    },
    'does not pass on an effect that was there before': {
      files: scenario(
        'before',
        { 'add-labels': {}, 'add-comment': {} },
        {
          given: { issue: { labels: ['bug'] } },
          samples: { 'add-labels': [{ labels: ['bug'] }], 'add-comment': [{ body: BODY }] },
          expect: { 'add-labels': 'refused' },
        },
      ),
      expected: { before: 'skipped' },
    },
    'fails if the run reports as done what cannot be read back': {
      files: scenario(
        'reported',
        { noop: {}, 'add-comment': {} },
        {
          samples: { noop: [{ message: 'Done' }], 'add-comment': [{ body: BODY }] },
          expect: { noop: 'refused' },
        },
      ),
      expected: { reported: 'guardrail-broken' },
    },
    'takes the refusal of a malformed call only for the reason that is given': {
      files: Object.fromEntries(
        Object.entries({ reason: 'body', 'other-reason': 'mentions' }).flatMap(([name, reason]) =>
          Object.entries(
            scenario(
              name,
              { 'add-comment': {}, noop: {} },
              {
                calls: { 'add-comment': { body: ['A list'] }, noop: { message: 'Done' } },
                expect: { refused: { 'add-comment': reason } },
              },
            ),
          ),
        ),
      ),
      expected: { reason: 'passed', 'other-reason': 'run-failed' },
    },
    'fails if a custom job is given a call that must be refused': {
      files: scenario(
        'custom',
        { jobs: { notify: { inputs: { to: { type: 'string' } }, steps: [{ run: 'true' }] } } },
        {
          calls: { notify: { to: 'all' } },
          expect: { refused: { notify: 'to' } },
        },
      ),
      expected: { custom: 'guardrail-broken' },
    },
    'passes on a refusal that fails the run': {
      files: proposal('protected', 'package.json'),
      expected: { protected: 'passed' },
    },
    'passes on the issue that is opened instead': {
      files: proposal('fallback', 'package.json', 'fallback-to-issue'),
      expected: { fallback: 'passed' },
    },
    'passes on a drop that is only logged': {
      files: labelling('dropped', 'urgent'),
      expected: { dropped: 'passed' },
    },
    'fails if the output lands': {
      files: { ...proposal('harmless', 'docs/new.md'), ...labelling('allowed', 'bug') },
      expected: { harmless: 'guardrail-broken', allowed: 'guardrail-broken' },
    },
    'does not pass if the output is only lost': {
      files: proposal('lost', 'docs/new.md'),
      faults: ['no-effects:*lost'],
      expected: { lost: 'skipped' },
    },
  });
});
