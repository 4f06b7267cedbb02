import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow, type Harness } from '../support/harness.js';
import { SIMPLE } from '../support/samples.js';

const PRODUCTION = workflow('production', SIMPLE);

async function startInCheckout(options: { files: Record<string, string> }) {
  const harness = await startHarness(options);
  execFileSync('git', ['init', '--quiet'], { cwd: harness.directory, env: harness.env });
  return harness;
}

async function textOf({ api }: Harness, path: string) {
  return Buffer.from((await api(`GET contents/${path}`)).content, 'base64').toString();
}

describe('a folder with neither a remote nor a marker', () => {
  it('is known for a copy of the sandbox by a file that somebody committed there', async () => {
    const harness = await startInCheckout({
      files: { ...PRODUCTION, ...workflow('test-copilot-one', SIMPLE), 'src/app.js': 'Old.' },
    });
    await harness.commit({ 'src/app.js': 'New.' });
    await harness.commit({ 'later.txt': 'The copy lacks it.' });

    expect(verdicts(await harness.run())).toEqual({ 'test-copilot-one': 'passed' });
    expect(await textOf(harness, 'src/app.js')).toBe('New.');
    expect(harness.warnings).toEqual([expect.stringMatching(/src\/app\.js.*git remote add/)]);
    await expect(harness.run({ filters: ['production'] })).rejects.toThrow('in production');
  });

  it('is known by its workflows, however long ago they were committed', async () => {
    const harness = await startHarness({ files: PRODUCTION });
    await harness.commit(PRODUCTION);
    for (let count = 0; count < 21; count++) await harness.commit({ 'busy.txt': `${count}` });
    await expect(harness.run({ filters: ['production'] })).rejects.toThrow('in production');
  });

  it('stays apart from a sandbox that has its files only by publishing', async () => {
    const harness = await startInCheckout({
      files: { ...PRODUCTION, 'README.md': 'Ours.', '.gitattributes': '', 'src/app.js': 'Old.' },
    });
    await harness.commit({ 'notes.txt': 'Only the sandbox has it.', '.gitattributes': '# Any.' });
    await harness.run({ filters: ['production'] });
    writeFileSync(join(harness.directory, 'src/app.js'), 'New.');

    const again = await harness.run({ filters: ['production'] });
    expect(verdicts(again)).toEqual({ production: 'passed' });
    expect(await textOf(harness, 'src/app.js')).toBe('New.');
    expect(harness.warnings).toEqual([]);
  });
});
