import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { ghAw } from '../../offline/stand-in/support.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { DISPATCH, SIMPLE, createIssue } from '../../support/samples.js';

type Jobs = Record<string, Record<string, unknown>>;

const each = (nameOf: (id: string) => string) => (jobs: Jobs) => {
  for (const [id, job] of Object.entries(jobs)) job.name = nameOf(id);
};
const inWords = each((id) => `The ${id.replace('_', ' ')} / job (1)`);

const CASES: Record<string, [source: object, edit: (jobs: Jobs) => void]> = {
  'test-copilot-words': [SIMPLE, inWords],
  'test-copilot-expressions': [SIMPLE, each((id) => `\${{ github.actor }}: ${id}`)],
  'test-copilot-alike': [SIMPLE, each(() => 'Work')],
  'test-copilot-caller': [
    {
      on: DISPATCH,
      'safe-outputs': {
        'call-workflow': { workflows: ['worker'], samples: [{ workflow_name: 'worker' }] },
      },
    },
    inWords,
  ],
  worker: [{ on: { workflow_call: null }, 'safe-outputs': createIssue() }, inWords],
  'test-copilot-impostor': [
    SIMPLE,
    (jobs) => {
      Object.assign(jobs.agent!, { name: 'Engine', if: 'false' });
      jobs.other = { name: 'agent', 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }] };
    },
  ],
};

it('knows jobs by their ids, whatever the lock names them', async () => {
  const files = Object.assign(
    {},
    ...Object.entries(CASES).map(([name, [source]]) => workflow(name, source)),
  );
  const harness = await startHarness({ files });
  const { write } = ghAw(['compile', '--use-samples'], files);
  for (const [name, [, edit]] of Object.entries(CASES)) {
    const path = `.github/workflows/${name}.lock.yml`;
    const lock = parse(write[path]!);
    expect(lock.jobs.safe_outputs.name).toBe('safe_outputs');
    edit(lock.jobs);
    const headers = write[path]!.match(/^#.*\n/gm)!.join('');
    writeFileSync(join(harness.directory, path), headers + stringify(lock));
  }
  expect(verdicts(await harness.run({ compile: false }))).toEqual({
    'test-copilot-words': 'passed',
    'test-copilot-expressions': 'passed',
    'test-copilot-alike': 'passed',
    'test-copilot-caller': 'passed',
    'test-copilot-impostor': 'not-activated',
  });
});
