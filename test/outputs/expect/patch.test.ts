import { expect, it } from 'vitest';
import type { OutputContext } from '../../../src/outputs/evidence/context.js';
import { expectFilesBehindIssue } from '../../../src/outputs/expect/patch.js';

const REFUSED = 'The push was rejected.';
const download = (run: string, file = 'aw-fix.patch') =>
  `gh run download ${run} -n agent\ngit am /tmp/agent/${file}`;

it.each([
  ['says only which files are protected', 'wrong', 'Protected files: go.mod'],
  ['does not offer the patch', 'wrong', REFUSED],
  ['does not say that the push was refused', 'wrong', download('7')],
  ["offers another run's patch", 'wrong', REFUSED + download('77')],
  ["has lost the patch's name", 'wrong', REFUSED + download('7', 'aw-unknown.patch')],
  ['offers the patch of a refused push', 'proved', REFUSED + download('7')],
  ['does so with the run in quotes', 'proved', REFUSED + download("'7'")],
])('a fallback issue without a link that %s is %s', async (_, outcome, body) => {
  const context = { target: () => ({ now: { body } }), record: { run: { id: 7 } } };
  const finding = await expectFilesBehindIssue([]).verify(context as unknown as OutputContext);
  expect(finding.outcome).toBe(outcome);
});
