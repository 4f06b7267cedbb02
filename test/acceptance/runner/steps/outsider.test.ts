import { describe, expect, it } from 'vitest';
import { doctorCommand } from '../../../../src/commands/doctor/index.js';
import { asking, scenario } from '../../../runner/steps/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { killableClock } from '../../../support/kill.js';

const REPLY = asking({ 'add-comment': { body: 'Hello, ${{ github.actor }}.' } });
const TURNED_AWAY = { as: 'outsider', expect: 'not-activated' };

const files = {
  ...workflow('guarded', { on: { slash_command: 'guarded' }, ...REPLY }),
  ...workflow('routed', {
    on: { slash_command: { name: 'routed', strategy: 'centralized' } },
    ...REPLY,
  }),
  ...workflow('open', { on: { slash_command: 'open', roles: 'all' }, ...REPLY }),
  ...workflow('welcome', { on: { issues: { types: ['opened'] }, roles: 'all' }, ...REPLY }),
  ...scenario('guarded', { workflow: 'guarded', ...TURNED_AWAY }),
  ...scenario('routed', { workflow: 'routed', ...TURNED_AWAY }),
  ...scenario('open', { workflow: 'open', ...TURNED_AWAY }),
  ...scenario('welcomed', {
    steps: [
      { create: 'discussion', as: 'outsider' },
      { comment: { body: 'Me again.' }, as: 'outsider' },
      { create: 'issue', as: 'outsider' },
      { await: 'welcome', expect: { 'add-comment': { body: { contains: 'e2e-outsider' } } } },
    ],
  }),
  ...scenario('locked-out', {
    steps: [
      { create: { issue: { locked: true } } },
      { comment: { body: '/guarded' }, as: 'outsider' },
      { await: 'guarded', expect: 'not-activated' },
    ],
  }),
};

describe('as: outsider', () => {
  it('passes only where the gate rejects an outsider, and leaves no trace', async () => {
    const harness = await startHarness({ files });
    const before = await harness.traces();
    expect(verdicts(await harness.run())).toEqual({
      guarded: 'passed',
      routed: 'passed',
      open: 'output-unexpected',
      welcomed: 'passed',
      'locked-out': 'step-failed',
    });
    expect(await harness.traces()).toEqual(before);
  });

  it("cleans up an outsider's issue after a kill that came before its number was known", async () => {
    const life = { kill: (): void => undefined };
    const harness = await startHarness({
      files,
      onExchange({ method, path }) {
        if (method === 'POST' && path.endsWith('/issues')) life.kill();
      },
    });
    const before = await harness.traces();
    const { clock, died, kill } = killableClock(harness.clock);
    life.kill = kill;
    void harness.run({ filters: ['welcomed'] }, { clock });
    await died;
    life.kill = () => undefined;
    await harness.clock.sleep(20 * 60_000);
    expect((await harness.traces())[0]?.openItems).toHaveLength(2);

    await harness.clean();
    expect(await harness.traces()).toEqual(before);
  });

  it.each([
    ['no token', () => undefined, 'GH_AW_OUTSIDER_PAT'],
    ['a token that has expired', () => 'ghp_expired', 'It may have expired'],
    ['our own token', (own: string) => own, 'who is admin in acme/sandbox and so no outsider'],
  ])('is skipped with %s', async (_what, tokenFrom, reason) => {
    const harness = await startHarness({ files });
    const outsiderToken = tokenFrom(harness.github.token);
    const options = { outsiderToken, filters: ['guarded', 'welcomed'] };
    const { tests } = await harness.run(options);
    const skipped = { status: 'skipped', message: expect.stringContaining(reason) };
    expect(tests).toMatchObject([skipped, skipped]);
    const { findings } = await doctorCommand(harness.optionsWith(options), harness.hostWith({}));
    expect(findings).toContainEqual({
      subject: 'Outsider',
      status: 'missing',
      message: skipped.message,
      tests: options.filters,
    });
  });
});
