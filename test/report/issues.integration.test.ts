import { deflateRawSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Results } from '../../src/model/results.js';
import { keyOf } from '../../src/report/issues/marker.js';
import { mergedOf } from '../../src/report/merge.js';
import { MergedResults } from '../../src/report/merged-results.js';
import { jobIn, startHarness } from '../support/harness.js';
import { startFlakyProxy } from '../support/proxy.js';
import {
  aCrash,
  aFailure,
  aFailureSaying,
  aSkip,
  aTest,
  mergedWith,
  resultsOf,
} from './examples.js';
import { trackerOf } from './tracker.js';

const [pass, fail] = [[aTest('a')], [aFailure('a')]];
const red = mergedWith({ main: fail });
const UNCOMPILED: Partial<Results> = { compiler: { kind: 'committed-locks' } };

async function start() {
  const harness = await startHarness();
  return { ...harness, ...trackerOf(harness) };
}

describe('failure issues', () => {
  it('are one for each test, or one for a cause that many share', async () => {
    const { file, states } = await start();
    const crashes = ['x', 'y', 'z'].map((name) => aCrash(name, '##[error]No space left'));
    await file(mergedWith({ main: [aFailure('a'), aFailure('b'), ...crashes, aTest('good')] }));
    expect(await states()).toEqual([
      'open: [e2e] a fails on main',
      'open: [e2e] b fails on main',
      'open: [e2e] 3 tests fail on main (No space left)',
    ]);

    await file(
      mergedWith({ main: [aTest('x'), aCrash('y', '##[error]Another fault'), aTest('z')] }),
    );
    expect((await states()).slice(2)).toEqual(['open: [e2e] y fails on main']);
  });

  it('close only after a pass on every ref on which the test failed', async () => {
    const { file, failures, remarks } = await start();
    const aborted = [aTest('a', { status: 'aborted' })];
    const reports = [
      mergedWith({ main: fail, latest: fail }),
      mergedWith({ main: pass, prerelease: pass }, 'latest'),
      mergedWith({ latest: [aSkip('a')] }),
      mergedWith({ latest: aborted }),
      mergedWith({ latest: pass }),
      mergedWith({ latest: pass }),
    ];
    const seen: string[] = [];
    for (const merged of reports) {
      const history = (await file(merged)).merged.cells().flatMap(({ test }) => test.history ?? []);
      seen.push([...(await failures()).map(({ state }) => state), ...history].join(' '));
    }
    expect(seen).toEqual(['open new new', 'open fixed', 'open', 'open', 'closed fixed', 'closed']);
    expect(await remarks((await failures())[0])).toEqual([
      'Partly fixed. This still waits for a pass of a on latest.',
      'Fixed.',
    ]);
  });

  it('change only for the default branch, in its own repository and from its own job', async () => {
    const { file, states, status, repository } = await start();
    const mixed = [aTest('a'), aFailure('b')];
    const run = (changes: Partial<Results>) => resultsOf(mixed, { ghAwRef: 'main', ...changes });
    const edited = run({ defaultBranch: undefined, offDefaultBranch: 'it was edited' });
    const ofFork = run({ defaultBranch: { repository: 'else/fork', name: 'main', commit: 'a' } });
    await file(red);
    const before = [await states(), (await status()).body];
    const filed = [
      await file(mergedOf(edited)),
      await file(mergedOf(run({ defaultBranch: undefined }))),
      await file(mergedOf(ofFork)),
      await file(new MergedResults([...mergedOf(run({})).columns, ...mergedOf(edited).columns])),
      await file(mergedOf(run({})), {}, { job: { ...jobIn(repository), branch: 'fix' } }),
      await file(mergedWith({}, 'main'), {}, { job: jobIn(repository, 'pull_request') }),
    ];
    expect(filed.map(({ declined }) => declined)).toEqual([
      'it was edited',
      'the results do not say which commit was tested',
      'the results are those of else/fork',
      'it was edited',
      'this job is not for the default branch',
      'this job is not for the default branch',
    ]);
    expect([await states(), (await status()).body]).toEqual(before);

    await file(mergedWith({}, 'main'));
    expect((await status()).body).toContain('left no results');
    await file(mergedOf(run({})));
    expect(await states()).toEqual([
      'closed: [e2e] a fails on main',
      'open: [e2e] b fails on main',
    ]);
  });

  it('close only for a pass of what failed', async () => {
    const { file, failures } = await start();
    const ways: Partial<Results>[] = [
      {},
      UNCOMPILED,
      { useSamples: false },
      { ghAwRef: 'main' },
      { compiler: { kind: 'binary' } },
      { triggersLimitedBy: 'workflow-dispatch-only' },
      { triggersLimitedBy: 'branch' },
    ];
    const name = (index: number) => `test-${'abcdefg'[index]}`;
    for (const [index, way] of ways.entries()) {
      await file(mergedOf(resultsOf([aFailure(name(index))], way)));
    }
    const excused = aTest(name(0), { checks: [{ description: 'The tone', status: 'warning' }] });
    expect((await file(mergedOf(resultsOf([excused])))).changes).toEqual([]);

    const passes = ways.map((_, index) => aTest(name(index)));
    for (const [index, way] of ways.entries()) {
      await file(mergedOf(resultsOf(passes, way)));
      const closed = (await failures()).filter(({ state }) => state === 'closed');
      expect(closed.map(({ number }) => number)).toHaveLength(index + 1);
    }
  });

  it('that an earlier release opened close for the kind of run that failed', async () => {
    const { file, failures, api } = await start();
    for (const [name, flag] of [
      ['a', ''],
      ['b', '--no-compile '],
      ['c', ''],
    ] as const) {
      const title = `[e2e] ${name} fails`;
      const packed = deflateRawSync(JSON.stringify({ title, failing: [[name, ['default']]] }));
      const marker = `<!-- gh-aw-e2e failure v1 ${keyOf('test', name)} ${packed.toString('base64')} -->`;
      const command = `gh-aw-e2e run --repository acme/sandbox ${flag}${name}`;
      const body = `${marker}\n\n### To try a fix\n\n<pre>\n${command}\n</pre>`;
      await api('POST issues', { title, body, labels: ['e2e-report'] });
    }
    const after = async (names: string[], way: Partial<Results> = {}) => {
      await file(
        mergedOf(
          resultsOf(
            names.map((name) => aTest(name)),
            way,
          ),
        ),
      );
      return (await failures()).map(({ state }) => state).join(' ');
    };
    expect(await after(['a'], UNCOMPILED)).toBe('open open open');
    expect(await after(['a', 'b'])).toBe('closed open open');
    expect(await after(['b'], UNCOMPILED)).toBe('closed closed open');
    expect(await after(['c'], { triggersLimitedBy: 'branch' })).toBe('closed closed closed');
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
    const { changes } = await file(mergedWith({ main: pass }));
    expect(changes).toMatchObject([{ action: 'closed', issue: { number: 1 } }]);
    expect(await api(`GET issues/${copy.number}`)).toMatchObject({ state: 'open', body });
  });

  it('hold foreign text as text', async () => {
    const { file, failures, status } = await start();
    const text = '@octocat #1 GH-2 </pre><img src=x> <!-- gh-aw-workflow-id: x -->';
    await file(mergedWith({ main: [text, `${text}.`, `${text}!`].map(aFailureSaying) }));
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
    await file(mergedWith({ main: [aCrash('b')] }), { assignCopilot: true, token: undefined });
    expect((await failures()).map(({ assignees }) => assignees.length)).toEqual([1, 0]);
    expect(warnings).toEqual([expect.stringContaining('stay unassigned')]);
  });

  it('are not doubled by a lost reply, nor stopped by one refusal', async () => {
    const { file, states, github, warnings } = await start();
    const outages = [{ status: 422 }, { status: 502, after: true }];
    const proxy = await startFlakyProxy(github.apiUrl, ({ method }) =>
      method === 'POST' ? outages.shift() : undefined,
    );
    await file(mergedWith({ main: [aFailure('a'), aCrash('b')] }), {}, { github: proxy });
    expect(await states()).toEqual(['open: [e2e] b fails on main']);
    expect(warnings).toEqual([expect.stringContaining('Could not report every failure')]);
  });

  it('say what to do when the repository refuses them all', async () => {
    const { file, warnings } = await start();
    const defaultBranch = { repository: 'acme/absent', name: 'main', commit: 'a' };
    const { problems } = await file(
      mergedOf(resultsOf(fail, { defaultBranch })),
      {},
      { job: undefined },
    );
    expect(problems).toHaveLength(1);
    expect(warnings).toEqual([expect.stringMatching(/acme\/absent.*"issues: write"/s)]);
  });
});

describe('the status issue', () => {
  it('holds the latest table, and the failures that a partial run did not judge', async () => {
    const { file, status } = await start();
    await file(mergedWith({ main: [aFailure('a'), aCrash('b')] }));
    await file(mergedWith({ main: [aTest('b')] }));
    const { body } = await status();
    expect(body).toContain('## ❌ 1 open failure issue. This run: Passed: 1 passed');
    expect(body.match(/^\| [ab] \|/gm)).toEqual(['| b |']);
    expect(body.match(/[ab] fails on main/g)).toEqual(['a fails on main']);
  });
});
