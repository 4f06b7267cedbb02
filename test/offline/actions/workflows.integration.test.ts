import { describe, expect, it } from 'vitest';
import { inspect } from '../../../src/offline/inspect.js';
import { FOLDER, job, plain, startActions } from './support.js';

const manual = plain('workflow_dispatch', { name: 'Manual' });
const DISPATCH = 'POST actions/workflows/a.yml/dispatches';

describe('workflows', () => {
  it('are unknown for some seconds after their push, then active', async () => {
    const { push, request, get, wait } = await startActions({});
    push({ 'a.yml': manual, 'a.md': 'text', [`${FOLDER}/nested/b.yml`]: manual });
    expect((await request('GET actions/workflows/a.yml')).status).toBe(404);
    expect((await request(DISPATCH, { ref: 'main' })).status).toBe(404);
    await wait(8);
    const { workflows } = await get('actions/workflows');
    expect(workflows).toMatchObject([{ name: 'Manual', path: `${FOLDER}/a.yml`, state: 'active' }]);
    expect(await get(`actions/workflows/${workflows[0].id}`)).toEqual(workflows[0]);
  });

  it('can be disabled once, and stay so when their file changes', async () => {
    const { push, request, actions, repo } = await startActions({ 'a.yml': manual });
    expect((await request('PUT actions/workflows/a.yml/disable')).status).toBe(204);
    expect((await request('PUT actions/workflows/a.yml/disable')).status).toBe(403);
    push({ 'a.yml': { ...manual, name: 'Renamed' } });
    expect(inspect([actions.actionsOf(repo)])[0]!.workflows).toEqual({
      [`${FOLDER}/a.yml`]: 'disabled_manually',
    });
    const refusal = await request(DISPATCH, { ref: 'main' });
    expect(refusal.body.message).toContain('on a disabled workflow');
    await request('PUT actions/workflows/a.yml/enable');
    expect((await request(DISPATCH, { ref: 'main' })).status).toBe(204);
  });

  it('leave the list with their file', async () => {
    const { push, get, request } = await startActions({ 'a.yml': manual });
    push({ 'a.yml': null });
    expect((await get('actions/workflows')).total_count).toBe(0);
    expect((await get('actions/workflows/a.yml')).state).toBe('deleted');
    expect((await request(DISPATCH, { ref: 'main' })).status).toBe(404);
  });

  it.each([
    ['on: [', 'flow collection'],
    [{ ...manual, job: {} }, 'Unrecognized key'],
    [{ ...manual, jobs: { a: { steps: [] } } }, 'runs-on'],
    [{ ...manual, jobs: { a: job({ steps: [] }) } }, 'No steps defined'],
    [{ ...manual, jobs: { a: job({ steps: [{ name: 'Idle' }] }) } }, 'either `uses` or `run`'],
    [{ ...manual, jobs: { a: job({ needs: 'b' }) } }, "unknown job 'b'"],
    [{ ...manual, jobs: { a: job({ needs: 'b' }), b: job({ needs: 'a' }) } }, 'cycle'],
    [{ ...manual, jobs: { a: job({ if: 'nothing.here' }) } }, 'jobs.a.if: Unrecognized'],
    [{ ...manual, jobs: { a: job({ if: "env.A == 'b'" }) } }, "named-value: 'env'"],
    [{ ...manual, jobs: { a: job({ steps: [{ if: 'secrets.A', run: 'x' }] }) } }, "'secrets'"],
    [{ ...manual, env: { A: '${{ github.sha' } }, 'not closed'],
  ])('that are invalid fail each push and refuse a dispatch: %#', async (file, reason) => {
    const { push, wait, runs, request } = await startActions({});
    push({ 'a.yml': file });
    await wait(10);
    expect(await runs()).toMatchObject([{ name: `${FOLDER}/a.yml`, conclusion: 'failure' }]);
    const { status, body } = await request(DISPATCH, { ref: 'main' });
    expect(status).toBe(422);
    expect(body.message).toContain('failed to parse workflow');
    expect(body.message).toContain(reason);
  });
});

describe('a dispatch', () => {
  const inputs = {
    who: { required: true },
    loud: { type: 'boolean', default: false },
    size: { type: 'choice', options: ['s', 'm'], default: 's' },
  };
  const files = { 'a.yml': plain({ workflow_dispatch: { inputs } }) };
  const valid = { ref: 'main', inputs: { who: 'me' } };

  it.each([
    [{ ref: undefined }, '"ref" wasn\'t supplied'],
    [{ ref: 'nowhere' }, 'No ref found for: nowhere'],
    [{ inputs: {} }, "Required input 'who' not provided"],
    [{ inputs: { who: '' } }, "Required input 'who' not provided"],
    [{ inputs: { who: 1 } }, "Invalid value for input 'who'"],
    [{ inputs: { who: 'me', what: 'x' } }, 'Unexpected inputs provided: ["what"]'],
    [{ inputs: { who: 'me', size: 'xl' } }, 'not in the list of allowed values'],
    [{ inputs: { who: 'x'.repeat(70_000) } }, 'too large'],
  ])('is refused: %#', async (change, message) => {
    const { request } = await startActions(files);
    const reply = await request(DISPATCH, { ...valid, ...change });
    expect(reply).toMatchObject({
      status: 422,
      body: { message: expect.stringContaining(message) },
    });
  });

  it('runs the file on its ref, which must be a branch or a tag with the trigger', async () => {
    const { push, request, dispatch, wait, run } = await startActions(files);
    push({ 'a.yml': plain('issues') }, 'refs/heads/deaf');
    const sha = push({ 'a.yml': { ...manual, 'run-name': 'Other' } }, 'refs/heads/other');
    expect((await request(DISPATCH, { ref: 'deaf' })).body.message).toContain('does not have');
    expect((await request(DISPATCH, { ref: sha })).body.message).toContain('No ref found');
    const id = await dispatch('a.yml', {}, 'other');
    await wait(3);
    expect(await run(id)).toMatchObject({
      display_title: 'Other',
      head_branch: 'other',
      head_sha: sha,
      triggering_actor: { login: 'e2e-user' },
    });
  });

  it('gives typed inputs to the job and texts to the event', async () => {
    const { finish, played } = await startActions(files);
    await finish('a.yml', { who: 'me', loud: 'true' });
    expect(played[0]!.inputs).toEqual({ who: 'me', loud: true, size: 's' });
    expect(played[0]!.run.event.inputs).toEqual({ who: 'me', loud: 'true', size: 's' });
  });

  it('returns its run when asked to, and always in the newer API version', async () => {
    const { request } = await startActions(files);
    const as = (version: string) => request(DISPATCH, valid, { 'x-github-api-version': version });
    expect((await as('2022-11-28')).status).toBe(204);
    expect((await as('2026-03-10')).body.workflow_run_id).toBeGreaterThan(2 ** 32);
    expect((await as('2001-01-01')).status).toBe(400);
  });

  it('cannot return its run under no-dispatch-id', async () => {
    const { request, wait, runs } = await startActions(files, { faults: ['no-dispatch-id'] });
    const refusal = await request(DISPATCH, { ...valid, return_run_details: true });
    expect(refusal.body.message).toContain('"return_run_details" is not a permitted key');
    expect((await request(DISPATCH, valid)).status).toBe(204);
    await wait(3);
    expect(await runs()).toHaveLength(1);
  });
});
