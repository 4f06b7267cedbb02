import { expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { BODY, createIssue, createPullRequest, DISPATCH, SIMPLE } from '../../support/samples.js';

const test = (name: string, outputs: object) =>
  workflow(`test-copilot-${name}`, { on: DISPATCH, 'safe-outputs': outputs });
const TOKEN = { 'github-token': '${{ secrets.OTHER }}' };

it("lets workflows name the offline GitHub's own repositories, paths and accounts", async () => {
  const owners = ['user', 'repos', 'search'];
  const harness = await startHarness({
    files: Object.assign(
      test('upstream', { ...TOKEN, ...createIssue({ 'target-repo': 'github/gh-aw' }) }),
      test('accounts', createIssue({ assignees: ['ghost', 'e2e-outsider'] })),
      ...owners.map((owner) =>
        test(owner, { ...TOKEN, ...createIssue({ 'target-repo': `${owner}/repo` }) }),
      ),
    ),
  });
  const results = await harness.run();
  expect(Object.values(verdicts(results))).toEqual(Array(5).fill('passed'));

  const { apiUrl, outsiderToken } = harness.github;
  const url = `${apiUrl}/repos/${harness.repository}`;
  expect((await fetch(url)).status).toBe(404);
  const seen = await fetch(url, { headers: { authorization: `token ${outsiderToken}` } });
  expect(await seen.json()).toMatchObject({ permissions: { push: false } });
});

it.each(['github/gh-aw', 'repos/repo'])('lets the sandbox be %s', async (repository) => {
  const harness = await startHarness({
    repository,
    files: {
      ...workflow('test-copilot-issue', SIMPLE),
      ...test('pull', createPullRequest()),
      ...test('release', {
        'update-release': { samples: [{ tag: 'v1', operation: 'append', body: BODY }] },
      }),
    },
  });
  const before = await harness.traces();
  expect(Object.values(verdicts(await harness.run()))).toEqual(['passed', 'passed', 'passed']);
  expect(await harness.traces()).toEqual(before);
});
