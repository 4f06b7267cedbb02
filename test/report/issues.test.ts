import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { cellsOf } from '../../src/report/night.js';
import { jobIn, startHarness } from '../support/harness.js';
import { startFlakyProxy } from '../support/proxy.js';
import { aCrash, aFailure, aFailureSaying, aSkip, aTest, nightWith } from './examples.js';
import { trackerOf } from './tracker.js';

const [pass, fail] = [[aTest('a')], [aFailure('a')]];
const red = nightWith({ main: fail });

async function start() {
  const harness = await startHarness();
  return { ...harness, ...trackerOf(harness) };
}

describe('failure issues', () => {
  it('are one for each test, or one for a cause that many share', async () => {
    const { file, states } = await start();
    const crashes = ['x', 'y', 'z'].map((name) => aCrash(name, '##[error]No space left'));
    await file(nightWith({ main: [aFailure('a'), aFailure('b'), ...crashes, aTest('good')] }));
    expect(await states()).toEqual([
      'open: [e2e] a fails on main',
      'open: [e2e] b fails on main',
      'open: [e2e] 3 tests fail on main (No space left)',
    ]);

    await file(
      nightWith({ main: [aTest('x'), aCrash('y', '##[error]Another fault'), aTest('z')] }),
    );
    expect((await states()).slice(2)).toEqual(['open: [e2e] y fails on main']);
  });

  it('close only after a pass on every ref on which the test failed', async () => {
    const { file, failures, remarks } = await start();
    const aborted = [aTest('a', { status: 'aborted' })];
    const nights = [
      nightWith({ main: fail, latest: fail }),
      nightWith({ main: pass, prerelease: pass }, 'latest'),
      nightWith({ latest: [aSkip('a')] }),
      nightWith({ latest: aborted }),
      nightWith({ latest: pass }),
      nightWith({ latest: pass }),
    ];
    const seen: string[] = [];
    for (const night of nights) {
      const history = cellsOf((await file(night)).night).flatMap(({ test }) => test.history ?? []);
      seen.push([...(await failures()).map(({ state }) => state), ...history].join(' '));
    }
    expect(seen).toEqual(['open new new', 'open fixed', 'open', 'open', 'closed fixed', 'closed']);
    expect(await remarks((await failures())[0])).toEqual([
      'Partly fixed. This still waits for a pass of a on latest.',
      'Fixed.',
    ]);
  });

  it('open for a failure on another branch, but close only for a pass on the default one', async () => {
    const { file, states, status, repository } = await start();
    await file(red);
    const { body } = await status();
    const job = { ...jobIn(repository, 'workflow_dispatch'), isOffDefaultBranch: true };
    await file(nightWith({ main: [aTest('a'), aFailure('b')] }), {}, { job });
    expect(await states()).toEqual(['open: [e2e] a fails on main', 'open: [e2e] b fails on main']);
    expect((await status()).body).toBe(body);

    await file(nightWith({ main: [aTest('a'), aTest('b')] }));
    expect((await states()).map((state) => state.split(':')[0])).toEqual(['closed', 'closed']);
  });

  it('close outside a job only while the default branch is checked out', async () => {
    const { file, states, github, repository, temp, env } = await start();
    const git = (...args) => execFileSync('git', args, { cwd: temp, env, stdio: 'pipe' });
    const filePass = () =>
      file(nightWith({ main: pass }), { workingDirectory: temp }, { job: undefined });
    await file(red);
    git('init', '--initial-branch', 'fix');
    git('remote', 'add', 'origin', `${github.serverUrl}/${repository}`);
    await filePass();
    expect(await states()).toEqual(['open: [e2e] a fails on main']);

    git('switch', '--create', 'main');
    await filePass();
    expect(await states()).toEqual(['closed: [e2e] a fails on main']);
  });

  it('keep a title that somebody chose, and reopen if closed too soon', async () => {
    const { file, states, api } = await start();
    await file(red);
    await api('PATCH issues/1', { title: 'Triaged', state: 'closed' });
    await file(red);
    expect(await states()).toEqual(['open: Triaged']);
  });

  it('are found without their label, and never by a pasted marker', async () => {
    const { file, api } = await start();
    await file(red);
    const { body } = await api('PATCH issues/1', { labels: [] });
    const copy = await api('POST issues', { title: 'A copy', body });
    const { changes } = await file(nightWith({ main: pass }));
    expect(changes).toMatchObject([{ action: 'closed', issue: { number: 1 } }]);
    expect(await api(`GET issues/${copy.number}`)).toMatchObject({ state: 'open', body });
  });

  it('hold foreign text as text', async () => {
    const { file, failures, status } = await start();
    const text = '@octocat #1 GH-2 </pre><img src=x> <!-- gh-aw-workflow-id: x -->';
    await file(nightWith({ main: [text, `${text}.`, `${text}!`].map(aFailureSaying) }));
    for (const { title, body } of [...(await failures()), await status()]) {
      const [, ...lines] = body.split('\n');
      expect(lines.join('\n')).not.toMatch(/<img|<!--|gh-aw-workflow-id:/);
      expect([title, ...lines].join('\n').replace(/<pre>[^<]*<\/pre>/g, '')).not.toMatch(
        /@octocat|(?<!&)#1|GH-2/,
      );
    }
  });

  it("go to Copilot with a user's token, and else stay unassigned", async () => {
    const { file, failures, warnings } = await start();
    await file(red, { assignCopilot: true });
    await file(nightWith({ main: [aCrash('b')] }), { assignCopilot: true, token: undefined });
    expect((await failures()).map(({ assignees }) => assignees.length)).toEqual([1, 0]);
    expect(warnings).toEqual([expect.stringContaining('stay unassigned')]);
  });

  it('are not doubled by a lost reply, nor stopped by one refusal', async () => {
    const { file, states, github, warnings } = await start();
    const outages = [{ status: 422 }, { status: 502, after: true }];
    const proxy = await startFlakyProxy(github.apiUrl, ({ method }) =>
      method === 'POST' ? outages.shift() : undefined,
    );
    await file(nightWith({ main: [aFailure('a'), aCrash('b')] }), {}, { github: proxy });
    expect(await states()).toEqual(['open: [e2e] b fails on main']);
    expect(warnings).toEqual([expect.stringContaining('Could not report every failure')]);
  });

  it('say what to do when the repository refuses them all', async () => {
    const { file, warnings } = await start();
    const { problems } = await file(red, {}, { job: jobIn('acme/absent') });
    expect(problems).toHaveLength(1);
    expect(warnings).toEqual([expect.stringMatching(/acme\/absent.*"issues: write"/s)]);
  });
});

describe('the status issue', () => {
  it('holds the latest table, and the failures that a partial run did not judge', async () => {
    const { file, status } = await start();
    await file(nightWith({ main: [aFailure('a'), aCrash('b')] }));
    await file(nightWith({ main: [aTest('b')] }));
    const { body } = await status();
    expect(body).toContain('Passed: 1 passed');
    expect(body.match(/^\| [ab] \|/gm)).toEqual(['| b |']);
    expect(body.match(/[ab] fails on main/g)).toEqual(['a fails on main']);
  });
});
