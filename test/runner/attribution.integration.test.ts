import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../support/harness.js';
import { shareOneRun } from '../support/runs.js';
import {
  ADD_COMMENT,
  addLabel,
  createIssue,
  DISPATCH,
  onIssue,
  plainWorkflow,
} from '../support/samples.js';

describe('each test gets its own verdict', () => {
  /** Two workflows that make the very same issue. The first name is the broken one's. */
  const twins = (broken: string, sound: string, settings: object = {}) => {
    const outputs = createIssue({ 'title-prefix': `[${broken}] `, ...settings });
    const twin = { on: DISPATCH, 'safe-outputs': outputs };
    return {
      files: {
        ...workflow(`test-copilot-${broken}`, twin),
        ...workflow(`test-copilot-${sound}`, twin),
      },
      faults: [`no-effects:test-copilot-${broken}`, `leftovers:test-copilot-{${broken},${sound}}`],
      expected: {
        [`test-copilot-${broken}`]: 'output-missing',
        [`test-copilot-${sound}`]: 'passed',
      },
    };
  };
  const dispatching = {
    on: DISPATCH,
    'safe-outputs': {
      'dispatch-workflow': { workflows: ['deploy'], samples: { workflow_name: 'deploy' } },
    },
  };
  const command = (strategy?: string) => ({
    on: { slash_command: { name: 'go', strategy } },
    'safe-outputs': ADD_COMMENT,
  });

  shareOneRun({
    'when a later test makes the same issue as a broken one': twins('a', 'b'),
    'when an earlier test does': twins('d', 'c'),
    'when neither issue has a footer': twins('e', 'f', { footer: false }),
    'when a worker that leaves no output is dispatched twice': {
      files: {
        ...workflow('test-copilot-once', dispatching),
        ...workflow('test-copilot-twice', dispatching),
        '.github/workflows/deploy.yml': plainWorkflow('workflow_dispatch'),
      },
      faults: ['double-effects:*-twice'],
      expected: { 'test-copilot-once': 'passed', 'test-copilot-twice': 'output-unexpected' },
    },
    'when two tests answer to one command': {
      files: {
        ...workflow('test-copilot-inline', command()),
        ...workflow('test-copilot-inline-idle', command()),
        ...workflow('test-copilot-routed', command('centralized')),
        ...workflow('test-copilot-routed-idle', command('centralized')),
      },
      faults: ['no-effects:*-idle'],
      expected: {
        'test-copilot-inline': 'passed',
        'test-copilot-inline-idle': 'output-missing',
        'test-copilot-routed': 'passed',
        'test-copilot-routed-idle': 'output-missing',
      },
    },
  });

  it.each(['gated', 'gated-too'])(
    'when a workflow without "if:" shares an event, and %s is broken',
    async (broken) => {
      const outputs = { 'safe-outputs': addLabel('shared') };
      const files = {
        ...workflow('test-copilot-open', { on: { issues: { types: ['opened'] } }, ...outputs }),
        ...workflow('test-copilot-gated', { ...onIssue('marker:one'), ...outputs }),
        // The marker of the one above is part of this one's.
        ...workflow('test-copilot-gated-too', { ...onIssue('marker:one-more'), ...outputs }),
      };
      const results = await (
        await startHarness({ files, faults: [`no-effects:test-copilot-${broken}`] })
      ).run();
      expect(verdicts(results)).toEqual({
        'test-copilot-open': 'passed',
        'test-copilot-gated': 'passed',
        'test-copilot-gated-too': 'passed',
        [`test-copilot-${broken}`]: 'output-missing',
      });
    },
  );

  it('when a condition lets any real issue through', async () => {
    const outputs = { 'safe-outputs': addLabel('shared') };
    const files = {
      ...workflow('test-copilot-a', {
        ...onIssue(''),
        if: "github.event.issue.body != ''",
        ...outputs,
      }),
      ...workflow('test-copilot-b', { ...onIssue('marker'), ...outputs }),
    };
    const results = await (
      await startHarness({ files, faults: ['no-effects:test-copilot-b'] })
    ).run();
    expect(Object.values(verdicts(results))).toEqual(['passed', 'output-missing']);
  });

  it('when an unselected agent would add the very label that a broken test expects', async () => {
    const files = {
      // With this the folder is a repository, and a tracked workflow stays in the sandbox.
      'README.md': 'A project',
      ...workflow('triage', {
        on: { issues: { types: ['opened'] } },
        'safe-outputs': addLabel('wanted'),
      }),
      ...workflow('test-copilot-label', {
        ...onIssue('marker'),
        'safe-outputs': addLabel('wanted'),
      }),
    };
    const harness = await startHarness({ files, faults: ['no-effects:test-copilot-label'] });
    expect(verdicts(await harness.run({ filters: ['triage'] }))).toEqual({ triage: 'passed' });
    await harness.api('PUT actions/workflows/triage.lock.yml/enable');

    expect(verdicts(await harness.run())).toEqual({ 'test-copilot-label': 'output-missing' });

    // It is on again, and it does add that label.
    const { number } = await harness.api('POST issues', { title: 'By a person' });
    await harness.clock.sleep(300_000);
    expect(await harness.api(`GET issues/${number}/labels`)).toMatchObject([{ name: 'wanted' }]);
  });
});
