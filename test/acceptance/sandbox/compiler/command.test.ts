import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { WORKFLOWS } from '../../../suite/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { SIMPLE } from '../../../support/samples.js';

const LOCK = `${WORKFLOWS}/test-copilot-a.lock.yml`;

function harnessWith(command: string, files: Record<string, string> = {}) {
  return startHarness({
    files: {
      ...workflow('test-copilot-a', SIMPLE),
      '.github/e2e/config.yml': stringify({ 'compile-command': command }),
      ...files,
    },
  });
}

const failure = (text: string) => ({ cause: 'compile', message: expect.stringContaining(text) });

describe('compile-command', () => {
  it('compiles with the gh-aw under test and patches what is published, with no token', async () => {
    const script = `rm "$@"
gh aw compile
for lock in "$@"; do
  echo '# patched' >> "$lock"
  { env; cat .git/config; cat; } | sed 's/^/# /' >> "$lock"
done
git config remote.origin.url /nowhere
`;
    const { run, api, github, directory } = await harnessWith('sh -e patch.sh "$@"', {
      'patch.sh': script,
      ...workflow('test-copilot-broken', { ...SIMPLE, on: { isues: null } }),
    });
    expect(verdicts(await run())).toEqual({
      'test-copilot-a': 'passed',
      'test-copilot-broken': 'compile',
    });
    const published = Buffer.from((await api(`GET contents/${LOCK}`)).content, 'base64').toString();
    expect(published).toMatch(/# patched\n[^]*# HOME=/);
    expect(published).not.toContain(github.token);
    expect(published).not.toMatch(/Authorization/i);
    expect(existsSync(join(directory, LOCK))).toBe(false);
  });

  it('fails the tests if it fails', async () => {
    const { run } = await harnessWith('echo "no such step" >&2; false; true');
    expect((await run()).tests).toMatchObject([
      failure('compile-command exited with 1:\nno such step'),
    ]);
  });

  it('fails a test whose lock it removes, or writes with another gh-aw', async () => {
    const command = 'rm "$1"; sed s/v0.0.1-stand-in/v9.9.9/ "$2" > other; mv other "$2"';
    const { run } = await harnessWith(command, workflow('test-copilot-b', SIMPLE));
    expect((await run()).tests).toMatchObject([
      failure(`compile-command removed ${LOCK}`),
      failure('with another gh-aw'),
    ]);
  });
});
