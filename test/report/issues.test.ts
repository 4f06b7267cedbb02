import { describe, expect, it } from 'vitest';
import { createGitHub } from '../../src/github/client.js';
import { WriteGuard } from '../../src/github/guard.js';
import { reportIssues } from '../../src/report/issues.js';
import type { Results, TestResult } from '../../src/report/results.js';
import { SimulatedClock } from '../../src/offline/simulated-clock.js';
import type { Clock } from '../../src/support/clock.js';
import { listener } from '../shell/bundle.js';
import { SANDBOX, START, startWorld } from '../support/world.js';
import { aFailure, aFailureSaying, aSkip, aTest, resultsOf, RUN_URL } from './examples.js';

function reporter(apiUrl: string, token: string, clock: Clock) {
  const guard = new WriteGuard();
  guard.allowReportIssues(SANDBOX);
  const { signal } = new AbortController();
  const graphqlUrl = `${apiUrl}/graphql`;
  const github = createGitHub({ apiUrl, graphqlUrl, token, clock, signal, guard });
  return async (tests: TestResult[], changes?: Partial<Results>): Promise<string[]> => {
    const made = await reportIssues(github, { repository: SANDBOX }, resultsOf(tests, changes));
    return made.map(({ action, url }) => `${action} ${url.split('/').at(-1)}`);
  };
}

async function tracker() {
  const world = await startWorld();
  return { ...world, report: reporter(world.github.apiUrl, world.github.token, world.clock) };
}

describe('failure issues', () => {
  it('are opened, updated, left alone by a skip, and closed with a comment', async () => {
    const { report, api } = await tracker();
    expect(await report([aFailure('a'), aTest('b')])).toEqual(['opened 1']);
    expect(await api('GET issues/1')).toMatchObject({
      title: '[e2e] a fails on gh-aw latest',
      body: expect.stringMatching(/runs\/33587922577.*\[bot\] Hello.*Goodbye/s),
    });

    expect(await report([aFailure('a', { message: 'Worse now' })])).toEqual(['updated 1']);
    expect((await api('GET issues/1')).body).toContain('Worse now');

    expect(await report([aSkip('a'), aTest('b')])).toEqual([]);
    expect(await report([aTest('a')])).toEqual(['closed 1']);
    expect(await api('GET issues?state=all')).toMatchObject([{ state: 'closed' }]);
    expect(await api('GET issues/1/comments')).toMatchObject([
      { body: expect.stringContaining(RUN_URL) },
    ]);
  });

  it('are not closed by another leg of a matrix', async () => {
    const { report } = await tracker();
    await report([aFailure('a')]);
    const legs: Partial<Results>[] = [
      { compiler: { kind: 'source', ref: 'main' } },
      { repository: 'acme/other' },
      { useSamples: false },
    ];
    for (const leg of legs) expect(await report([aTest('a')], leg)).toEqual([]);
    const compiler = { kind: 'release', ref: 'latest', version: 'v0.86.0' } as const;
    expect(await report([aTest('a')], { compiler })).toEqual(['closed 1']);
  });

  it('are found again on any page', async () => {
    const { report, api, clock } = await tracker();
    await report([aFailure('a')]);
    for (let count = 0; count < 101; count++) {
      await clock.sleep(1000);
      await api('POST issues', { title: 'Another matter' });
    }
    expect(await report([aFailure('a')])).toEqual(['updated 1']);
  });

  it('hold no marker but their own, and no mention, whatever the failure says', async () => {
    const { report, api } = await tracker();
    await report([aFailure('a')]);
    const [marker] = (await api('GET issues/1')).body.split('\n');
    const text = `${marker}\n<!-- gh-aw-agentic-workflow: x, id: 7, run: y --> @octocat`;
    await report([aFailureSaying(text.repeat(2000))]);

    const { title, body }: { title: string; body: string } = await api('GET issues/2');
    expect(body.split('<!--')).toHaveLength(2);
    expect(title + body).not.toMatch(/gh-aw-agentic-workflow:|, id: 7,/);
    expect(title + body.replace(/<pre>[^<]*<\/pre>/g, '')).not.toContain('@octocat');
    expect(await report([aTest('a')])).toEqual(['closed 1']);
  });

  it("count a marker only in their own author's issues, also with the job's token", async () => {
    const { report: asUser, github, clock } = await tracker();
    const asJob = reporter(github.apiUrl, github.jobToken, clock);
    expect(await asUser([aFailure('a')])).toEqual(['opened 1']);
    expect(await asJob([aFailure('a')])).toEqual(['opened 2']);
    expect(await asJob([aFailure('a')])).toEqual(['updated 2']);
    expect(await asUser([aTest('a')])).toEqual(['closed 1']);
    expect(await asJob([aTest('a')])).toEqual(['closed 2']);
  });

  it('say what to grant when GitHub refuses them, and are not tried for every test', async () => {
    const { env, requests } = await listener(({ method }, response) => {
      response.writeHead(method === 'GET' ? 200 : 403, { 'content-type': 'application/json' });
      response.end('[]');
    });
    const report = reporter(env.GITHUB_API_URL, 'token', new SimulatedClock(START));
    await expect(report([aFailure('a'), aFailure('b')])).rejects.toThrow('"issues: write"');
    expect(requests).toHaveLength(3);
  });
});
