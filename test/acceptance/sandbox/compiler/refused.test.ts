import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { UsageError } from '../../../../src/util/errors.js';
import { ghAw } from '../../../offline/stand-in/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { SIMPLE } from '../../../support/samples.js';

const COMPAT = { blockedVersions: ['v0.99.1', '0.99.2', '*', 7], minimumVersion: 'v0.65.3' };
const TEST = 'test-copilot-one';

/** Commits a lock as a release of gh-aw compiles it. */
async function start() {
  const config = stringify({ sandboxes: ['acme/sandbox', 'github/gh-aw-actions'] });
  const files = { ...workflow(TEST, SIMPLE), '.github/e2e/config.yml': config };
  const harness = await startHarness({ files });
  const path = `.github/workflows/${TEST}.lock.yml`;
  const compiled = ghAw(['compile', '--use-samples'], files).write[path]!;
  const compileWith = (version: string, { checksForUpdates = true } = {}) => {
    const lock = parse(compiled);
    const check = {
      uses: 'actions/github-script@v8',
      env: { GH_AW_COMPILED_VERSION: version },
      with: { script: "await require('./check_version_updates.cjs').main();" },
    };
    if (checksForUpdates) lock.jobs.activation.steps.push(check);
    const header = `# gh-aw-metadata: ${JSON.stringify({ compiler_version: version })}\n`;
    writeFileSync(join(harness.directory, path), header + stringify(lock));
  };
  return { ...harness, compileWith };
}

describe('a version that gh-aw refuses', () => {
  it("stops a run before any test, going by the server's list", async () => {
    const { run, api, compileWith } = await start();
    await api('PUT /repos/github/gh-aw-actions/contents/.github/aw/compat.json', {
      message: 'Block a release',
      content: Buffer.from(JSON.stringify(COMPAT)).toString('base64'),
    });
    compileWith('v0.99.1');
    const refused = run({ compile: false });
    await expect(refused).rejects.toBeInstanceOf(UsageError);
    await expect(refused).rejects.toThrow(/refuses v0\.99\.1 .* test-copilot-one .*--gh-aw-ref/);
    expect(await api('GET actions/runs')).toMatchObject({ total_count: 0 });

    compileWith('v0.99.1', { checksForUpdates: false });
    expect(verdicts(await run({ compile: false }))).toEqual({ [TEST]: 'passed' });
  });

  it.each([false, true])('is a warning in a rehearsal (compiling: %s)', async (compile) => {
    const { run, compileWith, warnings } = await start();
    compileWith('v0.85.0');
    expect(verdicts(await run({ offline: true, compile }))).toEqual({ [TEST]: 'passed' });
    expect(warnings).toEqual([expect.stringContaining('refuses v0.85.0 at activation')]);
  });
});
