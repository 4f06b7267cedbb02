import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Clone, EMPTY_TREE } from '../../../src/sandbox/git/clone.js';
import { Repositories } from '../../../src/sandbox/repositories.js';
import { connect } from '../../support/client.js';
import { startFlakyProxy, type Outage } from '../../support/proxy.js';
import { SANDBOX, startWorld } from '../../support/world.js';

const MAIN = 'refs/heads/main';

async function start({ admitted = true, outages = [] as Outage[] } = {}) {
  const world = await startWorld();
  const { client, guard } = connect(world);
  const repository = await new Repositories(client, guard)[
    admitted ? 'requireSandbox' : 'describe'
  ](SANDBOX);
  const proxy = await startFlakyProxy(world.github.apiUrl, ({ url }) =>
    url?.endsWith('/git-receive-pack') ? outages.shift() : undefined,
  );
  const cloneUrl = repository.cloneUrl.replace(world.github.apiUrl, proxy.apiUrl);
  const access = { ...world, guard, token: world.github.token, tempDirectory: world.temp };
  const clone = await Clone.create({ ...repository, cloneUrl }, access);
  const head = (await clone.fetch(MAIN))!;
  const next = clone.commit(await clone.git(['rev-parse', `${head}^{tree}`]), 'Next', head);
  const cloneOf = (url: string) => Clone.create({ ...repository, cloneUrl: url }, access);
  return { world, clone, head, next, cloneOf };
}

describe('a git command', () => {
  it('that stops before it has read its input fails in its own words', async () => {
    const { clone } = await start();
    const message = 'More than a pipe holds. '.repeat(100_000);
    const commit = clone.git(['commit-tree', 'no-such-tree'], { input: message });
    await expect(commit).rejects.toThrow('no-such-tree');
  });
});

describe('a commit', () => {
  it('is read by git as it was given', async () => {
    const { clone, head } = await start();
    const commit = clone.commit(EMPTY_TREE, 'Grüße\n\nA body.\n', head);
    expect(await clone.git(['show', '--no-patch', '--format=%T %P %an %s', commit])).toBe(
      `${EMPTY_TREE} ${head} gh-aw-e2e Grüße`,
    );
  });
});

describe('a push', () => {
  it('goes only to a verified sandbox', async () => {
    const { clone, head, next } = await start({ admitted: false });
    await expect(clone.push(MAIN, { from: head, to: next })).rejects.toThrow('not a verified');
    await expect(clone.git(['push', 'origin', `${next}:${MAIN}`])).rejects.toThrow('the guard');
    expect(await clone.fetch(MAIN)).toBe(head);
  });

  it.each([
    ['remote.origin.url', '{other}'],
    ['remote.origin.pushurl', '{other}'],
    ['url.{other}.insteadOf', '{sandbox}'],
    ['url.{other}.pushInsteadOf', '{sandbox}'],
    ['url.{other}.pushInsteadOf', 'http://'],
    ['push.recurseSubmodules', 'only'],
    ['push.pushOption', 'ci.skip'],
  ])("lands in the sandbox alone, though the user's git config has %s = %s", async (...setting) => {
    const { world, clone, head, next } = await start();
    const git = (...args: string[]) =>
      execFileSync('git', args, { cwd: world.temp, env: world.env, encoding: 'utf8' });
    const other = `${world.temp}/other.git`;
    git('init', '--quiet', '--bare', other);
    const filledIn = setting.map((part) =>
      part.replace('{other}', other).replace('{sandbox}', clone.repository.cloneUrl),
    );
    git('config', '--global', ...filledIn);
    await clone.push(MAIN, { from: head, to: next });
    expect([await clone.fetch(MAIN), git('ls-remote', other)]).toEqual([next, '']);
  });

  it('can only add to the default branch', async () => {
    const { clone, head, next } = await start();
    const orphan = clone.commit(EMPTY_TREE, 'Orphan');
    for (const [ref, to] of [[MAIN, orphan], [MAIN], ['main', orphan]] as const) {
      await expect(clone.push(ref, { from: head, to })).rejects.toThrow('the default branch');
    }
    await clone.push(MAIN, { from: head, to: next });
    await expect(clone.push(MAIN, { to: orphan })).rejects.toThrow('stale info');
    expect(await clone.fetch(MAIN)).toBe(next);
  });

  it('outlasts an outage, and a lost reply', async () => {
    const outages = [{ status: 503 }, { status: 429 }, { status: 502, after: true }];
    const { clone, head, next } = await start({ outages });
    await clone.push(MAIN, { from: head, to: next });
    expect([await clone.fetch(MAIN), outages]).toEqual([next, []]);
  });
});

describe('a message under a ref', () => {
  const REF = 'refs/notes/ours';

  it("is compared and swapped by git's own server", async () => {
    const { world, cloneOf } = await start();
    const { url, agents } = await gitServer(world.temp);
    const clone = await cloneOf(url);
    const show = () =>
      execFileSync('git', ['-C', `${world.temp}/real.git`, 'log', '--format=%B', REF]).toString();
    const long = 'Grüße. '.repeat(20_000).trim();
    const first = await clone.pushMessage(REF, undefined, 'First');
    await clone.pushMessage(REF, first);
    const second = await clone.pushMessage(REF, undefined, long);
    expect([show().trim(), [...agents]]).toEqual([long, ['git/gh-aw-e2e']]);

    await expect(clone.pushMessage(REF, undefined, 'Late')).rejects.toThrow('stale info');
    await expect((await cloneOf(url)).pushMessage(REF, first)).rejects.toThrow('stale info');

    const rivals = [await cloneOf(url), await cloneOf(url)];
    const race = rivals.map((rival, index) => rival.pushMessage(REF, second, String(index)));
    const winner = await Promise.any(race);
    await expect(Promise.all(race)).rejects.toThrow('stale info');
    await clone.pushMessage(REF, winner);
    await clone.pushMessage(REF, undefined, 'Free again');
  });

  it('is deleted along with others, or not at all', async () => {
    const { world, cloneOf } = await start();
    const { url, agents } = await gitServer(world.temp);
    const clone = await cloneOf(url);
    const create = async (ref: string) => ({
      ref,
      from: await clone.pushMessage(ref, undefined, ref),
    });
    const [one, two, three] = [await create(`${REF}1`), await create(`${REF}2`), await create(REF)];
    await clone.pushAll([one, two]);
    expect([await clone.fetchIfListed(one.ref), [...agents]]).toEqual([
      undefined,
      ['git/gh-aw-e2e'],
    ]);

    const moved = { ...(await create(one.ref)), from: two.from };
    await expect(clone.pushAll([three, moved])).rejects.toThrow('stale info');
    expect(await (await cloneOf(url)).fetchIfListed(REF)).toBe(three.from);
  });

  it("goes through a proxy that only git's config names", async () => {
    const { world, cloneOf } = await start();
    const { url } = await gitServer(world.temp);
    const setting = ['config', '--global', 'http.proxy', new URL(url).origin];
    execFileSync('git', setting, { env: world.env });
    const clone = await cloneOf('http://127.0.0.1:9/real.git');
    const commit = await clone.pushMessage(REF, undefined, 'First');
    expect(execFileSync('git', ['ls-remote', `${world.temp}/real.git`]).toString()).toContain(
      commit,
    );
  });

  it('outlasts an outage, and a lost reply', async () => {
    const outages: Outage[] = [{ status: 503 }, { status: 502, after: true }];
    const { clone, cloneOf } = await start({ outages });
    const commit = await clone.pushMessage(REF, undefined, 'First');
    expect([await clone.fetch(REF), outages]).toEqual([commit, []]);

    outages.push({ status: 502, after: true });
    await (await cloneOf(clone.repository.cloneUrl)).pushMessage(REF, commit);
    expect([await clone.fetch(REF), outages]).toEqual([undefined, []]);
  });

  it('goes only to a verified sandbox, and never to its default branch', async () => {
    const [stranger, { clone, head }] = [await start({ admitted: false }), await start()];
    await expect(stranger.clone.pushMessage(REF, undefined, 'A')).rejects.toThrow('not a verified');
    await expect(clone.pushMessage(MAIN, head, 'A')).rejects.toThrow('the default branch');
  });
});

/** Serves a new repository with `git http-backend`, and notes who asks. It can be its own proxy. */
async function gitServer(folder: string) {
  execFileSync('git', ['init', '--quiet', '--bare', `${folder}/real.git`]);
  execFileSync('git', ['-C', `${folder}/real.git`, 'config', 'receive.fsckObjects', 'true']);
  const agents = new Set<string | undefined>();
  const server = createServer((request, reply) => {
    const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1');
    agents.add(request.headers['user-agent']);
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'tester',
      REQUEST_METHOD: request.method,
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
    };
    const git = spawn('git', ['http-backend'], { env });
    request.pipe(git.stdin);
    void buffer(git.stdout).then((output) => {
      const end = output.indexOf('\r\n\r\n');
      const [, type] = /Content-Type: (.*)/.exec(output.toString('latin1', 0, end)) ?? [];
      reply.writeHead(200, { 'content-type': type }).end(output.subarray(end + 4));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/real.git`, agents };
}
