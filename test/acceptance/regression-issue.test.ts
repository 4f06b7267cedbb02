import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { matrixCommand } from '../../src/commands/matrix.js';
import { reportCommand } from '../../src/commands/report/index.js';
import { commitAll, jobOnMain, trackerOf } from '../report/tracker.js';
import { startHarness, workflow } from '../support/harness.js';
import { ADD_COMMENT, onIssue, SIMPLE } from '../support/samples.js';

it('keeps one issue for a regression on main: opened, updated, closed, reopened', async () => {
  const harness = await startHarness({
    faults: ['broken-on-main'],
    files: {
      ...workflow('test-copilot-issue', SIMPLE),
      ...workflow('test-copilot-comment', { ...onIssue('hello'), 'safe-outputs': ADD_COMMENT }),
    },
  });
  const { github, temp, repository, out, optionsWith, hostWith } = harness;
  const tracker = trackerOf(harness);
  const job = jobOnMain(repository, commitAll(harness.directory));
  const artifacts = join(temp, 'artifacts');

  /** The three jobs of e2e.yml. The releases never change, so their results are used again. */
  async function runNightly(refs = ['main']) {
    const { matrix } = await matrixCommand(optionsWith({}), hostWith({}));
    for (const entry of matrix.include.filter(({ label }) => refs.includes(label))) {
      await harness.run({ entry, ghAwRef: entry.ref, out: join(artifacts, entry.label) }, { job });
    }
    const report = await reportCommand(
      [artifacts],
      optionsWith({ matrix, reportIssues: true, githubToken: github.jobToken }),
      hostWith({ job }),
    );
    const [issue, ...others] = await tracker.failures();
    expect(others).toEqual([]);
    return {
      issue,
      sha: matrix.include[0]!.sha,
      state: [
        report.code,
        issue.state,
        ...report.merged.cells().flatMap(({ test }) => test.history ?? []),
      ],
    };
  }

  const first = await runNightly(['main', 'prerelease', 'latest']);
  const compare = 'https://github.com/github/gh-aw/compare/v0.0.2-stand-in...';
  expect(first.state).toEqual([1, 'open', 'new', 'new']);
  expect(first.issue.title).toMatch(/^\[e2e\] Likely gh-aw regression: 2 tests fail on main \(/);
  for (const text of [first.issue.body, readFileSync(join(out, 'summary.md'), 'utf8')]) {
    expect(text).toContain(compare + first.sha);
    expect(text).toContain("Cannot read properties of undefined (reading 'repository')");
    expect(text).toMatch(/\*\*Job:\*\* \[safe\\_outputs\].*\*\*Step:\*\* \w/);
  }

  github.moveGhAwMain('broken');
  const second = await runNightly();
  expect(second.state).toEqual([1, 'open', 'known', 'known']);
  expect(second.issue.body).toContain(compare + second.sha);
  expect(second.issue.body).not.toContain(first.sha);

  github.moveGhAwMain('fixed');
  const third = await runNightly();
  expect(third.state).toEqual([0, 'closed', 'fixed', 'fixed']);
  expect((await tracker.status()).body).toContain('Passed: 6 passed');

  github.moveGhAwMain('broken');
  const fourth = await runNightly();
  expect(fourth.state).toEqual([1, 'open', 'new', 'new']);
  expect(fourth.issue.number).toBe(first.issue.number);
  expect(await tracker.remarks(fourth.issue)).toEqual(['Fixed.', 'Failing again.']);
  expect((await tracker.status()).body).toContain('| Test | main | prerelease | latest |');
  expect(harness.warnings).toEqual([]);
});
