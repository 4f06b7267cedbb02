import { describe, expect, it } from 'vitest';
import { inspect } from '../../../src/offline/inspect.js';
import { agentic, job, startActions } from './support.js';

/** FNV-1a of "foobar" is 0xbf9cf968, a published test vector. */
const DURATION = 90 + (0xbf9cf968 % 121);
const FILE = 'foobar.lock.yml';

const secondsOf = (run: any) => (Date.parse(run.updated_at) - Date.parse(run.created_at)) / 1000;

describe('the nightly model', () => {
  it.each([
    [[], 3],
    [['slow-listing'], 90],
    [['slow-listing:other'], 3],
  ])('with the faults %j lists a run after %i s', async (faults, delay) => {
    const { dispatch, wait, request, runs } = await startActions({ [FILE]: agentic() }, { faults });
    const id = await dispatch(FILE);
    await wait(delay - 0.001);
    expect((await request(`GET actions/runs/${id}`)).status).toBe(404);
    expect(await runs()).toEqual([]);
    await wait(0.001);
    expect(await runs()).toMatchObject([{ id, status: delay === 3 ? 'queued' : 'in_progress' }]);
  });

  it.each([
    ['a lock', agentic()],
    ['a lock with one job', { ...agentic(), jobs: { safe_outputs: job() } }],
    [
      'detection',
      agentic(
        {},
        { detection: job({ needs: 'agent' }), safe_outputs: { needs: ['agent', 'detection'] } },
      ),
    ],
  ])('lands the outputs 15 s before the end, for %s', async (_, lock) => {
    const { finish, played } = await startActions({ [FILE]: lock });
    const run = await finish(FILE);
    expect([run.conclusion, secondsOf(run)]).toEqual(['success', DURATION]);
    expect(played.find(({ key }) => key === 'safe_outputs')!.at).toBe(
      Date.parse(run.updated_at) - 15_000,
    );
  });

  it('fits a called worker into the last 15 s', async () => {
    const { finish, played } = await startActions({
      [FILE]: agentic(
        {},
        {
          call: { needs: 'safe_outputs', uses: './.github/workflows/worker.lock.yml' },
          conclusion: { needs: ['agent', 'call'] },
        },
      ),
      'worker.lock.yml': agentic({ on: 'workflow_call' }),
    });
    const run = await finish(FILE);
    const left = played
      .filter(({ called }) => called)
      .map(({ at }) => Date.parse(run.updated_at) - at);
    expect(secondsOf(run)).toBe(DURATION);
    expect(left.filter((time) => time > 0 && time <= 15_000)).toHaveLength(5);
  });

  it('lists jobs only once they are queued', async () => {
    const { dispatch, wait, jobs } = await startActions({ [FILE]: agentic() });
    const id = await dispatch(FILE);
    await wait(3);
    expect(await jobs(id)).toEqual({ pre_activation: 'queued' });
    await wait(40);
    expect(await jobs(id)).toEqual({
      pre_activation: 'success',
      activation: 'success',
      agent: 'in_progress',
    });
  });

  it('keeps a run that will be skipped queued for 2 to 30 s', async () => {
    const lock = agentic({}, { pre_activation: { if: "github.actor == 'nobody'" } });
    const { dispatch, wait, runs, jobs, played } = await startActions({ [FILE]: lock });
    for (let count = 0; count < 30; count++) await dispatch(FILE);
    await wait(3);
    const queued = (await runs()).find(({ status }) => status === 'queued');
    expect(await jobs(queued.id)).toEqual({});
    await wait(28);
    const ended = await runs();
    expect(ended.filter(({ conclusion }) => conclusion === 'skipped')).toHaveLength(30);
    expect(Math.min(...ended.map(secondsOf))).toBeGreaterThanOrEqual(2);
    expect(new Set(ended.map(secondsOf)).size).toBeGreaterThan(5);
    expect(Object.values(await jobs(queued.id))).toEqual(Array(5).fill('skipped'));
    expect(played).toEqual([]);
  });

  it('answers filtered lists from an index that is minutes old', async () => {
    const { dispatch, wait, get } = await startActions({ [FILE]: agentic() });
    const count = async (query: string) =>
      (await get(`actions/workflows/${FILE}/runs?${query}`)).total_count;
    await dispatch(FILE);
    await wait(240);
    expect([await count(''), await count('branch=main')]).toEqual([1, 0]);
    await wait(90);
    expect([await count('status=in_progress'), await count('status=success')]).toEqual([1, 0]);
    await wait(300);
    expect(
      await count('status=success&actor=e2e-user&event=workflow_dispatch&created=2026-01-05'),
    ).toBe(1);
    expect(await count('created=>2026-01-05')).toBe(0);
    expect(await count('created=2026-01-05T12:00:00Z..*')).toBe(1);
    expect(await count('branch=other')).toBe(0);
  });
});

describe('faults', () => {
  it('run-fails lands the outputs and fails the last job', async () => {
    const { finish, jobs } = await startActions({ [FILE]: agentic() }, { faults: ['run-fails'] });
    const run = await finish(FILE);
    expect(run.conclusion).toBe('failure');
    expect(await jobs(run.id)).toMatchObject({ safe_outputs: 'success', conclusion: 'failure' });
  });

  it('run-hangs keeps the agent going until Actions closes', async () => {
    const { finish, wait, jobs, actions, repo } = await startActions(
      { [FILE]: agentic() },
      { faults: ['run-hangs'] },
    );
    const { id } = await finish(FILE);
    await wait(3600);
    expect(await jobs(id)).toMatchObject({ agent: 'in_progress' });
    expect(inspect([actions.actionsOf(repo)])[0]!.unfinishedRuns).toBe(1);
    await actions.close();
    expect(inspect([actions.actionsOf(repo)])[0]!.unfinishedRuns).toBe(0);
  });
});
