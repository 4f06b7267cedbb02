import { z } from 'zod';
import { sameName } from '../text.js';
import type { Access } from './access.js';
import { writeCommit } from './commits.js';
import { ApiError, invalid } from './errors.js';
import { commitsBetween, isAncestor, mergeBase } from './git/history.js';
import { mergeTrees } from './git/merge.js';
import { closeItem, emitChange, isOpen, itemsOf, newItem, reopenItem } from './items.js';
import type { Branch, PullRequest, Repository } from './model.js';

export const pullDraft = z.object({
  title: z.string(),
  body: z.string().optional(),
  /** A branch, or `owner:branch`. */
  head: z.string(),
  /** Tells a fork from its parent where both have one owner. */
  head_repo: z.string().optional(),
  base: z.string(),
  draft: z.boolean().optional(),
});

type PullDraft = z.infer<typeof pullDraft>;

export function createPull(access: Access, draft: PullDraft): PullRequest {
  const { world, repo, by } = access;
  if (by.grant && !repo.actionsMayCreatePullRequests) {
    throw new ApiError(403, 'GitHub Actions is not permitted to create or approve pull requests.');
  }
  const base = branchOf(repo, 'base', draft.base);
  const head = headOf(repo, forkOf(access, draft), draft.head);
  checkBranches(repo, base, head);
  const pull = world.ids.create('PullRequest', {
    ...newItem(access, 'PullRequest', draft),
    draft: draft.draft ?? false,
    head,
    base,
    assignees: [],
    comments: [],
    requestedReviewers: [],
    requestedTeams: [],
    reviews: [],
    threads: [],
  });
  repo.items.set(pull.number, pull);
  tryMerge(access, pull);
  emitChange(access, pull, 'opened');
  return pull;
}

export function changeBase(access: Access, pull: PullRequest, name: string): void {
  if (name === pull.base.ref) return;
  if (!isOpen(pull)) refuse('Cannot change the base branch of a closed pull request.');
  const base = branchOf(access.repo, 'base', name);
  checkBranches(access.repo, base, pull.head);
  const changes = { base: { ref: { from: pull.base.ref }, sha: { from: pull.base.sha } } };
  pull.base = base;
  tryMerge(access, pull);
  emitChange(access, pull, 'edited', { changes });
}

export function reopenPull(access: Access, pull: PullRequest): void {
  if (isOpen(pull)) return;
  const { repo } = access;
  if (pull.mergedBy) refuse('state cannot be changed. The pull request has been merged.');
  const gone = [pull.head, pull.base].find(
    ({ ref, fork = repo }) => !fork.git.refs.has(`refs/heads/${ref}`),
  );
  if (gone) refuse(`state cannot be changed. The ${gone.ref} branch has been deleted.`);
  const base = branchOf(repo, 'base', pull.base.ref);
  const head = headOf(repo, pull.head.fork, pull.head.ref);
  checkBranches(repo, base, head);
  Object.assign(pull, { base, head });
  tryMerge(access, pull);
  reopenItem(access, pull);
}

export function setDraft(access: Access, pull: PullRequest, draft: boolean): void {
  if (!isOpen(pull)) refuse('The pull request is closed.');
  if (pull.draft === draft) return;
  pull.draft = draft;
  emitChange(access, pull, draft ? 'converted_to_draft' : 'ready_for_review');
}

/** Brings open pull requests up to date with a branch that moved, and closes them if it is gone. */
export function followBranch(pusher: Access, branch: string): void {
  const { git, parent } = pusher.repo;
  const sha = git.refs.get(`refs/heads/${branch}`);
  const pulls = [pusher.repo, parent ?? []].flat().flatMap((one) => itemsOf(one, 'PullRequest'));
  for (const pull of pulls.filter(isOpen)) {
    const access = { ...pusher, repo: pull.repo };
    const ends = [pull.head, pull.base];
    const end = ends.find(({ ref, fork = pull.repo }) => ref === branch && fork === pusher.repo);
    if (!end) continue;
    if (!sha) {
      closeItem(access, pull);
    } else if (end === pull.base && (pull.mergedBy ?? isAncestor(git, pull.head.sha, sha))) {
      pull.mergeSha = sha;
      pull.mergedBy = access.by.user;
      closeItem(access, pull);
    } else {
      const before = end.sha;
      end.sha = sha;
      tryMerge(access, pull);
      if (end === pull.head) emitChange(access, pull, 'synchronize', { before, after: sha });
    }
  }
}

function tryMerge(access: Access, pull: PullRequest): void {
  const { git } = access.repo;
  const { base, head, number } = pull;
  const tree = mergeTrees(git, base.sha, head.sha);
  const message = `Merge ${head.sha} into ${base.sha}`;
  pull.mergeSha = tree && writeCommit(access, { tree, parents: [base.sha, head.sha], message });
  git.refs.set(`refs/pull/${number}/head`, head.sha);
  if (pull.mergeSha) git.refs.set(`refs/pull/${number}/merge`, pull.mergeSha);
  else git.refs.delete(`refs/pull/${number}/merge`);
}

function forkOf({ world, repo }: Access, draft: PullDraft): Repository | undefined {
  const owner = /^(.+):/.exec(draft.head)?.[1] ?? repo.owner.login;
  const isMeant = ({ owner: { login }, name, fullName }: Repository): boolean =>
    sameName(login, owner) && [name, fullName].some((one) => sameName(one, draft.head_repo ?? one));
  if (isMeant(repo)) return undefined;
  return (
    world.repositories.find((one) => one.parent === repo && isMeant(one)) ??
    invalid({ resource: 'PullRequest', code: 'invalid', field: 'head' })
  );
}

function headOf(repo: Repository, fork: Repository | undefined, name: string): Branch {
  return { ...branchOf(fork ?? repo, 'head', name), fork };
}

function branchOf(repo: Repository, field: 'base' | 'head', name: string): Branch {
  const ref = name.replace(`${repo.owner.login}:`, '').replace(/^refs\/heads\//, '');
  const sha = repo.git.refs.get(`refs/heads/${ref}`);
  return sha ? { ref, sha } : invalid({ resource: 'PullRequest', code: 'invalid', field });
}

function checkBranches(repo: Repository, base: Branch, head: Branch): void {
  if (!mergeBase(repo.git, base.sha, head.sha)) {
    refuse(`The ${head.ref} branch has no history in common with ${base.ref}`);
  }
  if (commitsBetween(repo.git, base.sha, head.sha).length === 0) {
    refuse(`No commits between ${base.ref} and ${head.ref}`);
  }
  const isTaken = itemsOf(repo, 'PullRequest').some(
    (other) =>
      isOpen(other) &&
      other.head.fork === head.fork &&
      other.head.ref === head.ref &&
      other.base.ref === base.ref,
  );
  if (isTaken) refuse(`A pull request already exists for ${repo.owner.login}:${head.ref}.`);
}

function refuse(message: string): never {
  return invalid({ resource: 'PullRequest', code: 'custom', message });
}
