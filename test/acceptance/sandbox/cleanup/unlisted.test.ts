import { expect, it } from 'vitest';
import { cleanCommand } from '../../../../src/commands/clean.js';
import { clean, stateOf, test } from '../../../sandbox/cleanup/support.js';
import { startHarness } from '../../../support/harness.js';
import { startFlakyProxy } from '../../../support/proxy.js';
import { addLabel } from '../../../support/samples.js';
import { scratchFolder } from '../../../support/scratch.js';

it('reports a kind that clean cannot list, and keeps what depends on it', async () => {
  const harness = await startHarness({
    files: test('pull', { on: 'pull_request opened', 'safe-outputs': addLabel('new') }),
  });
  const before = await harness.traces();
  await harness.run({ keep: true, out: scratchFolder() });
  const kept = await stateOf(harness);
  const cleanWithout = async (route: RegExp) => {
    const proxy = await startFlakyProxy(harness.github.apiUrl, ({ method, url = '' }) =>
      method === 'GET' && route.test(url) ? { status: 422 } : undefined,
    );
    const github = { ...proxy, serverUrl: harness.github.serverUrl };
    return cleanCommand(harness.optionsWith({ all: true }), harness.hostWith({ github }));
  };

  // Without the closed items, a fixture cannot be told from a copy. It keeps its branch and label.
  expect(await cleanWithout(/\/issues\?.*since=/)).toMatchObject({
    removed: [],
    leftovers: [{ what: expect.stringMatching(/^issues, pull requests/) }],
  });
  const { openItems, branches, labels } = kept;
  expect(await stateOf(harness)).toMatchObject({ openItems, branches, labels });

  // Labels come after releases.
  const { leftovers } = await cleanWithout(/\/releases\?/);
  expect(leftovers).toMatchObject([{ what: expect.stringMatching(/^releases in/) }]);
  expect(await harness.traces()).toEqual(before);
  expect((await clean(harness, { all: true })).leftovers).toEqual([]);
});
