import { expect, it } from 'vitest';
import { scenario } from '../../../runner/steps/support.js';
import { startHarness, workflow } from '../../../support/harness.js';
import { ADD_COMMENT, addLabel, createPullRequest, SIMPLE } from '../../../support/samples.js';

/** Each gives a workflow's frontmatter, and the steps that its short form stands for. */
const KINDS: Record<string, (name: string) => [frontmatter: object, steps: object[]]> = {
  dispatch: (name) => [SIMPLE, [{ dispatch: { workflow: name } }]],
  branch: (name) => [
    { on: 'workflow_dispatch', 'safe-outputs': createPullRequest() },
    [{ dispatch: { workflow: name } }],
  ],
  pull: (name) => [
    {
      on: { pull_request: { types: ['opened'] } },
      if: `contains(github.event.pull_request.body, 'marker:${name}.')`,
      'safe-outputs': addLabel('seen'),
    },
    [{ create: 'pull-request' }],
  ],
  command: (name) => [
    { on: { slash_command: name }, 'safe-outputs': ADD_COMMENT },
    [{ create: 'issue' }, { comment: { body: `/${name}` } }],
  ],
};

async function requestsOf(form: 'short' | 'long'): Promise<number> {
  const files = Object.entries(KINDS).flatMap(([kind, testOf]) =>
    ['a', 'b', 'c'].flatMap((letter) => {
      const name = `${kind}-${letter}`;
      const [frontmatter, steps] = testOf(name);
      const definition =
        form === 'short'
          ? { workflow: name }
          : { workflow: name, steps: [...steps, { await: name }] };
      return [workflow(name, frontmatter), scenario(name, definition)];
    }),
  );
  const harness = await startHarness({ files: Object.assign({}, ...files) });
  const { tests, requests } = await harness.run();
  expect(tests.map(({ status, message }) => message ?? status)).toEqual(Array(12).fill('passed'));
  return requests.total;
}

it('makes no more requests for a scenario with steps than for its short form', async () => {
  expect(await requestsOf('long')).toBeLessThanOrEqual(await requestsOf('short'));
});
