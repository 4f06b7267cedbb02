import { get as httpGet, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { agentic, job, plain, startActions } from './support.js';

const manual = (jobs: object, fields: object = {}) => ({
  'a.yml': plain('workflow_dispatch', { jobs, ...fields }),
});

describe('the job graph', () => {
  it('is a success when a gate passes and skips the rest', async () => {
    const { finish, jobs } = await startActions(
      { 'a.yml': agentic() },
      { script: () => ({ outputs: { activated: 'false' } }) },
    );
    const run = await finish('a.yml');
    expect(run.conclusion).toBe('success');
    expect(await jobs(run.id)).toMatchObject({ pre_activation: 'success', agent: 'skipped' });
  });

  it('judges status functions by every job upstream', async () => {
    const { finish, jobs } = await startActions(
      manual({
        broken: job(),
        always: job({ needs: 'broken', if: '${{ always() }}' }),
        plain: job({ needs: 'always', if: "github.event.success != 'always()'" }),
        rescue: job({ needs: 'always', if: "failure() && needs.always.result == 'success'" }),
        unreadable: job({ if: "fromJSON('')" }),
      }),
      { script: ({ key }) => (key === 'broken' ? { conclusion: 'failure' } : {}) },
    );
    const run = await finish('a.yml');
    expect(run.conclusion).toBe('failure');
    expect(await jobs(run.id)).toEqual({
      broken: 'failure',
      always: 'success',
      plain: 'skipped',
      rescue: 'success',
      unreadable: 'failure',
    });
  });

  it("lays the player's outputs over the declared ones", async () => {
    const outputs = { own: '${{ github.job }}', unknown: '${{ steps.a.outputs.b }}', set: 'no' };
    const { finish, played } = await startActions(
      manual({ a: job({ outputs }), b: job({ needs: 'a' }) }),
      { script: () => ({ outputs: { set: 'yes', more: '1' } }) },
    );
    await finish('a.yml');
    expect(played[1]!.needs.a!.outputs).toEqual({ own: 'a', unknown: '', set: 'yes', more: '1' });
  });
});

describe('a job', () => {
  it('gets evaluated steps, without those that cannot run', async () => {
    const steps = [
      {
        name: 'A',
        uses: 'acme/action@v1',
        env: { C: '${{ env.B }}-${{ secrets.KEY }}' },
        with: { text: "${{ '}}' }} ${{ env.C }}" },
      },
      {
        name: 'Unknown',
        if: "steps.a.outputs.b == 'yes'",
        run: '[${{ fromJSON(steps.a.outputs.b).c }}]',
      },
      { name: 'False', run: 'true', if: "env.A == '' && steps.a.outputs.b" },
      { name: 'Rescue', run: 'true', if: 'failure() && steps.a.outcome' },
    ];
    const { repo, finish, played } = await startActions(
      manual({ a: job({ env: { B: 2 }, steps }) }, { env: { A: '${{ vars.color }}' } }),
    );
    repo.owner.variables.set('COLOR', 'red');
    repo.owner.secrets.set('KEY', 'hidden');
    repo.secrets.set('KEY', '${{ 1 }}');
    await finish('a.yml');
    expect(played[0]!.steps).toMatchObject([
      { env: { A: 'red', B: '2', C: '2-${{ 1 }}' }, with: { text: '}} 2-${{ 1 }}' } },
      { name: 'Unknown', run: '[]' },
    ]);
  });

  it('holds a token with its own permissions, until it ends', async () => {
    const statuses: Record<string, number[]> = {};
    const { finish, request, played } = await startActions(
      manual({
        none: job({ permissions: {} }),
        reads: job({ permissions: { actions: 'read' } }),
        omitted: job(),
      }),
      {
        async script({ key, run }) {
          const headers = { authorization: `token ${run.token}` };
          const routes = ['GET actions/runs', 'PUT actions/workflows/a.yml/enable'];
          const replies = await Promise.all(
            routes.map((each) => request(each, undefined, headers)),
          );
          statuses[key] = replies.map(({ status }) => status);
          return {};
        },
      },
    );
    await finish('a.yml');
    expect(statuses).toEqual({ none: [403, 403], reads: [200, 403], omitted: [200, 204] });
    const stale = { authorization: `token ${played[0]!.run.token}` };
    expect((await request('GET actions/runs', undefined, stale)).status).toBe(401);
  });

  it('shows the step that failed', async () => {
    const steps = [{ name: 'A' }, { name: 'B' }, { name: 'C' }, { name: 'D', if: 'always()' }].map(
      (step) => ({ ...step, run: 'true' }),
    );
    const { finish, get } = await startActions(manual({ a: job({ steps }) }), {
      script: () => ({ conclusion: 'failure', failedStep: 'B' }),
    });
    const { jobs } = await get((await finish('a.yml')).jobs_url);
    expect(jobs[0].steps.slice(1, -1).map(({ conclusion }) => conclusion)).toEqual([
      'success',
      'failure',
      'skipped',
      'success',
    ]);
  });

  it('fails when its player throws, and logs why without its secrets', async () => {
    const { finish, get, request, actions } = await startActions(manual({ a: job() }), {
      script(each) {
        each.log(`token ${each.run.token}`);
        each.note('Once.');
        each.note('Once.');
        each.handledBy('noop', 'built-in');
        throw new Error('out of order');
      },
    });
    const run = await finish('a.yml');
    const [failed] = (await get(run.jobs_url)).jobs;
    const redirect = await request(`GET actions/jobs/${failed.id}/logs`);
    expect([run.conclusion, redirect.status]).toEqual(['failure', 302]);
    const log = String(await get(redirect.headers.get('location')!));
    expect(log).toMatch(/Z token \*\*\*\n.*Z ##\[error\]out of order\n$/);
    expect(await get(`${failed.check_run_url}/annotations`)).toMatchObject([
      { message: 'out of order' },
    ]);
    expect(actions.describeRun(run.id)).toEqual({
      notes: ['Once.'],
      handlers: [{ type: 'noop', handler: 'built-in' }],
    });
  });
});

describe('a called workflow', () => {
  const call = { uses: './.github/workflows/worker.lock.yml', with: { count: '${{ 2 }}' } };
  const worker = {
    on: {
      workflow_call: {
        inputs: { count: { type: 'number', required: true } },
        secrets: { KEY: null },
        outputs: { answer: { value: '${{ jobs.agent.outputs.answer }}' } },
      },
    },
    jobs: { agent: job({ permissions: { issues: 'write' } }) },
  };

  it("plays in its caller's run, even when it is disabled", async () => {
    const { request, finish, jobs, played, runs } = await startActions(
      { ...manual({ 'call-x': call, after: job({ needs: 'call-x' }) }), 'worker.lock.yml': worker },
      { script: () => ({ outputs: { answer: '42' } }) },
    );
    await request('PUT actions/workflows/worker.lock.yml/disable');
    const { id } = await finish('a.yml');
    expect(await runs()).toHaveLength(1);
    expect(await jobs(id)).toEqual({ 'call-x / agent': 'success', after: 'success' });
    expect(played).toMatchObject([
      { key: 'agent', workflow: 'worker', called: true, inputs: { count: 2 }, run: { id } },
      { called: false, needs: { 'call-x': { outputs: { answer: '42' } } } },
    ]);
  });

  it.each([
    [undefined, ''],
    ['inherit', 'hidden'],
    [{ KEY: '${{ secrets.KEY }}!' }, 'hidden!'],
  ])('gets only the secrets that are passed to it, given %j', async (secrets, expected) => {
    const { repo, finish, played } = await startActions({
      ...manual({ call: { ...call, secrets } }),
      'worker.lock.yml': worker,
    });
    repo.secrets.set('KEY', 'hidden');
    await finish('a.yml');
    expect(played[0]!.interpolate('${{ secrets.KEY }}')).toBe(expected);
  });

  it.each([
    [{ uses: './.github/workflows/absent.yml' }, 'was not found'],
    [{ uses: './.github/workflows/a.yml' }, "no 'workflow_call' trigger"],
    [{ with: {} }, "Required input 'count'"],
    [{ secrets: { OTHER: 'x' } }, 'OTHER is not defined'],
    [{ permissions: { issues: 'read' } }, "asks for 'issues: write'"],
  ])('keeps the run from starting, given %j', async (change, reason) => {
    const { finish, actions } = await startActions({
      ...manual({ call: { ...call, if: false, ...change } }),
      'worker.lock.yml': worker,
    });
    const run = await finish('a.yml');
    expect(run.conclusion).toBe('startup_failure');
    expect(actions.describeRun(run.id).startupError).toContain(reason);
  });

  it('keeps the run from starting if it requires a secret that is not passed', async () => {
    const on = { workflow_call: { secrets: { KEY: { required: true } } } };
    const { finish } = await startActions({
      ...manual({ call: { uses: call.uses } }),
      'worker.lock.yml': { ...worker, on },
    });
    expect((await finish('a.yml')).conclusion).toBe('startup_failure');
  });
});

it('links a run to its jobs under the host name that the client used, as gh needs', async () => {
  const { finish, user } = await startActions(manual({ a: job() }));
  const { id, url } = await finish('a.yml');
  const headers = { host: 'api.github.localhost', authorization: `token ${user.by.token}` };
  const reply = await new Promise<IncomingMessage>((resolve) => httpGet(url, { headers }, resolve));
  expect(await json(reply)).toMatchObject({
    jobs_url: `http://api.github.localhost/repos/acme/sandbox/actions/runs/${id}/jobs`,
  });
});
