import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { findInstalled } from '../../../src/sandbox/compiler/executable.js';
import { fakeScript, servicesFor } from '../../sandbox/compiler/support.js';
import { startHarness, workflow } from '../../support/harness.js';
import { scratchFolder } from '../../support/scratch.js';

const EXTENSION = 'gh/extensions/gh-aw/gh-aw';
const REJECTS = `echo '[{"workflow":"test-copilot-a.md","valid":false,"errors":["I am the real one"]}]'`;

function install(path: string, script = ''): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, fakeScript(script), { mode: 0o755 });
  return path;
}

async function rehearseWith(script: string, { standIn = false, frontmatter = {} } = {}) {
  const samples = [{ title: 'Hello', body: 'A body that is long enough.' }];
  const outputs = { 'create-issue': { samples }, novelty: true };
  const files = workflow('test-copilot-a', {
    on: 'workflow_dispatch',
    'safe-outputs': outputs,
    ...frontmatter,
  });
  const harness = await startHarness({ files });
  const bin = install(join(harness.temp, '.local/share', EXTENSION), `env > "$0.env"\n${script}`);
  const { compiler, tests } = await harness.run({ offline: true, standIn });
  return { compiler, test: tests[0]!, warning: harness.warnings.join(), envFile: `${bin}.env` };
}

it('finds the extension before the PATH, and nothing in a relative folder', () => {
  const home = scratchFolder();
  const find = (env: Record<string, string>) =>
    findInstalled(servicesFor('http://127.0.0.1:1', { env }));
  const onPath = install(join(home, 'bin/gh-aw'));
  const PATH = [join(home, 'absent'), dirname(onPath)].join(delimiter);
  expect(find({ HOME: home, PATH })).toBe(onPath);
  expect(find({ PATH: relative(process.cwd(), dirname(onPath)) })).toBeUndefined();
  const extension = install(join(home, '.local/share', EXTENSION));
  expect(find({ HOME: home, PATH })).toBe(extension);
  const moved = install(join(home, 'data', EXTENSION));
  expect(find({ HOME: home, PATH, XDG_DATA_HOME: join(home, 'data') })).toBe(moved);
});

it("compiles a rehearsal with the user's gh-aw, behind a proxy on loopback", async () => {
  const { compiler, test, envFile } = await rehearseWith(REJECTS);
  expect(compiler).toMatchObject({ kind: 'binary', version: 'v0.70.0' });
  expect(test).toMatchObject({ cause: 'compile', message: 'I am the real one' });
  expect(readFileSync(envFile, 'utf8')).toMatch(/^HTTPS_PROXY=http:\/\/127\.0\.0\.1:\d+$/m);
});

it('leaves it alone with --stand-in, which says what it did not check', async () => {
  const { compiler, test, envFile } = await rehearseWith(REJECTS, { standIn: true });
  expect(compiler?.kind).toBe('stand-in');
  expect(test).toMatchObject({ status: 'passed', warnings: [expect.stringContaining('novelty')] });
  expect(existsSync(envFile)).toBe(false);
});

it.each([
  ['echo unknown flag: --use-samples >&2; exit 1', {}, 'v0.70.0 cannot replay samples'],
  [REJECTS, { imports: ['acme/shared/a.md@main'] }, 'imports acme/shared/a.md@main'],
])('says why the stand-in takes its place (%#)', async (script, frontmatter, reason) => {
  const { compiler, warning } = await rehearseWith(script, { frontmatter });
  expect(compiler?.kind).toBe('stand-in');
  expect(warning).toContain(reason);
});
