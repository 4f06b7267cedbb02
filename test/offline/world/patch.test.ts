import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { applyPatch } from '../../../src/offline/world/git/patch.js';
import { GitRepository } from '../../../src/offline/world/git/repository.js';
import { systemClock } from '../../../src/util/clock.js';

const machine = { clock: systemClock, env: { PATH: process.env.PATH ?? '' } };

const PATCH = `diff --git a/a/b b/a/b
old mode 100644
new mode 100755
--- a/a/b
+++ b/a/b
@@ -1 +1 @@
-one
+two
diff --git "a/\\303\\251 x" b/deep/er/moved
similarity index 100%
rename from "\\303\\251 x"
rename to deep/er/moved
diff --git a/folder/only b/folder/only
deleted file mode 100644
--- a/folder/only
+++ /dev/null
@@ -1 +0,0 @@
-one
diff --git a/folder b/folder
new file mode 100644
--- /dev/null
+++ b/folder
@@ -0,0 +1 @@
+two
`;

function repository() {
  const directory = mkdtempSync(join(tmpdir(), 'patch-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return new GitRepository(directory, 'main');
}

it('makes the tree that a patch describes, and refuses one that does not apply', async () => {
  const git = repository();
  const [one, two] = [git.writeFile('one\n'), git.writeFile('two\n')];
  const treeOf = (files: Record<string, typeof one>) =>
    git.writeTree(undefined, new Map(Object.entries(files)));
  // Around the folder `a`, git's order is not the alphabet's.
  const untouched = { 'a.txt': one, 'a-b': one, a0: one };
  const before = treeOf({ ...untouched, 'a/b': one, 'é x': one, 'folder/only': one });

  const after = await applyPatch(git, before, PATCH, machine);

  const executable = { ...two, mode: '100755' };
  expect(after).toBe(
    treeOf({ ...untouched, 'a/b': executable, 'deep/er/moved': one, folder: two }),
  );
  await expect(applyPatch(git, after, PATCH, machine)).rejects.toThrow('patch does not apply');
});

const adding = (path: string, hunk = '@@ -0,0 +1,2 @@\n+é\n++\n') =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n${hunk}`;

it.each([
  ['two new files', adding('a/c') + adding('d/e/f', '@@ -0,0 +1 @@\n+\n'), true],
  ['carriage returns', adding('c', '@@ -0,0 +1 @@\n+one\r\n'), true],
  ['more lines than its header counts', adding('c', '@@ -0,0 +1 @@\n+one\n+two\n'), true],
  ['fewer lines than its header counts', adding('c', '@@ -0,0 +1,3 @@\n+one\n'), false],
  ['a file that exists', adding('a/b'), false],
  ['a file in the place of a folder', adding('a'), false],
  ['a file under a file', adding('a/b/c'), false],
  ['a file in .git', adding('.git./config'), false],
  ['a path that leaves the repository', adding('../c'), false],
])('treats a patch with %s as git does', async (_, diff, applies) => {
  const git = repository();
  const before = git.writeTree(undefined, new Map([['a/b', git.writeFile('one\n')]]));
  const apply = (subject: string) =>
    applyPatch(git, before, `Subject: ${subject}\n\n---\n${diff}`, machine).catch(() => undefined);

  // What might be a hunk before the first file makes git itself read the patch.
  const byGit = await apply('@@');

  expect(byGit !== undefined).toBe(applies);
  expect(await apply('Add')).toBe(byGit);
});
