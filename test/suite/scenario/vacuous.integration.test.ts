import { describe, expect, it } from 'vitest';
import { match } from '../../../src/outputs/matchers/match.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { runCleanly, shareOneRun } from '../../support/runs.js';
import { addLabel, createIssue, DISPATCH, onIssue, SIMPLE } from '../../support/samples.js';
import { scenario } from './support.js';

describe('what a scenario expects', () => {
  const titled = (equals: string) => ({ arguments: { jsonpath: '$.title', equals } });
  const ofStaged = (name: string, fields: object) => ({
    ...workflow('staged', { on: DISPATCH, 'safe-outputs': createIssue({ staged: true }) }),
    ...scenario(name, { workflow: 'staged', expect: { 'create-issue': fields } }),
  });
  const ofLabels = (name: string, key: string, labels: object) =>
    scenario(name, { workflow: 'triage', expect: { [key]: { labels } } });
  const lands = ofStaged('lands', { title: 'Hello' });

  shareOneRun({
    'is not met by an output that is only staged': {
      files: {
        ...lands,
        ...ofStaged('asked', titled('Hello')),
        ...ofStaged('unasked', titled('Goodbye')),
      },
      expected: {
        lands: { cause: 'output-missing', message: expect.stringContaining('staged') },
        asked: 'passed',
        unasked: 'output-wrong',
      },
    },
    'names a label in any case, as GitHub does': {
      files: {
        ...workflow('triage', { ...onIssue('triage'), 'safe-outputs': addLabel('WontFix') }),
        ...ofLabels('absent-from-item', 'issue', { 'not-contains': 'wontfix' }),
        ...ofLabels('absent-from-output', 'add-labels', { 'not-contains': 'WONTFIX' }),
        ...ofLabels('present', 'issue', { equals: ['wontFIX'] }),
      },
      expected: {
        'absent-from-item': 'output-wrong',
        'absent-from-output': 'output-wrong',
        present: 'passed',
      },
    },
  });

  it('is not met by a staged output, however lenient the run is', async () => {
    const results = await runCleanly([lands], [], { useSamples: false, lenientModel: true });
    expect(verdicts(results)).toEqual({ lands: 'output-missing' });
  });

  it('includes no samples of a workflow that nothing starts', async () => {
    const samples = { 'create-issue': { title: 'Never', body: 'Nobody will ever ask for this.' } };
    const files = {
      ...workflow('one', SIMPLE),
      ...workflow('other', SIMPLE),
      ...scenario('both', { workflow: 'one', workflows: { other: { samples } } }),
    };
    await expect((await startHarness({ files })).run({ dryRun: true })).rejects.toThrow(
      /both\.yml:\d.*Nothing in this scenario starts other/s,
    );
  });
});

describe('not-contains', () => {
  const issues = [{ labels: ['bug'] }, { labels: [] }];

  it.each([
    ['$[*].labels', 'bug', false],
    ['$[*].labels', 'docs', true],
  ])('looks into each list that %s selects, for %s', (jsonpath, word, holds) => {
    expect(match({ jsonpath, 'not-contains': word }, issues).holds).toBe(holds);
  });
});
