import { AbortedError, UsageError } from '../support/errors.js';
import { GitError, type Clone } from './git.js';

export const PUBLISHING_SUBJECT = 'Publish workflows for end-to-end tests';

export interface Destination {
  branch: string;
  /** Its commit now. Absent if it does not exist. */
  head?: string;
}

/** The default branch, or one that is ours. */
export async function findDestination(
  clone: Clone,
  base: string,
  branch?: string,
): Promise<Destination> {
  const { name, defaultBranch } = clone.repository;
  if (branch === undefined) return { branch: defaultBranch, head: base };
  const head = await clone.fetch(`refs/heads/${branch}`);
  const message = head && (await clone.git(['show', '--no-patch', '--format=%B', head]));
  if (
    branch === defaultBranch ||
    (message !== undefined && !message.split('\n').includes(trailer(branch)))
  ) {
    throw new UsageError(
      `${name} has a branch ${branch} that gh-aw-e2e did not make, or that others have added to. Name a new branch.`,
    );
  }
  return { branch, head };
}

export interface Publication {
  /** The default branch's commit. */
  base: string;
  files: string[];
  /** Keeps the push from starting any workflow. */
  skipCi: boolean;
}

/** Makes the destination the base plus the clone's `files`, in one commit or none. Gives its head. */
export async function publish(
  clone: Clone,
  { branch, head }: Destination,
  publication: Publication,
): Promise<string> {
  const { base, files, skipCi } = publication;
  const { name, defaultBranch } = clone.repository;
  await clone.git(['read-tree', base]);
  await clone.git(['update-index', '--add', '--replace', '-z', '--stdin'], {
    input: files.map((file) => `${file}\0`).join(''),
  });
  const tree = await clone.git(['write-tree']);
  if (head && tree === (await clone.git(['rev-parse', `${head}^{tree}`]))) return head;
  await refuseToken(clone, tree, files);

  const message = [
    `${PUBLISHING_SUBJECT}${skipCi ? ' [skip ci]' : ''}`,
    ...(branch === defaultBranch ? [] : [trailer(branch)]),
  ];
  const commit = await clone.commit(tree, `${message.join('\n\n')}\n`, head ?? base);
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

async function refuseToken(clone: Clone, tree: string, files: string[]): Promise<void> {
  const leaks = (await clone.filesWithToken(tree)).filter((file) => files.includes(file));
  if (leaks.length === 0) return;
  throw new AbortedError(
    `Nothing was published, because the token is in ${leaks.join(', ')}. Remove it, or have git ignore the file.`,
  );
}

function trailer(branch: string): string {
  return `Gh-Aw-E2e-Branch: ${branch}`;
}
