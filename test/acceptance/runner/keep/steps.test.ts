import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyCommand } from '../../../../src/commands/verify.js';
import { asking, scenario } from '../../../runner/steps/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { byName } from '../../../support/runs.js';

const PROBE = { shell: ['echo', 'hello'], expect: { stdout: 'hello' } };
const saying = (text: string) => ({ 'add-comment': { body: { contains: text } } });
const fixer = (name: string) =>
  workflow(name, {
    on: { slash_command: name },
    ...asking({ 'add-comment': { body: 'Fixing ${{ github.event.issue.number }}.' } }),
  });
const fixing = (name: string, wanted: object, ...more: object[]) => [
  { id: 'bug', create: 'issue' },
  { comment: { body: `/${name}` } },
  { await: name, expect: wanted },
  ...more,
];

it('verify checks the last await of a kept scenario again', async () => {
  const twice = (first: object, last: object) =>
    fixing(
      'twice',
      first,
      { comment: { body: '/twice' } },
      { await: 'twice', expect: last },
      PROBE,
    );
  const harness = await startHarness({
    files: Object.assign(
      {},
      ...['twice', 'wrong', 'unfinished', 'overwritten'].map(fixer),
      scenario('twice', {
        workflow: 'twice',
        steps: twice(saying('Fixing'), saying('Fixing {{bug.number}}.')),
      }),
      scenario('wrong', { workflow: 'wrong', steps: fixing('wrong', saying('Breaking')) }),
      scenario('unfinished', {
        workflow: 'unfinished',
        steps: fixing('unfinished', saying('Breaking'), PROBE),
      }),
      scenario('overwritten', {
        workflow: 'overwritten',
        steps: fixing('overwritten', saying('Fixing'), { label: { add: 'bug' } }),
      }),
    ),
  });
  const before = await harness.traces();
  const verify = () => verifyCommand(harness.optionsWith({}), harness.hostWith({}));
  const rewrite = (name: string, steps: object[]) => {
    for (const [path, text] of Object.entries(scenario(name, { workflow: name, steps }))) {
      writeFileSync(join(harness.directory, path), text);
    }
  };

  const ran = await harness.run({ keep: true });
  const again = await verify();
  expect(verdicts(ran)).toEqual({
    twice: 'passed',
    wrong: 'output-wrong',
    unfinished: 'output-wrong',
    overwritten: 'passed',
  });
  expect(verdicts(again)).toEqual({ ...verdicts(ran), overwritten: 'skipped' });
  expect(byName(again).twice?.checks).toEqual(byName(ran).twice?.checks);
  expect(byName(again).twice?.notes).toEqual([expect.stringMatching(/^Only Step 5 /)]);

  rewrite('twice', twice(saying('Fixing'), saying('Breaking {{bug.number}}.')));
  rewrite('wrong', fixing('wrong', saying('Fixing {{bug.number}}.')));
  rewrite('unfinished', fixing('unfinished', saying('Fixing'), PROBE));
  const edited = await verify();
  expect(verdicts(edited)).toMatchObject({ twice: 'output-wrong', wrong: 'passed' });
  expect(byName(edited).unfinished?.message).toContain('later steps did not run');

  rewrite('twice', twice(saying('Breaking'), saying('Fixing')));
  expect(byName(await verify()).twice?.message).toMatch(/^More than its last await's/);

  expect(await harness.clean()).toEqual([]);
  expect(await harness.traces()).toEqual(before);
});
