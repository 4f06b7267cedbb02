import { expect, it } from 'vitest';
import { serverOf } from '../../../src/commands/options/environment.js';
import { startHarness, workflow } from '../../support/harness.js';
import { startFlakyProxy } from '../../support/proxy.js';
import { BODY, DISPATCH, SIMPLE } from '../../support/samples.js';

it("runs at Enterprise Server's addresses, where it also finds a dispatch whose reply was lost", async () => {
  const harness = await startHarness({
    faults: ['no-dispatch-id'],
    files: {
      ...workflow('test-copilot-rest', SIMPLE),
      ...workflow('test-copilot-graphql', {
        on: DISPATCH,
        'safe-outputs': { 'create-discussion': { samples: { title: 'Hello', body: BODY } } },
      }),
    },
  });
  const before = await harness.traces();
  const strays: string[] = [];
  const dispatches: string[] = [];
  const { serverUrl } = await startFlakyProxy(
    harness.github.apiUrl,
    (request) => {
      const { url = '' } = request;
      request.url = /^\/api(?:\/v3(?!\/graphql)|(?=\/graphql$))(.*)/.exec(url)?.[1];
      if (request.url === undefined) strays.push(url);
      if (!url.endsWith('rest.lock.yml/dispatches')) return undefined;
      // The first is refused, since it asks for the run's id.
      return dispatches.push(url) === 2 ? { status: 502, after: true } : undefined;
    },
    '/api/v3',
  );

  const results = await harness.run({}, { github: serverOf({ GITHUB_SERVER_URL: serverUrl }) });
  expect(results.tests.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(results.tests).toHaveLength(2);
  expect([strays, dispatches.length]).toEqual([[], 2]);
  expect(await harness.traces()).toEqual(before);
});
