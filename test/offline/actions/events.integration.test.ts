import { describe, expect, it } from 'vitest';
import { emit } from '../../../src/offline/world/events.js';
import { FOLDER, plain, startActions } from './support.js';

const issue = { title: 'An issue', number: 1 };
const filesOf = (runs: any[]) => runs.map(({ path }) => path.slice(FOLDER.length + 1)).sort();

describe('an event', () => {
  it('starts every enabled, registered workflow that listens to its type', async () => {
    const { user, request, push, wait, runs } = await startActions({
      'any.yml': plain('issues'),
      'opened.yml': plain({ issues: { types: 'opened' } }),
      'closed.yml': plain({ issues: { types: ['closed'] } }),
      'off.yml': plain(['issues']),
      'other.yml': plain({ discussion: null, schedule: [{ cron: '* * * * *' }] }),
    });
    await request('PUT actions/workflows/off.yml/disable');
    push({ 'new.yml': plain('issues') });
    emit(user, 'issues', { action: 'opened', issue });
    await wait(600);
    const started = await runs();
    expect(filesOf(started)).toEqual(['any.yml', 'opened.yml']);
    expect(started[0]).toMatchObject({ display_title: 'An issue', head_branch: 'main' });
  });

  it('starts nothing while Actions is turned off', async () => {
    const { user, request, wait, runs } = await startActions({ 'a.yml': plain('issues') });
    await request('PUT actions/permissions', { enabled: false });
    emit(user, 'issues', { action: 'opened', issue });
    await wait(60);
    expect(await runs()).toEqual([]);
  });

  it('starts nothing if GITHUB_TOKEN caused it, unless it is a dispatch', async () => {
    const { world, repo, user, request, wait, runs } = await startActions({
      'a.yml': plain({
        issues: null,
        workflow_dispatch: null,
        repository_dispatch: { types: 'go' },
      }),
    });
    const grant = { repository: repo, runId: 1, workflowPath: '', job: '' };
    const by = world.tokens.issueToJob({ ...grant, permissions: 'write-all' });
    const headers = { authorization: `token ${by.token}` };
    emit({ ...user, by }, 'issues', { action: 'opened', issue });
    await request('POST dispatches', { event_type: 'stop' }, headers);
    await request('POST dispatches', { event_type: 'go' }, headers);
    await request('POST actions/workflows/a.yml/dispatches', { ref: 'main' }, headers);
    await wait(3);
    expect(await runs()).toMatchObject([
      { event: 'workflow_dispatch', actor: { login: 'github-actions[bot]' } },
      { event: 'repository_dispatch', display_title: 'go' },
    ]);
  });
});

describe('a push', () => {
  it.each([
    [{}, 'heads/x', 'a/b.txt', true],
    [{ branches: ['rel/*'] }, 'heads/rel/1', 'a/b.txt', true],
    [{ branches: ['rel/*'] }, 'heads/rel/1/2', 'a/b.txt', false],
    [{ branches: ['rel/**', '!rel/**-alpha'] }, 'heads/rel/1-alpha', 'a/b.txt', false],
    [{ 'branches-ignore': ['x'] }, 'heads/x', 'a/b.txt', false],
    [{ branches: ['**'] }, 'tags/v1', 'a/b.txt', false],
    [{ tags: ['**'] }, 'heads/x', 'a/b.txt', false],
    [{ tags: ['v[12].[0-9]+'], paths: ['none'] }, 'tags/v1.10', 'a/b.txt', true],
    [{ paths: ['**.jsx?'] }, 'heads/x', 'a/b.js', true],
    [{ paths: ['**/a/*.txt'] }, 'heads/x', 'a/b.txt', true],
    [{ paths: ['*.txt'] }, 'heads/x', 'a/b.txt', false],
    [{ 'paths-ignore': ['a/**'] }, 'heads/x', 'a/b.txt', false],
  ])('under %j, to %s, of %s, runs: %s', async (filters, ref, path, expected) => {
    const { push, wait, runs } = await startActions({ 'a.yml': plain({ push: filters }) });
    push({ [path]: 'text' }, `refs/${ref}`);
    await wait(3);
    expect(await runs()).toHaveLength(Number(expected));
  });

  it('runs a workflow that only its own branch has', async () => {
    const { push, wait, runs } = await startActions({});
    const sha = push({ 'a.yml': plain('push') }, 'refs/heads/x', 'Subject\n\nBody');
    await wait(3);
    expect(await runs()).toMatchObject([
      { head_branch: 'x', head_sha: sha, display_title: 'Subject' },
    ]);
  });
});

describe('a pull request', () => {
  async function open(action: string, { conflicts = false } = {}) {
    const { user, push, wait, runs, played } = await startActions({
      'pull.yml': plain({ pull_request: { branches: 'main' } }, { name: 'Base' }),
      'target.yml': plain('pull_request_target', { name: 'Base' }),
      'elsewhere.yml': plain({ pull_request: { branches: 'release' } }),
    });
    const changes = {
      'pull.yml': plain('pull_request', { name: 'Merged' }),
      'target.yml': plain('pull_request_target', { name: 'Merged' }),
    };
    const head = { ref: 'topic', sha: push(changes, 'refs/heads/topic') };
    const merge = push(changes, 'refs/pull/1/merge');
    const payload = { action, pull_request: { title: 'T', head, base: { ref: 'main', sha: '' } } };
    emit(user, 'pull_request', payload, { ref: 'refs/pull/1/merge', sha: conflicts ? '' : merge });
    await wait(10);
    return { started: await runs(), head, merge, played };
  }

  it('runs from its merge commit, its target from the base, both listed under its head', async () => {
    const { started, head, merge, played } = await open('opened');
    const listing = { head_branch: 'topic', head_sha: head.sha };
    expect(started).toMatchObject([
      { event: 'pull_request_target', name: 'Base', ...listing },
      { event: 'pull_request', name: 'Merged', ...listing },
    ]);
    expect(played[0]!.run).toMatchObject({ ref: 'refs/pull/1/merge', sha: merge });
  });

  it('runs only its target when it conflicts', async () => {
    expect(filesOf((await open('opened', { conflicts: true })).started)).toEqual(['target.yml']);
  });

  it('runs nothing for a type outside the default three', async () => {
    expect((await open('labeled')).started).toEqual([]);
  });
});

describe('workflow_run', () => {
  const after = (name: string) => ({ workflow_run: { workflows: [name], types: 'completed' } });

  it('follows the named workflow, three levels deep at most', async () => {
    const { dispatch, wait, runs, played } = await startActions({
      'a.yml': plain('workflow_dispatch', { name: 'A' }),
      ...Object.fromEntries(
        ['AB', 'BC', 'CD', 'DE'].map(([first, name]) => [
          `${name}.yml`,
          plain(after(first!), { name }),
        ]),
      ),
    });
    const id = await dispatch('a.yml');
    await wait(2000);
    expect((await runs()).map(({ name }) => name)).toEqual(['D', 'C', 'B', 'A']);
    expect(played[1]!.run.event.workflow_run).toMatchObject({ id, conclusion: 'success' });
  });
});

it("runs a fork's pull request untied to it, with a token that reads no more than it asks", async () => {
  const statuses: number[] = [];
  const { world, repo, push, request, runs, wait } = await startActions(
    { 'pull.yml': plain('pull_request', { permissions: { issues: 'write' } }) },
    {
      async script({ run }) {
        const headers = { authorization: `token ${run.token}` };
        for (const route of ['GET issues', 'POST issues', 'GET actions/runs']) {
          statuses.push((await request(route, undefined, headers)).status);
        }
        return {};
      },
    },
  );
  const sha = push({ 'docs/a.md': 'a' }, 'refs/heads/topic');
  world.createRepository('friend/sandbox', repo).git.refs.set('refs/heads/topic', sha);
  await request('POST pulls', { title: 'From a fork', head: 'friend:topic', base: 'main' });
  await wait(60);
  expect(await runs()).toMatchObject([
    { event: 'pull_request', pull_requests: [], head_repository: { full_name: 'friend/sandbox' } },
  ]);
  expect(statuses).toEqual([200, 403, 403]);
});
