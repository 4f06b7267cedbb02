import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyCommand } from '../../../../src/commands/verify.js';
import { MINUTE } from '../../../../src/util/clock.js';
import { scenario } from '../../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';
import { createIssue, DISPATCH, onIssue } from '../../../support/samples.js';

const MENDED = { contains: 'Mended' };
const PROOF = { file: { path: 'absent' }, expect: { exists: true } };

it('verify passes nothing that was changed since its run, or that it cannot check', async () => {
  const commenter = (marker: string) => ({
    ...onIssue(marker),
    'safe-outputs': { 'add-comment': { samples: [{ body: `Heard ${marker}.` }] } },
  });
  const reporter = (title: string) => ({
    on: DISPATCH,
    'safe-outputs': createIssue({}, { title }),
  });
  const names = ['issue', 'comment', 'release', 'steps', 'untouched'];
  const harness = await startHarness({
    files: {
      ...workflow('issue', reporter('Wrong')),
      ...workflow('comment', commenter('first')),
      ...workflow('release', {
        on: DISPATCH,
        'safe-outputs': {
          'update-release': {
            samples: [{ tag: 'v9', operation: 'append', body: 'Some more notes for this one.' }],
          },
        },
      }),
      ...workflow('steps', reporter('Steps')),
      ...workflow('untouched', reporter('Untouched')),
      ...Object.assign({}, ...names.map((name) => scenario(name, { workflow: name }))),
      ...scenario('untouched', {
        workflow: 'untouched',
        expect: { 'create-issue': { title: 'No' } },
      }),
    },
  });
  const { api, clock, directory } = harness;
  const expecting = (name: string, rest: object) => {
    for (const [path, text] of Object.entries(scenario(name, { workflow: name, ...rest }))) {
      writeFileSync(join(directory, path), text);
    }
  };
  const verify = async () =>
    verdicts(await verifyCommand(harness.optionsWith({}), harness.hostWith({})));
  await harness.run({ keep: true });
  expecting('untouched', { expect: { 'create-issue': { title: 'Untouched' } } });
  expect(await verify()).toEqual(Object.fromEntries(names.map((name) => [name, 'passed'])));

  await clock.sleep(MINUTE);
  const issue = (await api('GET issues')).find(({ title }: any) => title === 'Wrong');
  await api(`PATCH issues/${issue.number}`, { title: 'Mended' });
  expecting('issue', { expect: { 'create-issue': { title: MENDED } } });
  const [comment] = await api('GET issues/comments');
  await api(`PATCH issues/comments/${comment.id}`, { body: `Mended. ${comment.body}` });
  expecting('comment', { expect: { 'add-comment': { body: MENDED } } });
  const release = await api('GET releases/tags/v9');
  await api(`PATCH releases/${release.id}`, { body: `${release.body}\nMended.` });
  expecting('steps', { steps: [{ dispatch: { workflow: 'steps' } }, { await: 'steps' }, PROOF] });

  const passed = Object.entries(await verify()).filter(([, verdict]) => verdict === 'passed');
  expect(passed).toEqual([['untouched', 'passed']]);
});

it('verify gives the run no credit for a branch that somebody has corrected', async () => {
  const content = 'An asset.';
  const harness = await startHarness({
    files: {
      'asset.txt': content,
      ...workflow('test-copilot-asset', {
        on: DISPATCH,
        'safe-outputs': {
          'upload-asset': {
            branch: 'assets/e2e',
            'allowed-exts': ['.txt'],
            samples: [{ path: 'asset.txt' }],
          },
        },
      }),
    },
    faults: ['no-effects'],
  });
  await harness.run({ keep: true });
  const hash = createHash('sha256').update(content).digest('hex');
  await harness.commit({ [`${hash}.txt`]: content }, 'assets/e2e');
  const { tests } = await verifyCommand(harness.optionsWith({}), harness.hostWith({}));
  expect(tests).toMatchObject([{ status: 'skipped', message: expect.stringMatching(/got wrong/) }]);
});
