import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { obtainCompiler } from '../../../../src/sandbox/compiler/index.js';
import { childEnvironment } from '../../../../src/util/environment.js';
import { redact } from '../../../../src/util/redact.js';
import {
  clone,
  executable,
  lockFrom,
  scratch,
  servicesFor,
} from '../../../sandbox/compiler/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { startWorld } from '../../../support/world.js';

const SUITE = Object.assign(
  {},
  ...['test-copilot-one', 'test-copilot-other'].map((name) =>
    workflow(name, {
      on: { workflow_dispatch: null },
      'safe-outputs': {
        'create-issue': { samples: [{ title: name, body: 'A body that is long enough.' }] },
      },
    }),
  ),
);

const [GIT = '', MAKE = ''] = ['git', 'make'].map((program) =>
  execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
);

afterEach(() => vi.unstubAllEnvs());

/** Makes and gives a `PATH` that has git, these shell scripts, and the folders in `rest`. */
function machineWith(scripts: Record<string, string>, ...rest: string[]): string {
  const folder = scratch();
  symlinkSync(GIT, join(folder, 'git'));
  for (const [name, text] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  const path = [folder, ...rest].join(':');
  // The toolkit looks for a program on our own PATH, not on the child's.
  vi.stubEnv('PATH', path);
  return path;
}

describe('a source build', () => {
  it('pins its locks to the commit, however that was named, and is built once', async () => {
    const { github, api } = await startWorld();
    const { sha } = await api('GET /repos/github/gh-aw/commits/main');
    const services = servicesFor(github.apiUrl);
    const compiler = await obtainCompiler({ ref: 'main' }, services);
    const version = `${sha.slice(0, 7)}-stand-in`;
    expect(compiler.info).toEqual({ kind: 'stand-in', ref: 'main', version, sha });
    expect(await lockFrom(compiler)).toContain(`github/gh-aw/actions/setup@${sha}`);
    expect(readdirSync(services.tempDirectory)).toEqual([]);

    const withoutTools = { ...services, env: { PATH: machineWith({}) } };
    for (const ref of [sha, sha.slice(0, 10), 'main:source']) {
      expect((await obtainCompiler({ ref }, withoutTools)).info).toMatchObject({ version, sha });
    }
  });

  it("builds a release's own commit", async () => {
    const { github, api } = await startWorld();
    const { sha } = await api('GET /repos/github/gh-aw/commits/v0.0.1-stand-in');
    const compiler = await obtainCompiler({ ref: 'latest:source' }, servicesFor(github.apiUrl));
    expect(await lockFrom(compiler)).toContain(`github/gh-aw/actions/setup@${sha}`);
  });

  it('names a ref that does not exist', async () => {
    const { github } = await startWorld();
    await expect(
      obtainCompiler({ ref: 'absent' }, servicesFor(github.apiUrl)),
    ).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringContaining('no branch, tag or commit "absent"'),
    });
  });

  it('says what the machine lacks, or else blames the commit, and leaves nothing behind', async () => {
    const { github } = await startWorld();
    const make = 'echo "module x\ngo 1.25.0" > go.mod; go build';
    const go = '[ "$1" = version ] && echo go1.24.0 && exit; echo "syntax error" >&2; exit 1';
    for (const [scripts, message] of [
      [{}, /Could not run make[^]*takes git, make and Go/],
      [{ make }, /no Go on this machine\. Install Go 1\.25\.0/],
      [{ make, go }, /syntax error[^]*asks for Go 1\.25\.0, and the machine has "go1\.24\.0"/],
      [{ make: 'true' }, /wrote no gh-aw/],
    ] as const) {
      const services = servicesFor(github.apiUrl, { env: { PATH: machineWith(scripts) } });
      await expect(obtainCompiler({ ref: 'main' }, services)).rejects.toMatchObject({
        name: 'UsageError',
        message: expect.stringMatching(message),
      });
      expect(readdirSync(services.tempDirectory)).toEqual([]);
    }
  });

  it('leaves alone the checkout of a git hook that started it', async () => {
    const { github } = await startWorld();
    const { directory } = clone({});
    const services = servicesFor(github.apiUrl);
    const before = readdirSync(directory, { recursive: true });
    const env = { ...services.env, GIT_DIR: join(directory, '.git'), GIT_WORK_TREE: directory };
    await obtainCompiler({ ref: 'main' }, { ...services, env });
    expect(readdirSync(directory, { recursive: true })).toEqual(before);
  });

  it('shows the sandbox token to neither the build nor the compiler', async () => {
    const harness = await startHarness({ files: SUITE });
    const { token } = harness.github;
    const seen = join(scratch(), 'seen');
    const look = `{ env; cat .git/config; } >> "${seen}"`;
    const wrapper = executable(`#!/bin/sh\n${look}\nexec "${seen}.real" "$@"\n`);
    const make = `${look}; ${MAKE} "$@" && mv gh-aw "${seen}.real" && cp "${wrapper}" gh-aw`;
    const PATH = machineWith({ make }, harness.env.PATH);
    const given = { ...harness.env, PATH, INPUT_TOKEN: token, GH_TOKEN: token, ANY_NAME: token };
    const env = childEnvironment(given, (text) => redact(text, [token]));

    const results = await harness.run({ ghAwRef: 'main', filters: ['*-one'] }, { env });
    expect(verdicts(results)).toEqual({ 'test-copilot-one': 'passed' });
    const text = readFileSync(seen, 'utf8');
    expect(text).toMatch(/^PWD=.*gh-aw-source-[^]*^PWD=.*clone-/m);
    expect(redact(text, [token])).toBe(text);
    expect(text).not.toMatch(/authorization/i);
  });
});

describe('the fault broken-on-main', () => {
  it('breaks the chosen workflows on main, until that is mended, and on no release', async () => {
    const { run, github } = await startHarness({ files: SUITE, faults: ['broken-on-main:*-one'] });
    const on = async (ghAwRef: string) => Object.values(verdicts(await run({ ghAwRef })));
    expect(await on('main')).toEqual(['run-failed', 'passed']);
    expect(await on('prerelease:source')).toEqual(['passed', 'passed']);
    github.moveGhAwMain('fixed');
    expect(await on('main')).toEqual(['passed', 'passed']);
  });
});
