import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Journal } from '../../../src/sandbox/journal.js';
import { AbortedError } from '../../../src/util/errors.js';
import { jobIn, startHarness, verdicts, workflow, type Harness } from '../../support/harness.js';
import { runUntilKilled } from '../../support/kill.js';
import { startFlakyProxy } from '../../support/proxy.js';
import { createIssue, DISPATCH } from '../../support/samples.js';
import { scratchFolder } from '../../support/scratch.js';
import { setSecret } from '../../support/secrets.js';

const NAME = 'test-copilot-siderepo-issue';
const lendToken = 'TEMP_USER_PAT';
const files = workflow(NAME, {
  on: DISPATCH,
  permissions: { 'copilot-requests': 'write' },
  'safe-outputs': createIssue({
    'target-repo': 'acme/side',
    'github-token': '${{ secrets.TEMP_USER_PAT }}',
  }),
});

const start = (faults: string[] = []) => startHarness({ files, faults, lentSecret: lendToken });
const isSet = async ({ request }: Harness) =>
  (await request(`GET actions/secrets/${lendToken}`)).status === 200;

describe('a lent token', () => {
  it('lets a test write to a side repository, and is taken back', async () => {
    const harness = await start();
    expect(await isSet(harness)).toBe(false);
    expect(verdicts(await harness.run({ lendToken }))).toEqual({ [NAME]: 'passed' });
    expect(await isSet(harness)).toBe(false);
    expect(existsSync(join(harness.out, 'journal.jsonl'))).toBe(false);
  });

  it('is refused in CI, before any write', async () => {
    const harness = await start();
    for (const host of [{ job: jobIn('acme/sandbox') }, { env: { ...harness.env, CI: 'true' } }]) {
      await expect(harness.run({ lendToken }, host)).rejects.toThrow('this is CI');
    }
    expect((await harness.github.inspect())[0]?.writes).toBe(0);
  });

  it.each([[[]], [['org-secrets']]])('never replaces or hides a secret (%j)', async (faults) => {
    const harness = await startHarness({ files, faults });
    const list = async () => (await harness.api('GET actions/secrets')).secrets;
    const before = await list();
    await expect(harness.run({ lendToken: 'temp_user_pat' })).rejects.toThrow('already has');
    expect(await list()).toEqual(before);
  });

  it('is not lent if the secrets cannot be listed', async () => {
    const results = await (await start(['secrets-unlisted'])).run({ lendToken });
    expect(results.aborted).toContain('so it was not lent');
  });

  it('is taken back though the reply to storing it never came', async () => {
    const harness = await start();
    const github = await startFlakyProxy(harness.github.apiUrl, ({ method, url }) =>
      method === 'PUT' && url?.includes('/secrets/') ? { status: 502, after: true } : undefined,
    );
    expect(verdicts(await harness.run({ lendToken }, { github }))).toEqual({ [NAME]: 'aborted' });
    expect(await isSet(harness)).toBe(false);
  });

  it('is taken back after Ctrl-C', async () => {
    const harness = await start();
    const stop = new AbortController();
    const running = harness.run({ lendToken }, { signal: stop.signal });
    await harness.clock.sleep(30_000);
    expect(await isSet(harness)).toBe(true);
    stop.abort(new AbortedError('Interrupted.'));
    expect((await running).aborted).toBe('Interrupted.');
    expect(await isSet(harness)).toBe(false);
  });

  it('aborts the run if it cannot be taken back, and stays in the journal', async () => {
    const harness = await start();
    const github = await startFlakyProxy(harness.github.apiUrl, ({ method, url }) =>
      method === 'DELETE' && url?.includes('/secrets/') ? { status: 403 } : undefined,
    );
    const { aborted } = await harness.run({ lendToken }, { github });
    expect(aborted).toContain('gh secret delete TEMP_USER_PAT');
    expect(await harness.clean()).toEqual([]);
    expect(await isSet(harness)).toBe(false);
  });

  it('is taken back after a kill, also from another machine', async () => {
    const harness = await start();
    await runUntilKilled(harness, 30, { lendToken });
    expect(await isSet(harness)).toBe(true);
    expect(await harness.clean({ out: scratchFolder() })).toEqual([]);
    expect(await isSet(harness)).toBe(false);
  });

  it('is not mistaken for a secret that somebody has set since', async () => {
    const harness = await start();
    await runUntilKilled(harness, 30, { lendToken });
    await setSecret(harness, lendToken, 'theirs');
    expect(await harness.clean()).toEqual([]);
    expect(await isSet(harness)).toBe(true);
    expect(Journal.scopesIn(harness.out)).toEqual([]);
  });
});

describe('the offline GitHub', () => {
  it('refuses a secret that was not sealed with its key', async () => {
    const { api, request } = await start();
    const { key_id } = await api('GET actions/secrets/public-key');
    const body = { key_id, encrypted_value: btoa('in the clear, but long enough '.repeat(3)) };
    expect((await request('PUT actions/secrets/PLAIN', body)).status).toBe(422);
  });
});
