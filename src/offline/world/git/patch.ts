import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ExecRequest } from '../../../util/exec.js';
import { isTreePath, TREE_MODE } from './formats.js';
import { runGit } from './program.js';
import type { GitRepository } from './repository.js';

const NEW_FILE =
  /^diff --git a\/([\w./-]+) b\/\1\nnew file mode 100644\n(?:index [\da-f]+\.\.[\da-f]+\n)?--- \/dev\/null\n\+\+\+ b\/\1\n@@ -0,0 \+1(?:,(\d+))? @@\n((?:\+.*\n)+)$/;

/** Returns the tree that `git apply` makes of another. */
export async function applyPatch(
  git: GitRepository,
  tree: string | undefined,
  patch: string,
  machine: Pick<ExecRequest, 'clock' | 'env'>,
): Promise<string> {
  const added = withNewFiles(git, tree, patch);
  if (added) return added;

  const variables = { GIT_INDEX_FILE: join(git.directory, `index-${randomUUID()}`) };
  const run = async (args: string[], input?: string): Promise<string> => {
    const { output, failure } = await runGit(git, { ...machine, args, input, variables });
    if (failure) throw new Error(`git ${args[0] ?? ''} failed: ${failure}`);
    return output.toString().trim();
  };
  try {
    if (tree) await run(['read-tree', tree]);
    await run(['apply', '--cached', '--whitespace=nowarn'], patch);
    return await run(['write-tree']);
  } finally {
    rmSync(variables.GIT_INDEX_FILE, { force: true });
  }
}

/** Most samples only add text files, which takes no process. Git decides on any other patch. */
function withNewFiles(git: GitRepository, base: string | undefined, patch: string) {
  const start = patch.search(/^diff --git /m);
  if (start < 0 || patch.slice(0, start).includes('@@')) return undefined;
  let tree = base;
  for (const section of patch.slice(start).split(/^(?=diff --git )/m)) {
    const [, path, count = '1', hunk = ''] = NEW_FILE.exec(section) ?? [];
    if (!path || !isTreePath(path) || !isFree(git, tree, path.split('/'))) return undefined;
    if (hunk.split('\n').length - 1 !== Number(count)) return undefined;
    tree = git.writeTree(tree, new Map([[path, git.writeFile(hunk.replace(/^\+/gm, ''))]]));
  }
  return tree;
}

function isFree(git: GitRepository, tree: string | undefined, path: string[]): boolean {
  const [name = '', ...rest] = path;
  const entry = git.tree(tree).get(name);
  return !entry || (entry.mode === TREE_MODE && rest.length > 0 && isFree(git, entry.sha, rest));
}
