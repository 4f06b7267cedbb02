import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { compareWithDefaultBranch, testedFiles } from '../../../src/commands/default-branch.js';
import { reportCommand } from '../../../src/commands/report/index.js';
import type { JobContext } from '../../../src/model/host.js';
import { mergedOf } from '../../../src/report/merge.js';
import { readSuite } from '../../../src/suite/read-suite.js';
import { exec } from '../../../src/util/exec.js';
import { aFailure, resultsOf } from '../../report/examples.js';
import { jobOnMain, pushAll, trackerOf } from '../../report/tracker.js';
import { jobIn, startHarness, workflow } from '../../support/harness.js';
import { SIMPLE } from '../../support/samples.js';

const TEST = 'test-copilot-one';
const SOURCE = `.github/workflows/${TEST}.md`;

/** A clone of a repository whose `main` is one commit past the tag `old`. */
async function start() {
  const harness = await startHarness();
  const { github, repository, directory, clock, env } = harness;
  const git = (...args: string[]): string =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.invalid', ...args], {
      cwd: directory,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const files = { ...workflow(TEST, SIMPLE), 'fails.txt': 'a\n', '.gitignore': 'test-*-ignored*' };
  const old = await harness.commit(files);
  const tip = await harness.commit({ 'app.js': 'new' });
  const url = `${github.serverUrl}/${repository}`;
  const header = `http.extraHeader=Authorization: token ${github.token}`;
  await exec('git', ['-c', header, 'clone', url, '.'], { cwd: directory, clock, env });
  git('tag', 'old', old);
  return { ...harness, ...trackerOf(harness), git, old, tip };
}

describe('a run of the default branch', () => {
  it('is one of its commit, as the job or the user found it', async () => {
    const { git, old, tip, directory, repository, optionsWith, hostWith } = await start();
    const edit = (file: string) => appendFileSync(join(directory, file), '\n');
    const add = (name: string) => {
      const [[file, text]] = Object.entries(workflow(name, SIMPLE)) as [[string, string]];
      writeFileSync(join(directory, file), text);
    };
    const addConfig = () => {
      mkdirSync(join(directory, '.github/e2e'), { recursive: true });
      edit('.github/e2e/config.yml');
    };
    const editUnseen = () => {
      git('update-index', '--skip-worktree', SOURCE);
      edit(SOURCE);
    };
    const job = (branch: string | undefined, sha: string) => ({
      ...jobIn(repository),
      branch,
      sha,
    });
    const asIs = () => undefined;
    const YES = /^main$/;
    const cases: [change: () => unknown, JobContext | undefined, RegExp][] = [
      [asIs, undefined, YES],
      [() => ['fails.txt', 'notes.txt'].map(edit), undefined, YES],
      [() => git('switch', '--detach', 'old'), undefined, /no branch is checked out/],
      [() => git('switch', '--create', 'fix'), undefined, /fix is not the default branch/],
      [() => git('reset', '--hard', 'old'), undefined, /not at the latest commit/],
      [() => git('commit', '--allow-empty', '-m', 'Mine'), undefined, /not at the latest commit/],
      [() => edit(SOURCE), undefined, /uncommitted/],
      [() => edit('app.js'), undefined, /uncommitted/],
      [() => add('test-copilot-new'), undefined, /does not track .*new\.md/],
      [() => add('test-copilot-ignored'), undefined, /does not track .*ignored\.md/],
      [addConfig, undefined, /does not track .*config\.yml/],
      [() => git('switch', '--detach'), job('main', tip), YES],
      // Somebody has pushed since the job was queued.
      [() => git('reset', '--hard', 'old'), job('main', old), YES],
      [() => git('switch', '--detach', 'old'), job('main', tip), /not at the latest commit/],
      [() => edit(SOURCE), job('main', tip), /uncommitted/],
      [asIs, job('fix', tip), /fix is not the default branch/],
      [asIs, job(undefined, tip), /job is not for a branch/],
      [asIs, { ...job('main', tip), repository: 'acme/absent' }, /could not be read/],
      [editUnseen, undefined, /uncommitted/],
      [
        () => rmSync(join(directory, '.git'), { recursive: true }),
        job('main', tip),
        /no git checkout/,
      ],
    ];
    for (const [index, [change, job, expected]] of cases.entries()) {
      git('checkout', '--force', '-B', 'main', tip);
      git('clean', '-dfx');
      change();
      const suite = readSuite(directory);
      const tested = {
        files: testedFiles(suite, [...suite.workflows.keys()], optionsWith({})),
        repository: job?.repository ?? repository,
      };
      const { defaultBranch, offDefaultBranch } = await compareWithDefaultBranch(
        tested,
        optionsWith({}),
        hostWith({ job }),
      );
      expect(defaultBranch?.name ?? offDefaultBranch, `case ${index}`).toMatch(expected);
    }
  });

  it('closes an issue, and a pass on an old tag does not, alone or in a report', async () => {
    const harness = await start();
    const { git, file, states, status, repository, out, optionsWith, hostWith } = harness;
    await file(mergedOf(resultsOf([aFailure(TEST)])));
    const before = [await states(), (await status()).body];

    git('switch', '--detach', 'old');
    const { tests } = await harness.run({ reportIssues: true });
    expect(tests).toMatchObject([{ status: 'passed' }]);
    await reportCommand(
      [out],
      optionsWith({ reportIssues: true, out: join(out, 'merged') }),
      hostWith({ job: jobOnMain(repository) }),
    );
    expect([await states(), (await status()).body]).toEqual(before);

    git('switch', 'main');
    await pushAll(harness);
    await harness.run({ reportIssues: true });
    expect(await states()).toEqual([`closed: [e2e] ${TEST} fails`]);
    expect((await status()).body).toContain('✅ Passed: 1 passed');
  });
});
