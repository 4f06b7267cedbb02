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

it('makes the tree that a patch describes, and refuses one that does not apply', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'patch-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const git = new GitRepository(directory, 'main');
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
