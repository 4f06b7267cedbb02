import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { mergeTrees } from '../../../src/offline/world/git/merge.js';
import { GitRepository } from '../../../src/offline/world/git/repository.js';

const LINE_COUNT = 8;

it('merges two edits of a file unless they touch', () => {
  const directory = mkdtempSync(join(tmpdir(), 'gh-aw-e2e-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const git = new GitRepository(directory, 'main');
  const treeWith = (replacements: Record<number, string>) => {
    const lines = Array.from(
      { length: LINE_COUNT },
      (_, index) => replacements[index] ?? `${index}\n`,
    );
    return git.writeTree(undefined, new Map([['a/b.txt', git.writeFile(lines.join(''))]]));
  };
  const author = { name: 'e2e-user', email: '', time: 0 };
  const commit = (tree: string, ...parents: string[]) =>
    git.writeCommit({ tree, parents, author, committer: author, message: 'Edit' });
  const base = commit(treeWith({}));

  const edit = (word: string) =>
    fc.record({
      line: fc.nat(LINE_COUNT - 1),
      text: fc.integer({ min: 1, max: 3 }).map((count) => `${word}\n`.repeat(count)),
    });
  fc.assert(
    fc.property(edit('ours'), edit('theirs'), (ours, theirs) => {
      const [one, other] = [{ [ours.line]: ours.text }, { [theirs.line]: theirs.text }];
      const merged = mergeTrees(git, commit(treeWith(one), base), commit(treeWith(other), base));
      expect(merged).toBe(
        Math.abs(ours.line - theirs.line) > 1 ? treeWith({ ...one, ...other }) : undefined,
      );
    }),
    { seed: 1 },
  );
});
