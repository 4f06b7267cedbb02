import { expect, it } from 'vitest';
import { matchesPath } from '../../../src/offline/gh-aw/patterns.js';
import { patchFor } from '../../../src/plan/starter-samples.js';

it.each([
  ['src/**/*.cs', 'src/a/b/c.cs', true],
  ['src/**/*.cs', 'src/c.cs', false],
  ['src/**', 'src/.hidden/c', true],
  ['*.md', 'docs/a.md', false],
  ['*.{md,txt}', 'a.md', false],
])('%s matches %s: %s', (glob, path, matches) => {
  expect(matchesPath(path, [glob])).toBe(matches);
});

it.each(['src/**/*.cs', '**/*.txt', 'docs/**'])(
  'allows the file that `new` picks for %s',
  (glob) => {
    const patch = patchFor({ 'allowed-files': [glob] }, 'sample', () => undefined, 'blocked');
    expect(matchesPath(/^\+\+\+ b\/(.+)$/m.exec(patch)![1]!, [glob])).toBe(true);
  },
);
