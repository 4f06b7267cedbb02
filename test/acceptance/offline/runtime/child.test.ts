import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../../src/util/clock.js';
import { BODY, publish, type LockSpec } from '../../../offline/gh-aw/support.js';
import { smallRuntime } from '../../../offline/runtime/support.js';
import { listener } from '../../../support/bundle.js';
import { scratchFolder } from '../../../support/scratch.js';
import type { WorldOptions } from '../../../support/world.js';

const PROBE: LockSpec = { samples: [['probe', {}]] };

/** Runs code as a handler, and returns what it returned. */
async function probe(code: string, options: WorldOptions = {}, bot = PROBE) {
  const stage = await publish({ bot }, { runtime: smallRuntime({ probe: code }), ...options });
  const run = await stage.dispatch();
  const [seen] = await stage.manifest(run);
  return { ...stage, run, seen };
}

describe('the child process', () => {
  it("sees nothing of the user's environment, nor the workflow's own variables", async () => {
    const { env: proxy } = await listener();
    const users = { GH_TOKEN: 'the-users-token', http_proxy: proxy.GITHUB_API_URL, HOME: '/users' };
    const env = { PATH: process.env.PATH ?? '', ...users };
    const bot = { ...PROBE, env: { safe_outputs: { ALL_PROXY: proxy.GITHUB_API_URL } } };
    const code =
      "return { env: process.env, programs: [await io.which('git'), await io.which('node')] };";
    const { seen, github } = await probe(code, { env }, bot);
    expect(seen.env).toMatchObject({ GITHUB_API_URL: github.apiUrl, GH_AW_WORKFLOW_ID: 'bot' });
    const values = Object.values(seen.env);
    for (const hidden of [...Object.values(users), github.token]) {
      expect(values).not.toContain(hidden);
    }
    expect(seen.programs).toEqual([expect.stringContaining('git'), '']);
  });

  it('reaches no other server, by fetch, http, Octokit or git', async () => {
    const other = await listener();
    let connections = 0;
    other.server.on('connection', () => connections++);
    const url = other.env.GITHUB_API_URL;
    const { seen } = await probe(`
      const reason = (error) => (error.cause ?? error).message;
      const git = (remote) => exec.exec('git', ['ls-remote', remote], { ignoreReturnCode: true });
      return {
        node: [
          await fetch('${url}').catch(reason),
          await fetch('${url.replace('http', 'https')}').catch(reason),
          await new Promise((resolve) => require('http').get('${url}').on('error', resolve)).then(reason),
          await github.request('GET ${url}/user').catch((error) => error.message),
        ],
        git: await Promise.all(
          ['http', 'https', 'git'].map((scheme) => git(scheme + '${url.slice(4)}/some/repo.git')),
        ),
      };`);
    expect(seen.node).toEqual(Array(4).fill(expect.stringContaining('may reach only')));
    expect([seen.git, connections]).toEqual([[128, 128, 128], 0]);
  });

  it('gives each job a fresh /tmp/gh-aw and fresh modules, and leaves nothing behind', async () => {
    const tempDirectory = join(scratchFolder(), 'it\'s "odd" ${here}');
    mkdirSync(tempDirectory);
    const code = `
      module.calls = (module.calls ?? 0) + 1;
      const before = fs.existsSync('/tmp/gh-aw/mine');
      fs.writeFileSync(\`/tmp/gh-aw/mine\`, '');
      return { before, calls: module.calls, folder: "/tmp/gh-aw" };`;
    const { seen, manifest, dispatch, github } = await probe(code, { tempDirectory });
    expect([seen, ...(await manifest(await dispatch()))]).toMatchObject(
      Array(2).fill({ before: false, calls: 1, folder: expect.stringContaining('"odd" ${here}') }),
    );
    expect(existsSync(seen.folder)).toBe(false);
    await github.close();
    expect(readdirSync(tempDirectory)).toEqual([]);
  });

  it("lives in the world's time, skips sleeps, and lets no timeout overtake a request", async () => {
    const { seen, run } = await probe(`
      const after = (delay, value) => new Promise((resolve) => setTimeout(resolve, delay, value));
      const start = new Date().getTime();
      const answer = github.rest.repos.get(context.repo).then(() => 'answer');
      const winner = await Promise.race([answer, after(600_000, 'timeout')]);
      await after(3_600_000);
      return { start, winner, slept: Date.now() - start };`);
    expect(seen.winner).toBe('answer');
    expect(seen.slept).toBeGreaterThanOrEqual(60 * MINUTE);
    expect(Math.abs(seen.start - Date.parse(run.created_at))).toBeLessThan(10 * MINUTE);
  });

  it.each([
    ['exits', 'process.exit(7);', /safe_output_handler_manager.cjs ended with code 7/],
    [
      'crashes',
      'setImmediate(() => null.boom); await new Promise(() => {});',
      /ended with code 1. It said: TypeError.*boom/,
    ],
    ['waits in vain', 'await new Promise(() => {});', /waits for something that cannot happen/],
  ])('fails its job when it %s, and the next job is none the worse', async (_how, code, reason) => {
    const bot = { ...PROBE, on: { workflow_dispatch: { inputs: { well: { type: 'string' } } } } };
    const stage = await probe(`if (!context.payload.inputs?.well) { ${code} }`, {}, bot);
    expect(await stage.failures(stage.run)).toEqual([
      { type: 'probe', error: expect.stringMatching(reason) },
    ]);
    expect((await stage.dispatch({ well: 'yes' })).conclusion).toBe('success');
  });

  it('is stopped when it hangs', async () => {
    const host = [process.execPath, '-e', 'setInterval(() => {}, 1000)'];
    const runtime = { ...smallRuntime({ probe: '' }), host, timeout: 100 };
    const { run, agentOutput } = await probe('', { runtime });
    expect(run.conclusion).toBe('failure');
    expect((await agentOutput(run)).errors).toEqual([
      expect.stringContaining('collect_ndjson_output.cjs did not finish within 0.1 s'),
    ]);
  });

  it('leaves its work to the built-in scripts when it cannot be started, and says so', async () => {
    const runtime = {
      ...smallRuntime({ create_issue: '' }),
      host: [join(scratchFolder(), 'absent')],
      fallsBack: true,
    };
    const bot: LockSpec = { samples: [['create_issue', { title: 'Hello', body: BODY }]] };
    const { run, github, issues } = await probe('', { runtime }, bot);
    expect([run.conclusion, await issues()]).toMatchObject(['success', [{ title: 'Hello' }]]);
    expect(github.describeRun(run.id).notes).toEqual([
      expect.stringMatching(/validation.*be run.*ENOENT/),
      expect.stringMatching(/handler.*be run.*ENOENT/),
    ]);
  });
});
