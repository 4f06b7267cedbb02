import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { doctorCommand } from '../../../../src/commands/doctor/index.js';
import { exec } from '../../../../src/util/exec.js';
import { filesOn } from '../../../sandbox/support.js';
import { jobIn, startHarness, verdicts, workflow, type Harness } from '../../../support/harness.js';
import { SIMPLE } from '../../../support/samples.js';
import { SANDBOX } from '../../../support/world.js';

const ONE = workflow('test-copilot-one', SIMPLE);
const ONE_FILE = '.github/workflows/test-copilot-one.md';
const PRODUCTION = workflow('production', SIMPLE);
const MARKER = '.github/e2e-sandbox';
const MIRROR = 'git@git.corp.invalid:mirrors/product.git';
const PASSED = { 'test-copilot-one': 'passed' };

async function textOf({ api }: Harness, path: string) {
  return Buffer.from((await api(`GET contents/${path}`)).content, 'base64').toString();
}

async function headOf({ api }: Harness, repository = SANDBOX): Promise<string> {
  return (await api(`GET /repos/${repository}/git/ref/heads/main`)).object.sha;
}

function write({ directory }: Harness, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) writeFileSync(join(directory, path), text);
}

/** Commits as a run of an earlier version did, which sent whatever git did not ignore. */
async function publishAsBefore({ api }: Harness, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    const { sha } = await api(`GET contents/${path}`).catch(() => ({}));
    const message = 'Publish workflows for end-to-end tests';
    await api(`PUT contents/${path}`, { message, content: btoa(text), sha });
  }
}

/** Runs git against the offline GitHub, which must stay free to answer. */
async function fetchSandbox({ github, clock, env, directory }: Harness) {
  const url = `${github.serverUrl.replace('//', `//x:${github.token}@`)}/${SANDBOX}`;
  await exec('git', ['fetch', '--quiet', url, 'main'], { clock, env, cwd: directory });
}

describe('a copy of a self-hosted repository', () => {
  it('is known by its marker whatever its remote, and adds tests but replaces nothing', async () => {
    const files = { ...ONE, ...PRODUCTION, [MARKER]: `${SANDBOX}\n`, 'app.js': 'Old.' };
    const harness = await startHarness({ files });
    harness.git('remote', 'add', 'origin', MIRROR);
    await harness.commit({ 'app.js': 'New.' });

    expect(verdicts(await harness.run())).toEqual(PASSED);
    expect(await textOf(harness, 'app.js')).toBe('New.');
    await expect(harness.run({ filters: ['production'] })).rejects.toThrow('in production');

    const head = await harness.commit({ [ONE_FILE]: `${ONE[ONE_FILE]}Newer.\n` });
    await expect(harness.run()).rejects.toThrow(`would replace its ${ONE_FILE}`);
    expect(await headOf(harness)).toBe(head);
    expect(verdicts(await harness.run({ branch: 'try' }))).toEqual(PASSED);
    expect(await headOf(harness)).toBe(head);
  });

  it('is known by the history that it shares', async () => {
    const harness = await startHarness({ files: { ...PRODUCTION, 'README.md': 'Old.' } });
    await fetchSandbox(harness);
    harness.git('update-ref', 'HEAD', 'FETCH_HEAD');
    harness.git('remote', 'add', 'origin', MIRROR);
    await expect(harness.run({ filters: ['production'] })).rejects.toThrow('in production');
  });

  it('is a copy if only a second remote names the repository', async () => {
    const harness = await startHarness({ files: { ...ONE, 'app.js': 'Old.' } });
    harness.git('remote', 'add', 'origin', `${harness.github.serverUrl}/somebody/fork`);
    harness.git('remote', 'add', 'a-source', `${harness.github.serverUrl}/${SANDBOX}`);
    await harness.commit({ [ONE_FILE]: `${ONE[ONE_FILE]}Newer.\n` });
    await expect(harness.run()).rejects.toThrow('is a copy of');
  });

  it("is a copy even in the repository's own job, if that has checked out a fork", async () => {
    const harness = await startHarness({ files: { ...ONE, 'app.js': 'Old.' } });
    harness.git('remote', 'add', 'origin', `${harness.github.serverUrl}/somebody/fork`);
    const head = await harness.commit({ [ONE_FILE]: `${ONE[ONE_FILE]}Newer.\n` });
    await expect(harness.run({}, { job: jobIn(SANDBOX) })).rejects.toThrow('is a copy of');
    expect(await headOf(harness)).toBe(head);
  });

  it('is refused if all that shows it is a file that somebody committed, however long ago', async () => {
    const harness = await startHarness({ files: { ...ONE, 'app.js': 'Old.' } });
    harness.git('remote', 'add', 'origin', MIRROR);
    await harness.commit({ 'app.js': 'New.' });
    await publishAsBefore(harness, { 'app.js': 'Overwritten.' });
    for (let count = 0; count < 21; count++) await harness.commit({ 'busy.txt': `${count}` });
    const head = await headOf(harness);
    await expect(harness.run()).rejects.toThrow('app.js that gh-aw-e2e did not put there');
    expect(await headOf(harness)).toBe(head);
  });

  it("is refused for a test that the repository's own run published", async () => {
    const harness = await startHarness({ files: ONE });
    await harness.run({}, { job: jobIn(SANDBOX) });
    await expect(harness.run()).rejects.toThrow('did not put there');
  });
});

describe('a separate sandbox', () => {
  const SECRETS = { '.env': 'SECRET=1', id_ed25519: 'A key.' };
  const SCENARIO = '.github/e2e/story.yml';
  const PART = '.github/workflows/shared/part.md';

  it("gets what git tracks and the selected tests' files, and loses what no longer goes", async () => {
    const files = {
      ...workflow('test-copilot-one', { ...SIMPLE, imports: ['shared/part.md'] }),
      ...workflow('test-copilot-tracked', SIMPLE),
      [PART]: 'A part.',
      [SCENARIO]: 'workflow: test-copilot-one\n',
      'README.md': 'Ours.',
      'app.js': 'Old.',
      'gone.js': 'Soon deleted.',
    };
    const harness = await startHarness({ files });
    harness.git('rm', '--cached', ONE_FILE, PART, SCENARIO);
    write(harness, SECRETS);
    await publishAsBefore(harness, { ...SECRETS, 'old/deleted.txt': 'Long gone.' });
    const filters = ['story', 'test-copilot-tracked'];

    const phases: string[] = [];
    const phase = (text: string) => void phases.push(text);
    await harness.run({ filters, dryRun: true }, { progress: { phase } });
    const message = `9 files would be published. Not tracked by git: ${SCENARIO}, ${PART}, ${ONE_FILE}`;
    expect(phases).toContain(message);
    const diagnosis = await doctorCommand(harness.optionsWith({ filters }), harness.hostWith({}));
    expect(diagnosis.findings).toContainEqual(expect.objectContaining({ message }));

    const results = await harness.run({ filters });
    expect(verdicts(results)).toEqual({ story: 'passed', 'test-copilot-tracked': 'passed' });
    const tracked = ['lock.yml', 'md'].map(
      (end) => `.github/workflows/test-copilot-tracked.${end}`,
    );
    const one = ['.github/workflows/test-copilot-one.lock.yml', ONE_FILE];
    expect(await filesOn(harness)).toEqual(
      [MARKER, SCENARIO, PART, ...one, ...tracked, 'README.md', 'app.js', 'gone.js'].sort(),
    );
    expect(await textOf(harness, 'README.md')).toBe('Ours.');

    await harness.commit({ 'notes.txt': 'Only the sandbox has it.', 'README.md': 'Theirs.' });
    write(harness, { 'app.js': 'New.', ...workflow('test-copilot-two', SIMPLE) });
    rmSync(join(harness.directory, 'gone.js'));
    const again = await harness.run({ filters: ['test-copilot-two'] });
    expect([verdicts(again), again.leftovers]).toEqual([{ 'test-copilot-two': 'passed' }, []]);
    const two = ['lock.yml', 'md'].map((end) => `.github/workflows/test-copilot-two.${end}`);
    expect(await filesOn(harness)).toEqual(
      [MARKER, ...tracked, ...two, 'README.md', 'app.js', 'notes.txt'].sort(),
    );
    expect(await textOf(harness, 'app.js')).toBe('New.');
    expect(await textOf(harness, 'README.md')).toBe('Theirs.');

    // A workflow that has left the sandbox can come back.
    expect(verdicts(await harness.run({ filters: ['test-copilot-one'] }))).toEqual(PASSED);
  });

  it('gets no edit that git was told to overlook', async () => {
    const tracked = { '.env': 'SECRET=', 'local.json': '{}', 'same.json': '{}' };
    const harness = await startHarness({ files: { ...ONE, ...tracked } });
    harness.git('update-index', '--skip-worktree', '.env', 'same.json');
    harness.git('update-index', '--assume-unchanged', 'local.json');
    write(harness, { '.env': 'SECRET=1', 'local.json': '{ "secret": 1 }' });
    await publishAsBefore(harness, { '.env': 'SECRET=1' });
    expect(verdicts(await harness.run())).toEqual(PASSED);
    expect((await filesOn(harness)).filter((file) => file in tracked)).toEqual(['same.json']);
    expect(harness.warnings).toEqual([expect.stringContaining('.env, local.json')]);
  });

  it('gets only the tests of a folder that is no repository, and a rehearsal all of it', async () => {
    const patch =
      'diff --git a/app.js b/app.js\n--- a/app.js\n+++ b/app.js\n@@ -1 +1 @@\n-Old.\n+New.\n';
    const samples = [{ title: 'Change', body: 'It changes the app.', branch: 'change', patch }];
    const edit = { ...SIMPLE, 'safe-outputs': { 'create-pull-request': { samples } } };
    const files = {
      ...ONE,
      ...workflow('test-copilot-edit', edit),
      ...SECRETS,
      'app.js': 'Old.\n',
    };
    const harness = await startHarness({ files, untracked: true });
    expect(verdicts(await harness.run({ filters: ['test-copilot-one'] }))).toEqual(PASSED);
    expect((await filesOn(harness)).filter((file) => !file.startsWith('.github/'))).toEqual([
      'README.md',
    ]);
    const rehearsal = await harness.run({ filters: ['test-copilot-edit'], offline: true });
    expect(verdicts(rehearsal)).toEqual({ 'test-copilot-edit': 'passed' });
  });

  it("keeps somebody's folder from a file of the same name", async () => {
    const harness = await startHarness({ files: { ...ONE, docs: 'A file.' } });
    const head = await harness.commit({ 'docs/guide.md': 'Theirs.' });
    await expect(harness.run()).rejects.toThrow('docs/guide.md that gh-aw-e2e did not put there');
    expect(await headOf(harness)).toBe(head);
  });

  it('must not be public if a remote is on another host, whatever its name', async () => {
    const harness = await startHarness({ files: { ...ONE, 'app.js': 'Private.' } });
    const repository = 'acme/open';
    for (const name of ['open', 'product']) {
      await harness.api('POST /orgs/acme/repos', { name, auto_init: true });
    }
    const marker = { message: 'Mark', content: btoa(repository) };
    await harness.api(`PUT /repos/${repository}/contents/${MARKER}`, marker);
    const head = await headOf(harness, repository);

    harness.git('remote', 'add', 'origin', 'git@git.corp.invalid:acme/product');
    await expect(harness.run({ repository })).rejects.toThrow('"origin" is not on this server');
    await expect(harness.run({ repository }, { job: jobIn(repository) })).rejects.toThrow(
      'Use a private sandbox',
    );
    harness.git('remote', 'set-url', 'origin', `git@git.corp.invalid:${repository}`);
    await expect(harness.run({ repository })).rejects.toThrow('Use a private sandbox');
    expect(await headOf(harness, repository)).toBe(head);

    harness.git('remote', 'set-url', 'origin', `${harness.github.serverUrl}/acme/product.git`);
    const diagnosis = await doctorCommand(
      harness.optionsWith({ repository }),
      harness.hostWith({}),
    );
    expect(diagnosis.findings).toContainEqual(
      expect.objectContaining({ subject: 'Publishing', status: 'ok' }),
    );
  });
});
