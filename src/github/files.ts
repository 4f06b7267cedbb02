import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import { ifFound } from './status.js';

export interface RemoteFile {
  /** The SHA of the git blob. */
  sha: string;
  url: string;
  /** Empty for a file over 1 MB. */
  bytes: Buffer;
}

/** Without `ref`, reads from the default branch. */
export async function getFile(
  github: GitHub,
  repository: string,
  path: string,
  ref?: string,
): Promise<RemoteFile | undefined> {
  const reply = await ifFound(github.rest.repos.getContent({ ...at(repository), path, ref }));
  const file = reply?.data;
  if (!file || Array.isArray(file) || file.type !== 'file') return undefined;
  return { sha: file.sha, url: file.html_url ?? '', bytes: Buffer.from(file.content, 'base64') };
}

/** Maps each branch that starts with `prefix` to its head commit. */
export async function branchesStartingWith(
  github: GitHub,
  repository: string,
  prefix: string,
): Promise<Map<string, string>> {
  const refs = await github.paginate(github.rest.git.listMatchingRefs, {
    ...at(repository),
    ref: `heads/${prefix}`,
  });
  return new Map(refs.map(({ ref, object }) => [ref.slice('refs/heads/'.length), object.sha]));
}

export async function branchHead(
  github: GitHub,
  repository: string,
  branch: string,
): Promise<string | undefined> {
  const reply = await ifFound(
    github.rest.git.getRef({ ...at(repository), ref: `heads/${branch}` }),
  );
  return reply?.data.object.sha;
}

/** `ref` is such as `tags/v1`. */
export async function hasRef(github: GitHub, repository: string, ref: string): Promise<boolean> {
  return Boolean(await ifFound(github.rest.git.getRef({ ...at(repository), ref })));
}

/** Does nothing if the ref does not exist. */
export async function deleteRef(github: GitHub, repository: string, ref: string): Promise<void> {
  if (!(await hasRef(github, repository, ref))) return;
  await github.rest.git.deleteRef({ ...at(repository), ref }).catch(async (error: unknown) => {
    // GitHub answers 422 for a protected ref, but also for a merged branch that it just deleted.
    if (await hasRef(github, repository, ref)) throw error;
  });
}

/** Returns the SHA of the new commit, which no branch points at yet. */
export async function commitFiles(
  github: GitHub,
  repository: string,
  commit: { parent: string; message: string; files: Record<string, string> },
): Promise<string> {
  const where = at(repository);
  const parent = await github.rest.git.getCommit({ ...where, commit_sha: commit.parent });
  const base = parent.data.tree.sha;
  const changes = Object.entries(commit.files).map(
    ([path, content]) => ({ path, content, mode: '100644', type: 'blob' }) as const,
  );
  const changed =
    changes[0] && (await github.rest.git.createTree({ ...where, base_tree: base, tree: changes }));
  const created = await github.rest.git.createCommit({
    ...where,
    message: commit.message,
    tree: changed?.data.sha ?? base,
    parents: [commit.parent],
  });
  return created.data.sha;
}
