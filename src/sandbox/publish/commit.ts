import { AbortedError, UsageError } from '../../util/errors.js';
import { GitError, type Clone } from '../git/clone.js';
import { branchTrailer, type Workspace } from './workspace.js';

/** Later runs know by it which files of a separate sandbox are theirs to replace and delete. */
export const PUBLISHING_SUBJECT = 'Publish workflows for end-to-end tests';
const SELF_HOSTED_SUBJECT = `${PUBLISHING_SUBJECT} of this repository`;
export const SKIP_CI = ' [skip ci]';

export interface Publication {
  files: string[];
  /** The workflow files among them that the default branch does not have yet. */
  added: string[];
  /** Keeps the push from starting any workflow. */
  skipCi: boolean;
}

/** Makes the destination the default branch plus the clone's `files`. Returns its commit. */
export async function publish(workspace: Workspace, publication: Publication): Promise<string> {
  const { clone, base, destination } = workspace;
  const { defaultBranch } = clone.repository;
  const { added } = publication;
  let { commit } = base;
  if (destination.branch !== defaultBranch && added.length > 0) {
    // GitHub runs a workflow from another branch only if the default branch has its file too.
    const onDefault = {
      ...workspace,
      destination: { branch: defaultBranch, head: commit },
      outdated: [],
    };
    commit = await commitAndPush(onDefault, commit, { ...publication, files: added });
  }
  return commitAndPush(workspace, commit, publication);
}

/** Makes no commit if nothing would change. */
async function commitAndPush(
  workspace: Workspace,
  base: string,
  { files, skipCi }: Publication,
): Promise<string> {
  const { clone, outdated } = workspace;
  const { branch, head } = workspace.destination;
  const { name, defaultBranch } = clone.repository;
  const update = (options: string[], paths: string[]): Promise<string> =>
    clone.git(['update-index', ...options, '-z', '--stdin'], {
      input: paths.map((path) => `${path}\0`).join(''),
    });
  await clone.git(['read-tree', base]);
  if (outdated.length > 0) await update(['--force-remove'], outdated);
  await update(['--add', '--replace'], files);
  const tree = await clone.git(['write-tree']);
  if (head && tree === (await clone.git(['rev-parse', `${head}^{tree}`]))) return head;
  if (branch === defaultBranch) await refuseReplacing(workspace, base, tree);
  await refuseToken(clone, tree, files);

  const message = [
    subjectOf(workspace, skipCi),
    ...(branch === defaultBranch ? [] : [branchTrailer(branch)]),
  ];
  const commit = clone.commit(tree, `${message.join('\n\n')}\n`, head ?? base);
  try {
    await clone.push(`refs/heads/${branch}`, { from: head, to: commit });
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new AbortedError(
      `Could not publish to ${branch} in ${name}. The token needs write access to contents and workflows, and the branch must accept its pushes.\n${error.message}`,
    );
  }
  return commit;
}

export function subjectOf({ selfHosted }: Workspace, skipCi: boolean): string {
  return `${selfHosted ? SELF_HOSTED_SUBJECT : PUBLISHING_SUBJECT}${skipCi ? SKIP_CI : ''}`;
}

async function refuseReplacing(
  { clone, replaceable, selfHosted }: Workspace,
  base: string,
  tree: string,
): Promise<void> {
  if (!replaceable) return;
  const allButAdded = ['diff-tree', '-r', '--name-only', '--no-renames', '--diff-filter=a', '-z'];
  const changed = (await clone.git([...allButAdded, base, tree])).split('\0').slice(0, -1);
  const file = changed.find((one) => !replaceable.has(one));
  if (file === undefined) return;
  const { name } = clone.repository;
  throw selfHosted
    ? new UsageError(
        `Nothing was published, because this checkout is a copy of ${name} and would replace its ${file}. Run from a clone whose origin is ${name}, publish to a branch (--branch), or name a separate sandbox (--repository).`,
      )
    : notOurs(name, file);
}

export function notOurs(sandbox: string, file: string): UsageError {
  return new UsageError(
    `Nothing was published, because ${sandbox} has a ${file} that gh-aw-e2e did not put there, so it may be the project that this checkout came from. If it is, run from a clone whose origin it is. If it is only a sandbox, delete the file there, or make a new one: gh-aw-e2e setup --create --repository owner/repo`,
  );
}

async function refuseToken(clone: Clone, tree: string, files: string[]): Promise<void> {
  const leaks = (await clone.filesWithToken(tree)).filter((file) => files.includes(file));
  if (leaks.length === 0) return;
  throw new AbortedError(
    `Nothing was published, because the token is in ${leaks.join(', ')}. Remove it, or stop tracking the file.`,
  );
}

/** Rewrites files on a branch, or removes those that get no text. `textOf` is given `COMMIT:FILE`. */
export async function pushEdit(
  clone: Clone,
  ref: string,
  message: string,
  files: string[],
  textOf: (object: string) => Promise<string | undefined> | string | undefined,
): Promise<void> {
  if (files.length === 0) return;
  const from = await clone.fetch(ref);
  if (!from) throw new GitError(`${clone.repository.cloneUrl} has no ${ref}.`);
  await clone.git(['read-tree', from]);
  for (const file of files) {
    const input = await textOf(`${from}:${file}`);
    const blob =
      input !== undefined && (await clone.git(['hash-object', '-w', '--stdin'], { input }));
    const change = blob ? ['--add', '--cacheinfo', '100644', blob] : ['--force-remove', '--'];
    await clone.git(['update-index', ...change, file]);
  }
  const tree = await clone.git(['write-tree']);
  if (tree === (await clone.git(['rev-parse', `${from}^{tree}`]))) return;
  await clone.push(ref, { from, to: clone.commit(tree, `${message}\n`, from) });
}
