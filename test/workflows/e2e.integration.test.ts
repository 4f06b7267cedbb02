import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resultsSchema } from '../../src/model/results.js';
import type { Overview } from '../../src/report/overview.js';
import { verdicts } from '../support/harness.js';
import { ACT, projectWith } from './act.js';

const [BROKEN, SOUND] = ['test-copilot-broken', 'test-copilot-sound'];
const LATEST = 'e2e-latest-v0.0.1-stand-in-samples';
const PRERELEASE = 'e2e-prerelease-v0.0.2-stand-in-samples';
const MERGED = 'e2e-results';
const HALF_AN_HOUR = 1_800_000;

function simplify(folder: string): void {
  const drop = (name: string, key: string): void => {
    const file = join(folder, '.github/workflows', name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(RegExp(` +${key}:.*\\n`), ''));
  };
  // The commit that breaks this setting then breaks only the other test.
  drop(`${SOUND}.md`, 'title-prefix');
  // Their waits take real time here, about two minutes for each ref and night.
  drop('e2e.yml', 'guardrails');
  drop('e2e.yml', 'shards');
}

describe.skipIf(!ACT)('e2e.yml, under act against serve', { timeout: HALF_AN_HOUR }, () => {
  it('names the gh-aw commit that broke an output, and closes the issue after the fix', async () => {
    const { night, api } = await projectWith('e2e.yml', {
      tests: [BROKEN, SOUND],
      sandboxes: ['example/second'],
      edit: simplify,
    });
    const commit = async (message: string, rewrites?: object): Promise<string> =>
      (await api('/_stand-in/commits', 'POST', { message, rewrites })).sha;
    const failureIssues = async (): Promise<{ title: string; body: string; state: string }[]> =>
      (await api('issues?state=all&labels=e2e-report')).filter(
        ({ title }: { title: string }) => title !== '[e2e] Status',
      );
    const onlyMain = { inputs: { selection: 'quick', 'use-samples': 'true' } };

    const good = await commit('Tidy up (#10)');
    const green = await night('workflow_dispatch', onlyMain);
    expect(green.code, green.log).toBe(0);
    expect(await failureIssues()).toEqual([]);

    await commit('Reword the help (#11)');
    const culprit = await commit('Rename a setting (#12)', { title_prefix: 'titlePrefix' });
    await commit('Add a page (#13)');
    const sha = await commit('Mend a link (#14)');
    const main = `e2e-main-${sha.slice(0, 12)}-samples`;
    const { code, log, uploaded } = await night('schedule');
    expect(code, log).toBe(1);
    expect(Object.keys(uploaded).sort(), log).toEqual([
      LATEST,
      main,
      `${main}-bisect`,
      PRERELEASE,
      MERGED,
    ]);
    const resultsOf = (name: string) =>
      resultsSchema.parse(JSON.parse(uploaded[name]!['results.json']!));
    // Only a build names itself after its commit.
    expect(resultsOf(main).compiler).toMatchObject({ sha, version: `${sha.slice(0, 7)}-stand-in` });
    expect([main, PRERELEASE, LATEST].map((name) => verdicts(resultsOf(name)))).toMatchObject([
      { [BROKEN]: 'output-wrong', [SOUND]: 'passed' },
      { [BROKEN]: 'passed', [SOUND]: 'passed' },
      { [BROKEN]: 'passed', [SOUND]: 'passed' },
    ]);

    const merged = uploaded[MERGED]!;
    const { entries, tests }: Overview = JSON.parse(merged['report.json']!);
    expect(entries).toMatchObject(
      ['main', 'prerelease', 'latest'].map((name) => ({ name, problems: [] })),
    );
    expect(tests.filter(({ status }) => status === 'failed')).toMatchObject([
      { name: BROKEN, entry: 'main', history: 'new', trend: { lastPass: { sha: good } } },
    ]);
    expect(JSON.parse(merged['ctrf.json']!).results.summary.failed).toBe(1);
    expect(merged['summary.md']).toContain('| Test | main | prerelease | latest |');
    expect(merged['report.html']).toContain('oldest first: passed, failed');
    expect(await failureIssues(), log).toMatchObject([
      {
        state: 'open',
        title: expect.stringContaining('regression'),
        body: expect.stringContaining(`Bisected to gh-aw commit ${culprit} (pull request 12)`),
      },
    ]);

    await commit('Restore the setting (#15)', {});
    const mended = await night('workflow_dispatch', onlyMain);
    expect(mended.code, mended.log).toBe(0);
    expect(await failureIssues()).toMatchObject([{ state: 'closed' }]);
    expect(mended.uploaded[MERGED]!['report.html']).toContain('first: passed, failed, passed');
  });

  it("spreads a dispatch's refs over two sandboxes, and files no issue for them", async () => {
    const sandboxes = ['example/sandbox', 'example/second'];
    const { night, api } = await projectWith('e2e.yml', { tests: [BROKEN, SOUND], sandboxes });
    const inputs = { ref: 'latest prerelease', filters: '*-sound', 'use-samples': 'true' };
    const { code, log, uploaded } = await night('workflow_dispatch', { inputs });
    expect(code, log).toBe(0);

    expect(Object.keys(uploaded).sort()).toEqual([LATEST, PRERELEASE, MERGED]);
    const sandboxOf = (name: string) => JSON.parse(uploaded[name]!['results.json']!).repository;
    expect([LATEST, PRERELEASE].map(sandboxOf)).toEqual(sandboxes);
    const { tests }: Overview = JSON.parse(uploaded[MERGED]!['report.json']!);
    expect(tests.filter(({ guardrail }) => !guardrail)).toMatchObject(
      ['latest', 'prerelease'].map((entry) => ({ name: SOUND, entry, status: 'passed' })),
    );
    expect(tests.some(({ guardrail, status }) => guardrail && status === 'passed')).toBe(true);
    expect(uploaded[MERGED], log).toHaveProperty(['history.json']);
    expect(await api('issues')).toEqual([]);
  });
});
