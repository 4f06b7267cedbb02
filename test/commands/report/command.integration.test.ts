import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { validate } from 'ctrf';
import { describe, expect, it } from 'vitest';
import type { Options } from '../../../src/commands/options/options.js';
import { asFolders, reportCommand } from '../../../src/commands/report/index.js';
import type { Entry } from '../../../src/model/matrix.js';
import type { Results } from '../../../src/model/results.js';
import { writeReports } from '../../../src/report/files.js';
import { aFailure, aFlake, anEntry, aTest, resultsOf } from '../../report/examples.js';
import { jobOnMain, trackerOf } from '../../report/tracker.js';
import { jobIn, startHarness } from '../../support/harness.js';

const [main, latest] = [anEntry('main'), anEntry('latest')];

/** Two downloaded artifacts: a failure on main, and a pass on the release. */
async function start(changes: Partial<Results> = {}) {
  const harness = await startHarness();
  const artifacts = join(harness.temp, 'artifacts');
  writeReports(join(artifacts, main.name), resultsOf([aFailure('a')], { entry: main, ...changes }));
  writeReports(join(artifacts, latest.name), resultsOf([aFlake('a')], { entry: latest }));
  const report = (
    include?: Entry[],
    options: Partial<Options> = {},
    host = {},
    folders = [artifacts],
  ) =>
    reportCommand(
      folders,
      harness.optionsWith({ ...options, matrix: include && { include } }),
      harness.hostWith(host),
    );
  const read = (name: string): string => readFileSync(join(harness.out, name), 'utf8');
  return { ...harness, ...trackerOf(harness), artifacts, report, read };
}

function openLogIn(folder: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, 'run.log'), '');
}

describe('report', () => {
  it('merges folders into every report, and files nothing unless asked to', async () => {
    const { report, read, out, artifacts, failures } = await start();
    const { code } = await report(undefined, {}, {}, [artifacts, join(artifacts, main.name)]);
    expect(code).toBe(1);
    expect(readdirSync(out).sort()).toEqual([
      'ctrf.json',
      'report.html',
      'report.json',
      'summary.md',
    ]);
    const ctrf = JSON.parse(read('ctrf.json'));
    expect(validate(ctrf)).toMatchObject({ valid: true });
    expect(ctrf.results.tests).toMatchObject([
      { name: 'a on latest', flaky: true, retryAttempts: [{ attempt: 1, status: 'failed' }] },
      { name: 'a on main', extra: { blame: expect.stringContaining('regression') } },
    ]);
    expect(JSON.parse(read('report.json'))).toMatchObject({
      exitCode: 1,
      tests: [{ entry: 'latest' }, { entry: 'main', blame: { kind: 'regression' } }],
    });
    expect(await failures()).toEqual([]);
  });

  it.each([
    ['{"version": 1, "te', 'Cannot read'],
    ['{"version": 1}', 'is not a results record at offline'],
    ['{"version": 2}', 'has version 2'],
  ])('refuses %s, which in a matrix is a missing entry', async (content, error) => {
    const { report, read, artifacts, warnings } = await start();
    writeFileSync(join(artifacts, main.name, 'results.json'), content);
    await expect(report()).rejects.toThrow(error);

    expect((await report([main, latest])).code).toBe(3);
    expect(warnings).toEqual([expect.stringContaining(error)]);
    expect(read('summary.md')).toContain('e2e-main-samples left no results');
    expect(JSON.parse(read('ctrf.json')).results.summary).toMatchObject({ passed: 1, failed: 1 });
  });

  it('refuses a folder without results, unless the matrix says what is missing', async () => {
    const { report, temp } = await start();
    const folders = [join(temp, 'absent')];
    await expect(report(undefined, {}, {}, folders)).rejects.toThrow('holds no results.json');
    expect((await report([main], {}, {}, folders)).code).toBe(3);
  });

  it('is not green while a run among the folders died, failed or only planned', async () => {
    const { report, read, artifacts } = await start({ tests: [aTest('a')] });
    const out = join(artifacts, 'merged');
    const code = async () => (await report(undefined, { out })).code;
    openLogIn(out);
    expect(await code()).toBe(0);

    const third = join(artifacts, 'third');
    openLogIn(third);
    expect((await report()).code).toBe(3);
    expect(read('summary.md')).toContain('third left no results');

    writeReports(third, resultsOf([aTest('a', { status: 'planned' })], { dryRun: true }));
    expect(await code()).toBe(3);

    writeReports(third, resultsOf([aFailure('a')]));
    writeReports(artifacts, resultsOf([aTest('a')]));
    expect(await code()).toBe(1);
  });

  it('closes no issue on the word of a pull request', async () => {
    const { report, artifacts, repository, states } = await start();
    await report(undefined, { reportIssues: true });
    writeReports(join(artifacts, main.name), resultsOf([aTest('a')], { entry: main }));
    await report(undefined, { reportIssues: true }, { job: jobIn(repository, 'pull_request') });
    expect(await states()).toEqual([expect.stringMatching(/^open/)]);
  });

  it('files no issue for a rehearsal', async () => {
    const { report, api } = await start({ offline: true });
    await report([main, latest], { reportIssues: true });
    expect(await api('GET issues?state=all')).toEqual([]);
  });

  it('writes the files when the issues fail, and the issues when a file fails', async () => {
    const { report, read, out, states, repository, warnings } = await start();
    const refused = await report(
      undefined,
      { reportIssues: true, githubToken: 'expired' },
      { job: jobOnMain(repository) },
    );
    expect(refused.code).toBe(1);
    expect(warnings).toEqual([expect.stringContaining('Bad credentials')]);
    expect(read('summary.md')).toContain('Likely a gh-aw regression');

    mkdirSync(join(out, 'blocked/summary.md'), { recursive: true });
    const blocked = await report(undefined, { reportIssues: true, out: join(out, 'blocked') });
    expect(blocked.code).toBe(3);
    expect(read('blocked/report.html')).toContain('Likely a gh-aw regression');
    expect(await states()).toEqual(['open: [e2e] Likely gh-aw regression: a fails on main']);
  });

  it('tells folders from the names of tests', async () => {
    const { temp, artifacts, optionsWith } = await start();
    const foldersOf = (source: string) => asFolders(optionsWith({ sources: [source] }), temp);
    expect(foldersOf('artifacts')).toEqual([artifacts]);
    expect(foldersOf('./absent')).toEqual([join(temp, 'absent')]);
    expect(foldersOf('test-copilot-a')).toBeUndefined();
  });
});
