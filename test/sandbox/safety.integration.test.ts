import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createGitHub } from '../../src/github/create-client.js';
import { WriteGuard } from '../../src/github/guard.js';
import { exitCodeOf } from '../../src/report/verdict.js';
import { relationOf } from '../../src/sandbox/preflight/relation.js';
import { Repositories } from '../../src/sandbox/repositories.js';
import { UsageError } from '../../src/util/errors.js';
import { connect } from '../support/client.js';
import { jobIn, startHarness, verdicts, workflow, type Harness } from '../support/harness.js';
import { startFlakyProxy } from '../support/proxy.js';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  onIssue,
  plainWorkflow,
  SIMPLE,
} from '../support/samples.js';
import { SANDBOX } from '../support/world.js';
import { filesOn } from './support.js';

const ONE = workflow('test-copilot-one', SIMPLE);
const CONFIG = '.github/e2e/config.yml';
const toSide = (repository: string) => ({
  on: DISPATCH,
  'safe-outputs': createIssue({ 'target-repo': repository, 'github-token': '${{ secrets.PAT }}' }),
});

async function writes({ github }: Harness) {
  return (await github.inspect()).reduce((sum, state) => sum + state.writes, 0);
}

async function expectRefusal(harness: Harness, advice: string) {
  const before = await writes(harness);
  const results = await harness.run();
  expect(exitCodeOf(results)).toBe(3);
  expect(results.aborted).toContain(advice);
  expect(results.requests.writes).toBe(0);
  expect(await writes(harness)).toBe(before);
}

describe('the sandbox marker', () => {
  it('must exist', async () => {
    const harness = await startHarness({ files: ONE, faults: ['no-marker'] });
    await expectRefusal(harness, `echo ${SANDBOX} > .github/e2e-sandbox`);
  });

  it('must name the repository, so that a fork of a sandbox is none', async () => {
    const harness = await startHarness({ files: ONE });
    await harness.commit({ '.github/e2e-sandbox': 'upstream/sandbox\n' });
    await expectRefusal(harness, 'names another repository');
  });

  it('may be saved by a Windows editor', async () => {
    const harness = await startHarness({ files: ONE });
    await harness.commit({ '.github/e2e-sandbox': `\ufeff${SANDBOX.toUpperCase()} \r\n` });
    const { client, guard } = connect(harness);
    expect(await new Repositories(client, guard).requireSandbox(SANDBOX)).toMatchObject({
      name: SANDBOX,
    });
  });

  it("is not enough if the config's list leaves the repository out", async () => {
    const harness = await startHarness({ files: { ...ONE, [CONFIG]: 'sandboxes: [acme/other]' } });
    await expectRefusal(harness, 'Add it to that list');
  });

  it('is needed in side repositories too', async () => {
    const harness = await startHarness({
      files: workflow('test-copilot-side', toSide('acme/side')),
    });
    const marker = '/repos/acme/side/contents/.github/e2e-sandbox';
    await harness.api(`DELETE ${marker}`, {
      message: 'Unmark',
      sha: (await harness.api(`GET ${marker}`)).sha,
    });
    await expectRefusal(harness, 'echo acme/side > .github/e2e-sandbox');
  });
});

describe('side repositories', () => {
  it('are renamed by the config before compiling, and make a skip if they do not exist', async () => {
    const files = {
      ...workflow('test-copilot-side', toSide('theirs/side')),
      [CONFIG]: 'repositories: { theirs/side: acme/side }',
    };
    const harness = await startHarness({ files });
    // Written after the start, or the offline GitHub would create that repository.
    const unknown = workflow('test-copilot-unknown', toSide('nobody/nothing'));
    for (const [path, text] of Object.entries(unknown)) {
      writeFileSync(join(harness.directory, path), text);
    }
    expect((await harness.run()).tests).toMatchObject([
      { status: 'passed' },
      { status: 'skipped', message: expect.stringContaining('"repositories:"') },
    ]);
    expect(await harness.api('GET /repos/acme/side/issues?state=closed')).toHaveLength(1);
  });
});

describe('a separate sandbox', () => {
  it('gets the working tree and the selected tests in one commit, and nothing that acts by itself', async () => {
    const files = {
      ...ONE,
      ...workflow('test-copilot-unselected', SIMPLE),
      '.github/workflows/shared/part.md': 'A fragment.',
      '.github/workflows/deploy.yml': plainWorkflow('push'),
      '.github/CODEOWNERS': '* @owner',
      '.github/dependabot.yml': 'version: 2',
      '.github/e2e-sandbox': 'the/original',
      '.gitignore': '.env\n',
      '.env': 'SECRET=1',
      'src/a file.ts': 'text',
    };
    const harness = await startHarness({ files });
    const start = (await harness.api('GET commits/main')).sha;
    const checkout = readdirSync(harness.directory, { recursive: true });

    await harness.run({ filters: ['test-copilot-one'] });
    expect(await filesOn(harness)).toEqual([
      '.github/e2e-sandbox',
      '.github/workflows/shared/part.md',
      '.github/workflows/test-copilot-one.lock.yml',
      '.github/workflows/test-copilot-one.md',
      '.gitignore',
      'README.md',
      'src/a file.ts',
    ]);
    const published = await harness.api('GET commits/main');
    expect(published.parents).toMatchObject([{ sha: start }]);
    expect(readdirSync(harness.directory, { recursive: true })).toEqual(checkout);

    expect(exitCodeOf(await harness.run({ filters: ['test-copilot-one'] }))).toBe(0);
    expect((await harness.api('GET commits/main')).sha).toBe(published.sha);
  });

  it('gets no file that has a git filter, and of a tracked link only the link', async () => {
    const shared = '.github/workflows/shared';
    const files = {
      ...ONE,
      ...workflow('test-copilot-import', { ...SIMPLE, imports: ['shared/secret.md'] }),
      ...workflow('test-copilot-link', { ...SIMPLE, imports: ['shared/link.md'] }),
      '.gitattributes': 'secret* filter=crypt\n',
      'secrets.env': 'PASSWORD=1',
      'private.txt': 'mine',
      [`${shared}/secret.md`]: 'Decrypted.\n',
    };
    const harness = await startHarness({ files });
    symlinkSync('secret.md', join(harness.directory, shared, 'link.md'));
    symlinkSync('private.txt', join(harness.directory, 'link'));
    harness.git('add', 'link');
    harness.git('rm', '--cached', 'private.txt');
    const { tests } = await harness.run();
    expect(tests).toMatchObject([
      { status: 'skipped', message: expect.stringContaining('secret.md has a git filter') },
      { status: 'skipped', message: expect.stringContaining('link.md has a git filter') },
      { status: 'passed' },
    ]);
    expect((await filesOn(harness)).join()).not.toMatch(/secret|private|copilot-(import|link)/);
    const { commit } = await harness.api('GET commits/main');
    const { tree } = await harness.api(`GET git/trees/${commit.tree.sha}`);
    expect(tree).toContainEqual(expect.objectContaining({ path: 'link', mode: '120000' }));
    expect(harness.warnings).toEqual([expect.stringContaining('are not published: 2')]);
  });

  it.each([
    ['acme/side', 'is private'],
    ['acme/unseen', 'is hidden from the token'],
  ])('must not be public if the suite comes from %s, which %s', async (home) => {
    const { github, clock } = await startHarness({
      files: workflow('test-copilot-side', toSide('acme/side')),
    });
    const client = createGitHub({ ...github, clock, signal: new AbortController().signal });
    const sandbox = await new Repositories(client, new WriteGuard()).requireSandbox(SANDBOX);
    const from = (name: string) => ({ own: [name], onServer: [name], elsewhere: [], marked: [] });
    expect(await relationOf(client, sandbox, from(home))).toBe('separate');
    const exposed = { ...sandbox, isPrivate: false };
    await expect(relationOf(client, exposed, from(home))).rejects.toThrow('Use a private sandbox');
    expect(await relationOf(client, exposed, from('github/gh-aw'))).toBe('separate');
  });

  it('is not what a former name of the repository makes of it', async () => {
    const harness = await startHarness({ files: workflow('production', SIMPLE) });
    const github = await startFlakyProxy(harness.github.apiUrl, (request) => {
      request.url = request.url?.replace('acme/former', SANDBOX);
      return undefined;
    });
    const run = harness.run({ filters: ['production'] }, { github, job: jobIn('acme/former') });
    await expect(run).rejects.toThrow('separate sandbox');
  });
});

describe('self-hosting', () => {
  it('commits only the tests, keeps what is paused from running, and leaves each workflow as it was', async () => {
    const files = {
      ...workflow('test-copilot-one', { ...onIssue('x'), 'safe-outputs': ADD_COMMENT }),
      'uncommitted.txt': 'x',
      [CONFIG]: 'pause: [triage.yml, off, nightly]',
    };
    const harness = await startHarness({ files });
    const theirs = {
      'triage.yml': 'issues',
      'ci.yml': 'push',
      'off.yml': 'issues',
      'nightly.yml': '[issues]',
      'wiki.yml': 'gollum',
    };
    await harness.commit(
      Object.fromEntries(
        Object.entries(theirs).map(([name, on]) => [
          `.github/workflows/${name}`,
          plainWorkflow(on),
        ]),
      ),
    );
    await harness.clock.sleep(600_000);
    await harness.api('PUT actions/workflows/off.yml/disable');
    const states = async () => (await harness.github.inspect())[0]!.workflows;
    const runsOf = async (name: string) =>
      (await harness.api(`GET actions/workflows/${name}/runs`)).total_count;
    const before = {
      states: await states(),
      files: await filesOn(harness),
      ci: await runsOf('ci.yml'),
    };

    let during: Promise<Record<string, string>> | undefined;
    const stage = () => void (during ??= states());
    expect(exitCodeOf(await harness.run({}, { job: jobIn(SANDBOX), progress: { stage } }))).toBe(0);

    const added = [
      '.github/workflows/test-copilot-one.lock.yml',
      '.github/workflows/test-copilot-one.md',
    ] as const;
    expect((await filesOn(harness)).filter((file) => !before.files.includes(file))).toEqual(added);
    expect(await states()).toEqual({ ...before.states, [added[0]]: 'disabled_manually' });
    expect(await during).toMatchObject({
      '.github/workflows/nightly.yml': 'active',
      '.github/workflows/wiki.yml': 'active',
      '.github/workflows/ci.yml': 'active',
    });
    expect([await runsOf('triage.yml'), await runsOf('ci.yml')]).toEqual([0, before.ci]);
  });

  it.each([
    ['a production workflow', ['test-improver'], 'schedule'],
    ['a pull request job', [], 'pull_request'],
  ])('refuses %s before any write', async (_, filters, event) => {
    const harness = await startHarness({ files: { ...ONE, ...workflow('test-improver', SIMPLE) } });
    const run = harness.run({ filters }, { job: jobIn(SANDBOX, event) });
    await expect(run).rejects.toThrow(UsageError);
    await expect(run).rejects.toThrow('separate sandbox');
    expect(await writes(harness)).toBe(0);
  });

  it('refuses to be started by a fixture, which would never end', async () => {
    const harness = await startHarness({ files: ONE });
    const job = {
      ...jobIn(SANDBOX, 'push'),
      payload: '{"ref":"refs/heads/gh-aw-e2e/e2e0123456789ab-1"}',
    };
    await expect(harness.run({}, { job })).rejects.toThrow('A fixture of another run');
  });

  it("refuses to revert a file of the project's that a test imports", async () => {
    const files = {
      ...workflow('test-copilot-one', { ...SIMPLE, imports: ['.github/agents/guide.md'] }),
      '.github/agents/guide.md': 'Stale.',
    };
    const harness = await startHarness({ files });
    await harness.commit({ '.github/agents/guide.md': 'Newer.' });
    await expect(harness.run({}, { job: jobIn(SANDBOX) })).rejects.toThrow(
      '.github/agents/guide.md differs',
    );
  });

  it('knows a copy that has no remote by its marker', async () => {
    const files = { ...workflow('production', SIMPLE), '.github/e2e-sandbox': `${SANDBOX}\n` };
    const harness = await startHarness({ files });
    await expect(harness.run({ filters: ['production'] })).rejects.toThrow('in production');
  });

  it('refuses to publish an import that production shares', async () => {
    const imports = ['shared/part.md'];
    const files = {
      ...workflow('test-copilot-one', { ...SIMPLE, imports }),
      ...workflow('production', { ...SIMPLE, imports }),
      '.github/workflows/shared/part.md': 'Changed.',
    };
    const harness = await startHarness({ files });
    await expect(harness.run({}, { job: jobIn(SANDBOX) })).rejects.toThrow(
      'production imports it too',
    );
    expect(await filesOn(harness)).not.toContain('.github/workflows/shared/part.md');
  });

  it('runs a test that closes older issues only if the config allows it', async () => {
    const closing = { on: DISPATCH, 'safe-outputs': createIssue({ 'close-older-issues': true }) };
    const files = {
      ...workflow('test-copilot-allowed', closing),
      ...workflow('test-copilot-other', closing),
      [CONFIG]: 'allow-foreign-changes: [test-*-allowed]',
    };
    const { tests } = await (await startHarness({ files })).run({}, { job: jobIn(SANDBOX) });
    expect(tests).toMatchObject([
      { status: 'passed' },
      { status: 'skipped', message: expect.stringContaining('allow-foreign-changes') },
    ]);
  });
});

describe('cleanup', () => {
  it("leaves somebody's issue, branch and asset, though they look like outputs", async () => {
    const dispatched = (name: string, outputs: object) =>
      workflow(`test-copilot-${name}`, { on: DISPATCH, 'safe-outputs': outputs });
    const upload = { branch: 'assets/shared', samples: { path: '/tmp/gh-aw/a.png' } };
    const harness = await startHarness({
      files: {
        ...dispatched('asset', { 'upload-asset': upload }),
        ...dispatched('issue', createIssue({ labels: ['new'] })),
        ...dispatched('pull', createPullRequest()),
      },
    });
    await harness.commit({ 'theirs.png': 'x' }, 'assets/shared');
    const assets = await filesOn(harness, 'assets/shared');
    let issue: Promise<any> | undefined;
    let branch: Promise<unknown> | undefined;
    const stage = (name: string, text: string) => {
      issue ??= harness.api('POST issues', { title: 'Hello', body: BODY, labels: ['new'] });
      if (name.endsWith('pull') && text.startsWith('waiting')) {
        branch ??= harness.commit({ 'work.txt': 'precious' }, 'topic');
      }
    };
    expect(verdicts(await harness.run({}, { progress: { stage } }))).toMatchObject({
      'test-copilot-asset': 'passed',
      'test-copilot-issue': 'passed',
    });
    await branch;

    expect(await harness.api(`GET issues/${(await issue).number}`)).toMatchObject({
      state: 'open',
      labels: [{ name: 'new' }],
    });
    expect((await harness.traces())[0]?.branches).toEqual(['assets/shared', 'main', 'topic']);
    expect(await filesOn(harness, 'assets/shared')).toEqual(assets);
  });
});
