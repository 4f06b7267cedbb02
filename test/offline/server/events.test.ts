import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseFaults } from '../../../src/offline/faults.js';
import { createApp } from '../../../src/offline/server/app.js';
import { listen } from '../../../src/offline/server/listen.js';
import { seedSandbox } from '../../../src/offline/server/seed/index.js';
import { SimulatedClock } from '../../../src/offline/simulated-clock.js';
import type { WebhookEvent } from '../../../src/offline/world/model.js';
import type { JobPermissions } from '../../../src/offline/world/tokens.js';
import { World } from '../../../src/offline/world/world.js';
import { SANDBOX, START } from '../../support/world.js';

/** The server without Actions, which leaves its events and its job tokens to the test. */
async function startServer() {
  const directory = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-test-'));
  const listener = await listen();
  onTestFinished(async () => {
    await listener.close();
    rmSync(directory, { recursive: true });
  });
  const world = new World(new SimulatedClock(START), parseFaults([]), listener.urls, directory);
  const repository = seedSandbox(world, directory, SANDBOX);
  const git = { env: {}, afterDefaultBranchPush: () => Promise.resolve() };
  listener.serve(createApp(world, { routes: [], git }));
  const events: WebhookEvent[] = [];
  world.listeners.push((event) => events.push(event));

  const send = (route: string, body: object, token = world.tokens.user.token) => {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${token}` };
    return fetch(`${world.urls.api}/repos/${SANDBOX}/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
  };
  const write = (branch: string, path: string, text: string) =>
    send(`PUT contents/${path}`, { branch, message: 'Write', content: btoa(text) });
  const tokenWith = (permissions: JobPermissions) =>
    world.tokens.issueToJob({ repository, permissions, runId: 1, workflowPath: 'a.yml', job: 'a' })
      .token;
  const openPull = async () => {
    await send('POST git/refs', { ref: 'refs/heads/topic', sha: repository.git.resolve('main') });
    await write('topic', 'a.txt', 'a');
    await send('POST pulls', { title: 'Topic', head: 'topic', base: 'main' });
  };
  return { repository, events, send, write, tokenWith, openPull };
}

const names = (events: WebhookEvent[]) =>
  events.map(({ name, payload }) => [name, payload.action].join(' ').trim());

describe('events', () => {
  it('tell who opened an issue, with its labels already on it', async () => {
    const { events, send, tokenWith, repository } = await startServer();
    await send('POST issues', { title: 'x', labels: ['bug'] });
    await send('POST issues/1/comments', { body: 'Hi' }, tokenWith('write-all'));
    expect(names(events)).toEqual(['issues opened', 'issues labeled', 'issue_comment created']);
    expect(events.map(({ byGitHubToken }) => byGitHubToken)).toEqual([false, false, true]);
    expect(events[0]).toMatchObject({
      ref: 'refs/heads/main',
      sha: repository.git.resolve('main'),
      payload: {
        issue: { labels: [{ name: 'bug' }], author_association: 'MEMBER' },
        sender: { login: 'e2e-user' },
      },
    });
  });

  it('run a pull request from its merge commit, and from none on a conflict', async () => {
    const { events, write, openPull, repository } = await startServer();
    await openPull();
    expect(names(events)).toEqual(['create', 'push', 'push', 'pull_request opened']);
    const ref = 'refs/pull/1/merge';
    expect(events.at(-1)).toMatchObject({
      ref,
      sha: repository.git.resolve(ref),
      changedPaths: ['a.txt'],
    });
    await write('main', 'a.txt', 'different');
    await write('topic', 'b.txt', 'b');
    expect(events.at(-1)).toMatchObject({ sha: '', payload: { action: 'synchronize' } });
  });
});

describe("a job's token", () => {
  it('can do only what its permissions say', async () => {
    const { send, tokenWith, openPull } = await startServer();
    await openPull();
    await send('POST issues', { title: 'x' });
    const comment = (number: number, permissions: JobPermissions) =>
      send(`POST issues/${number}/comments`, { body: 'Hi' }, tokenWith(permissions));
    expect((await comment(2, { issues: 'write' })).status).toBe(201);
    expect((await comment(2, 'read-all')).status).toBe(403);
    const refused = await comment(1, { issues: 'write' });
    expect(refused.status).toBe(403);
    expect(refused.headers.get('x-accepted-github-permissions')).toBe('pull_requests=write');
  });
});

it("updates a pull request's branch only for a job that may write to it", async () => {
  const { send, write, tokenWith, openPull } = await startServer();
  await openPull();
  await write('main', 'b.txt', 'b');
  const update = async (contents: 'read' | 'write') =>
    (await send('PUT pulls/1/update-branch', {}, tokenWith({ 'pull-requests': 'write', contents })))
      .status;
  expect([await update('read'), await update('write')]).toEqual([403, 202]);
});
