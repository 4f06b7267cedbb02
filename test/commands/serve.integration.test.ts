import { expect, it } from 'vitest';
import { serveCommand } from '../../src/commands/serve.js';
import { systemClock } from '../../src/util/clock.js';
import type { Environment } from '../../src/util/exec.js';
import { startHarness } from '../support/harness.js';

it('serves the sandbox that it announces, until it is stopped', async () => {
  const { optionsWith, hostWith } = await startHarness();
  const stop = new AbortController();
  const host = hostWith({ clock: systemClock, signal: stop.signal });
  let serving: Promise<void> | undefined;
  const env = await new Promise<Environment>((resolve, reject) => {
    serving = serveCommand(optionsWith({ repository: 'acme/served' }), host, resolve).catch(reject);
  });
  const read = () =>
    fetch(`${env.GITHUB_API_URL}/repos/${env.GH_REPO}`, {
      headers: { authorization: `token ${env.GH_TOKEN}` },
    });
  expect(await (await read()).json()).toMatchObject({ full_name: 'acme/served' });

  stop.abort();
  await serving;
  await expect(read()).rejects.toThrow('fetch failed');
});
