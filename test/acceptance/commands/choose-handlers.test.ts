import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { chooseHandlers } from '../../../src/commands/offline-backend.js';
import type { Options } from '../../../src/commands/options/options.js';
import type { CompilerInfo } from '../../../src/model/results.js';
import { parseLock } from '../../../src/suite/lock.js';
import { HOST, OPEN_ISSUE, smallRuntime } from '../../offline/runtime/support.js';
import { compileMain, markdown } from '../../offline/stand-in/support.js';
import { folderCache } from '../../sandbox/compiler/support.js';
import { serveGit } from '../../support/git-server.js';
import { startHarness } from '../../support/harness.js';
import { scratchFolder } from '../../support/scratch.js';

const ACTION = 'github/gh-aw-actions/setup';
const FRONTMATTER = {
  on: 'workflow_dispatch',
  'safe-outputs': {
    'create-issue': { samples: [{ title: 'Hello', body: 'A body that is long enough.' }] },
  },
};

function lockWith(uses: string): string {
  return compileMain(FRONTMATTER)
    .text!.replaceAll(`${ACTION}@v0.0.1-stand-in`, uses)
    .replaceAll('v0.0.1-stand-in', 'v1.0.0');
}

/** gh-aw-actions with a release, a later commit, and a commit that only a pull request has. */
async function publishRuntime() {
  const root = scratchFolder();
  const cwd = join(root, 'github/gh-aw-actions.git');
  cpSync(smallRuntime({ create_issue: OPEN_ISSUE }).directory, join(cwd, 'setup/js'), {
    recursive: true,
  });
  const env = { PATH: process.env.PATH, HOME: root };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.invalid', ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const commit = (name: string) => {
    writeFileSync(join(cwd, 'setup/js/which.txt'), name);
    git('add', '.');
    git('commit', '--message', name);
    return git('rev-parse', 'HEAD');
  };
  git('init');
  const release = commit('release');
  git('tag', '--annotate', '--message', 'Release', 'v1.0.0');
  const later = commit('later');
  const fork = commit('fork');
  git('update-ref', 'refs/pull/1/head', fork);
  git('branch', 'v2.0.0', fork);
  git('reset', '--hard', later);
  return { ...(await serveGit(root)), release, later, fork };
}

async function start() {
  const [server, harness] = await Promise.all([publishRuntime(), startHarness()]);
  const cache = scratchFolder();
  const host = harness.hostWith({ github: server.github, toolCache: folderCache(cache) });
  /** Which commit's handlers a lock gets. */
  const handlersOf = async (uses: string, more?: Partial<Options>, compiler?: CompilerInfo) => {
    let which = 'built-in';
    const options = harness.optionsWith({ standIn: false, ...more });
    const locks = [parseLock(lockWith(uses), 'main.lock.yml')];
    await chooseHandlers(options, { locks, compiler }, host, (_, directory) => {
      which = readFileSync(join(directory, 'which.txt'), 'utf8');
    });
    return which;
  };
  return { ...server, warnings: harness.warnings, cache, handlersOf };
}

it("takes only gh-aw's releases and history", async () => {
  const { handlersOf, release, later, fork, requests, warnings } = await start();
  for (const uses of [
    'stranger/gh-aw-actions/setup@v1.0.0',
    `${ACTION}@main`,
    `${ACTION}@refs/pull/1/head`,
    `${ACTION}@${release.slice(0, 7)}`,
    './actions/setup',
  ]) {
    expect(await handlersOf(uses), uses).toBe('built-in');
  }
  expect(requests).toEqual([]);

  expect(await handlersOf(`${ACTION}@v1.0.0`)).toBe('release');
  expect(await handlersOf(`${ACTION}@${release}`)).toBe('release');
  expect(await handlersOf(`${ACTION}@${later}`)).toBe('later');
  expect(await handlersOf(`${ACTION}@v2.0.0`)).toBe('built-in');
  expect(await handlersOf(`${ACTION}@${fork}`, {}, { kind: 'source', sha: fork })).toBe('fork');
  expect(await handlersOf(`${ACTION}@${fork}`)).toBe('built-in');
  expect(warnings.at(-1)).toContain('may be from a fork');
  expect(requests.filter(Boolean), 'credentials').toEqual([]);
});

it('downloads once, and only if it may', async () => {
  const { handlersOf, requests, cache } = await start();
  const uses = `${ACTION}@v1.0.0`;
  expect(await handlersOf(uses, { download: false })).toBe('built-in');
  expect(await handlersOf(uses, { standIn: true })).toBe('built-in');
  expect(requests).toEqual([]);

  await handlersOf(uses);
  requests.length = 0;
  expect(await handlersOf(uses)).toBe('release');
  expect(await handlersOf(uses, { download: false })).toBe('release');
  expect(requests).toEqual([]);

  const [key = ''] = readdirSync(join(cache, 'gh-aw-runtime'));
  writeFileSync(join(cache, 'gh-aw-runtime', key, 'setup.zip'), 'damaged');
  expect(await handlersOf(uses)).toBe('release');
});

it("runs each lock's own handlers in a rehearsal, and says which", async () => {
  const { github } = await publishRuntime();
  const files = Object.entries({ 'test-copilot-a': 'v1.0.0', 'test-copilot-b': 'v1.0.01' }).flatMap(
    ([name, tag]) => [
      [`.github/workflows/${name}.md`, markdown(FRONTMATTER)],
      [
        `.github/workflows/${name}.lock.yml`,
        lockWith(`${ACTION}@${tag}`).replace(/(GH_AW_WORKFLOW_ID: "?)main/g, `$1${name}`),
      ],
    ],
  );
  const harness = await startHarness({ files: Object.fromEntries(files) });
  const options = { offline: true, compile: false, standIn: false };
  const results = await harness.run(options, { github, runtimeHost: HOST });
  expect(results.runtime).toBe('github/gh-aw-actions@v1.0.0');
  expect(results.tests).toMatchObject([
    { status: 'passed', handlers: [{ handler: 'runtime' }] },
    { status: 'passed', handlers: [{ handler: 'built-in' }] },
  ]);
  expect(harness.warnings.join()).toContain('v1.0.01: there is no such release');
});

it('keeps the built-in handlers if the server cannot be reached', async () => {
  const { handlersOf, server, warnings } = await start();
  server.close();
  expect(await handlersOf(`${ACTION}@v1.0.0`)).toBe('built-in');
  expect(warnings.join()).toContain('The built-in handlers run in place of those of');
});
