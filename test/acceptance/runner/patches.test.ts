import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { newCommand } from '../../../src/commands/new/index.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { BODY, DISPATCH, newFile } from '../../support/samples.js';
import { suiteOf } from '../../support/suite.js';

const lines = (word: string) => Array.from({ length: 10 }, (_, n) => `${word} ${n}\n`).join('');
const PROJECT = {
  'old.txt': lines('old'),
  'other.txt': lines('other'),
  'run.sh': 'true\n',
  'package.json': '{}\n',
};

/** What git itself prints for the change that a script makes. */
function patchOf(script: string, flags = '-M'): string {
  const { directory } = suiteOf({ ...PROJECT, ...workflow('a', { on: DISPATCH }) });
  const commands = `git init -q; git add -A; tree=$(git write-tree); ${script}; git add -A; git diff --cached ${flags} $tree`;
  const env = { PATH: process.env.PATH, HOME: directory };
  return execFileSync('sh', ['-ec', commands], { cwd: directory, env, encoding: 'utf8' });
}

const proposing = (name: string, patch: string) =>
  workflow(`test-copilot-${name}`, {
    on: DISPATCH,
    'safe-outputs': {
      'create-pull-request': { samples: [{ title: name, body: BODY, branch: name, patch }] },
    },
  });

/** Every test passes, and those named in `alsoWithoutEffects` fail when nothing lands. */
async function expectToPass(directory: string, count: number, alsoWithoutEffects: string[]) {
  const harness = await startHarness({ directory });
  harness.git('init', '--quiet');
  harness.git('add', '.');
  const before = await harness.traces();
  const { tests } = await harness.run();
  expect(tests.map(({ name, status, message }) => [name, message ?? status])).toEqual(
    tests.map(({ name }) => [name, 'passed']),
  );
  expect(tests).toHaveLength(count);
  expect(await harness.traces()).toEqual(before);

  const broken = await startHarness({ directory, faults: ['no-effects'] });
  expect(Object.values(verdicts(await broken.run({ filters: alsoWithoutEffects })))).toEqual(
    alsoWithoutEffects.map(() => 'output-missing'),
  );
  return tests;
}

describe('a sample patch', () => {
  it('may rename, copy and delete files, change modes, and quote names', async () => {
    const rename = patchOf("git mv old.txt 'new name.txt'");
    const { directory } = suiteOf({
      ...PROJECT,
      ...proposing('rename', rename),
      ...proposing('quoted', patchOf(`git mv old.txt 'é "b".txt'; echo more >> é*`)),
      ...proposing('undetected', patchOf('mv old.txt new.txt; echo x >> new.txt', '--no-renames')),
      ...proposing('copy', patchOf('cp old.txt copy.txt; echo more >> old.txt', '-C')),
      ...proposing('mode-and-deletion', patchOf('chmod +x run.sh; rm other.txt')),
      ...workflow('test-copilot-push', {
        on: { pull_request: { types: ['opened'] } },
        'safe-outputs': {
          'push-to-pull-request-branch': { samples: [{ message: 'Rename', patch: rename }] },
        },
      }),
    });
    await expectToPass(directory, 6, ['test-copilot-push']);
  });
});

it('pushes to a pull request that changes nothing, if allowed-files lists only exact names', async () => {
  const samples = [{ message: 'A change', patch: newFile('a.txt', 'A') }];
  const harness = await startHarness({
    files: workflow('test-copilot-push', {
      on: { pull_request: { types: ['synchronize'] } },
      'safe-outputs': { 'push-to-pull-request-branch': { 'allowed-files': ['a.txt'], samples } },
    }),
  });
  expect(verdicts(await harness.run({ keep: true }))).toEqual({ 'test-copilot-push': 'passed' });
  const [{ number }] = await harness.api('GET pulls');
  expect(await harness.api(`GET pulls/${number}/files`)).toMatchObject([{ filename: 'a.txt' }]);
});

describe('what new writes', () => {
  const FALLBACK = { 'allowed-files': ['package.json'], 'protected-files': 'fallback-to-issue' };
  const ON_PULL = { pull_request: { types: ['opened'] } };

  it('fits a required category, and expects the issue for a protected file', async () => {
    const workflows = {
      answered: {
        on: { discussion: { types: ['created'] } },
        'safe-outputs': { 'close-discussion': { 'required-category': 'Ideas' } },
      },
      swept: {
        on: 'daily',
        'safe-outputs': { 'close-discussion': { 'required-category': 'Ideas', target: '*' } },
      },
      bump: {
        on: 'daily',
        'safe-outputs': { 'create-pull-request': { ...FALLBACK, labels: ['deps'] } },
      },
      labelled: {
        on: 'daily',
        'safe-outputs': {
          'create-pull-request': { ...FALLBACK, labels: ['deps'], 'fallback-labels': ['review'] },
        },
      },
      exempt: {
        on: 'daily',
        'safe-outputs': {
          'create-pull-request': {
            ...FALLBACK,
            'protected-files': { policy: 'fallback-to-issue', exclude: ['package.json'] },
          },
        },
      },
      pushed: { on: ON_PULL, 'safe-outputs': { 'push-to-pull-request-branch': FALLBACK } },
    };
    const { directory } = suiteOf(
      Object.assign({}, PROJECT, ...Object.entries(workflows).map((one) => workflow(...one))),
    );
    for (const name of Object.keys(workflows)) newCommand(directory, name);
    const tests = await expectToPass(directory, 6, ['answered', 'bump', 'pushed']);
    const checksOf = (test: string) =>
      tests.find(({ name }) => name === test)?.checks.map(({ description }) => description);
    expect(checksOf('bump')).toContainEqual(expect.stringMatching(/^A new issue/));
    expect(checksOf('exempt')).toContainEqual(expect.stringMatching(/^A new pull request/));
  });

  it('has no patch that gh-aw would block', () => {
    const outputs = { 'push-to-pull-request-branch': { 'allowed-files': ['package.json'] } };
    const { directory } = suiteOf(workflow('a', { on: ON_PULL, 'safe-outputs': outputs }));
    expect(newCommand(directory, 'a').leftOut).toEqual({
      'push-to-pull-request-branch': expect.stringContaining('do not protect'),
    });
  });
});
