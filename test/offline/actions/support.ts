import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { actionsRoutes } from '../../../src/offline/actions/routes/index.js';
import { Scheduler } from '../../../src/offline/actions/scheduler.js';
import type { Job, JobOutcome } from '../../../src/offline/actions/job.js';
import { parseFaults } from '../../../src/offline/faults.js';
import { createApp } from '../../../src/offline/server/app.js';
import { listen } from '../../../src/offline/server/listen.js';
import { SimulatedClock } from '../../../src/offline/simulated-clock.js';
import { emit } from '../../../src/offline/world/events.js';
import { World } from '../../../src/offline/world/world.js';

export const FOLDER = '.github/workflows';

/** Workflows by file name, as text or as data. `null` removes one. */
type Files = Record<string, string | object | null>;
type Script = (job: Job) => Partial<JobOutcome> | undefined | Promise<Partial<JobOutcome>>;

export function job(fields: object = {}) {
  return { 'runs-on': 'ubuntu-latest', steps: [{ name: 'Work', run: 'true' }], ...fields };
}

export function plain(on: unknown, fields: object = {}) {
  return { on, jobs: { build: job() }, ...fields };
}

/** The job graph that gh-aw writes, with `changes` merged into its jobs. */
export function agentic(fields: object = {}, changes: Record<string, object> = {}) {
  const jobs: Record<string, object> = {
    pre_activation: job(),
    activation: job({
      needs: 'pre_activation',
      if: "needs.pre_activation.outputs.activated != 'false'",
    }),
    agent: job({ needs: 'activation' }),
    safe_outputs: job({ needs: 'agent', if: "!cancelled() && needs.agent.result != 'skipped'" }),
    conclusion: job({
      needs: ['agent', 'safe_outputs'],
      if: "always() && needs.agent.result != 'skipped'",
    }),
  };
  for (const [key, change] of Object.entries(changes)) jobs[key] = { ...jobs[key], ...change };
  return { on: 'workflow_dispatch', jobs, ...fields };
}

/** Actions alone behind a real server, with a script in gh-aw's place and `files` registered. */
export async function startActions(
  files: Files,
  { faults = [], script }: { faults?: string[]; script?: Script } = {},
) {
  const directory = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-test-'));
  const clock = new SimulatedClock(Date.parse('2026-01-05T12:00:00Z'));
  const listener = await listen();
  const world = new World(clock, parseFaults(faults), listener.urls, directory);
  const repo = world.createRepository('acme/sandbox');
  const played: (Job & { at: number })[] = [];
  const actions = new Scheduler(world, async (each) => {
    played.push({ ...each, at: clock.now() });
    return { conclusion: 'success', outputs: {}, ...(await script?.(each)) };
  });
  const git = { env: {}, afterDefaultBranchPush: () => Promise.resolve() };
  listener.serve(createApp(world, { routes: actionsRoutes(actions), git }));
  onTestFinished(async () => {
    await actions.close();
    await listener.close();
    rmSync(directory, { recursive: true, force: true });
  });

  const user = { world, repo, by: world.tokens.user };
  const wait = (seconds: number) => clock.sleep(seconds * 1000);

  function request(route: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path = ''] = route.split(' ');
    const url = path.startsWith('http') ? path : `${world.urls.api}/repos/acme/sandbox/${path}`;
    return clock.busy(async () => {
      const response = await fetch(url, {
        method,
        redirect: 'manual',
        headers: { authorization: `token ${user.by.token}`, ...headers },
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      const isJson = response.headers.get('content-type')?.includes('json');
      const parsed: any = isJson ? JSON.parse(bytes.toString()) : bytes;
      return { status: response.status, headers: response.headers, body: parsed };
    });
  }
  const get = async (path: string) => (await request(`GET ${path}`)).body;

  /** A name without a slash is a workflow's. */
  function push(changes: Files, ref = 'refs/heads/main', message = 'Change files') {
    const { git } = repo;
    const parent = git.resolve(ref) ?? git.resolve('HEAD');
    const edits = new Map(
      Object.entries(changes).map(([name, content]) => [
        name.includes('/') ? name : `${FOLDER}/${name}`,
        content === null
          ? undefined
          : git.writeFile(typeof content === 'string' ? content : stringify(content)),
      ]),
    );
    const author = { name: 'e2e-user', email: 'e2e-user@example.com', time: clock.now() };
    const tree = git.writeTree(parent && git.commit(parent).tree, edits);
    const parents = parent ? [parent] : [];
    const sha = git.writeCommit({ tree, parents, author, committer: author, message });
    git.refs.set(ref, sha);
    emit(user, 'push', { ref }, { ref, sha, changedPaths: [...edits.keys()] });
    return sha;
  }

  async function dispatch(file: string, inputs?: object, ref = 'main'): Promise<number> {
    const body = { ref, inputs, return_run_details: true };
    const reply = await request(`POST actions/workflows/${file}/dispatches`, body);
    if (reply.status !== 200) throw new Error(JSON.stringify(reply.body));
    return reply.body.workflow_run_id;
  }

  push(files, undefined, 'Add workflows [skip ci]');
  await wait(10);

  return {
    world,
    repo,
    clock,
    actions,
    user,
    played,
    wait,
    request,
    get,
    push,
    dispatch,
    run: (id: number) => get(`actions/runs/${id}`),
    runs: async (): Promise<any[]> => (await get('actions/runs?per_page=100')).workflow_runs,
    /** Each job's conclusion, or else its status, by name. */
    jobs: async (id: number) => {
      const { jobs } = await get(`actions/runs/${id}/jobs`);
      return Object.fromEntries(jobs.map((each) => [each.name, each.conclusion ?? each.status]));
    },
    finish: async (file: string, inputs?: object) => {
      const id = await dispatch(file, inputs);
      await wait(300);
      return get(`actions/runs/${id}`);
    },
  };
}
