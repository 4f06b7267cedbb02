import { WORKFLOWS_FOLDER } from '../paths.js';
import type { Access } from './access.js';
import { ApiError } from './errors.js';
import { defaultOrigin, emit } from './events.js';
import { changesBetween, changesSince, sameEntry } from './git/diff.js';
import { isRefName, NO_SHA, type Commit } from './git/formats.js';
import { commitsBetween, isAncestor } from './git/history.js';
import { headCommitJson } from './json/git.js';
import type { Json } from './json/values.js';
import { followBranch } from './pulls.js';

/** Why a ref may not be set to `sha` or deleted: `git` for a push, and `api` for REST. */
export function refusalOf(
  access: Access,
  ref: string,
  sha: string | undefined,
): { git: string; api: ApiError } | undefined {
  const { git, defaultBranch } = access.repo;
  const refuse = (toGit: string, toApi: string) => ({ git: toGit, api: new ApiError(422, toApi) });
  if (!isRefName(ref)) return refuse('funny refname', `${ref} is not a valid ref name.`);
  if (ref.startsWith('refs/pull/')) {
    return refuse('deny updating a hidden ref', `${ref} is read-only.`);
  }
  if (sha === undefined) {
    if (ref !== `refs/heads/${defaultBranch}`) return undefined;
    return refuse(
      `refusing to delete the current branch: ${ref}`,
      'Cannot delete the default branch',
    );
  }
  if (!git.objects.has(sha)) return refuse('missing necessary objects', 'Object does not exist');
  const nested = [...git.refs.keys()].some(
    (other) => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`),
  );
  if (nested || (ref.startsWith('refs/heads/') && git.resolve(sha) !== sha)) {
    return refuse('failed to update ref', 'Reference update failed');
  }
  const workflow = access.by.grant && changedWorkflow(access, ref, sha);
  if (!workflow) return undefined;
  return {
    git: `refusing to allow a GitHub App to create or update workflow \`${workflow}\` without \`workflows\` permission`,
    api: new ApiError(403, 'Resource not accessible by integration'),
  };
}

/** Sets or deletes a ref, updates the pull requests that use it, and fires the events. */
export function updateRef(access: Access, ref: string, sha: string | undefined): void {
  const refusal = refusalOf(access, ref, sha);
  if (refusal) throw refusal.api;
  const { git } = access.repo;
  const previous = git.refs.get(ref);
  if (previous === sha) return;
  if (sha) git.refs.set(ref, sha);
  else git.refs.delete(ref);

  const [, namespace, name] = /^refs\/(heads|tags)\/(.*)/.exec(ref) ?? [];
  if (!name) return;
  const payload = { ref: name, ref_type: namespace === 'heads' ? 'branch' : 'tag' };
  const [before, after] = [previous && git.resolve(previous), sha && git.resolve(sha)];
  if (!sha) emit(access, 'delete', payload);
  if (after && !previous) emit(access, 'create', payload, { ref, sha: after });
  if (after) emitPush(access, ref, before, after);
  if (namespace === 'heads') followBranch(access, name);
}

function emitPush(access: Access, ref: string, before: string | undefined, after: string): void {
  const { repo, by } = access;
  const { git } = repo;
  const base = before ?? defaultOrigin(repo).sha;
  const changes = before ? changesBetween(git, before, after) : changesSince(git, base, after);
  const commitJson = (commit: Commit): Json => ({
    ...headCommitJson(commit),
    url: `${repo.htmlUrl}/commit/${commit.sha}`,
  });
  const payload = {
    ref,
    before: before ?? NO_SHA,
    after,
    created: !before,
    deleted: false,
    forced: before !== undefined && !isAncestor(git, before, after),
    commits: commitsBetween(git, base, after).map(commitJson),
    head_commit: commitJson(git.commit(after)),
    pusher: { name: by.user.login },
  };
  emit(access, 'push', payload, { ref, sha: after, changedPaths: changes.map(({ path }) => path) });
}

/** A workflow file that is new to both the ref and the default branch. */
function changedWorkflow({ repo }: Access, ref: string, sha: string): string | undefined {
  const { git, defaultBranch } = repo;
  const commit = git.resolve(sha);
  if (!commit) return undefined;
  return changesSince(git, git.resolve(ref) ?? defaultOrigin(repo).sha, commit).find(
    ({ path, after }) =>
      path.startsWith(`${WORKFLOWS_FOLDER}/`) &&
      /\.ya?ml$/.test(path) &&
      !sameEntry(after, git.entry(defaultBranch, path)),
  )?.path;
}
