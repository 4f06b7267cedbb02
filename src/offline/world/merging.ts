import { z } from 'zod';
import { authorize, type Access } from './access.js';
import { signatureOf, writeCommit } from './commits.js';
import { ApiError, unprocessable } from './errors.js';
import { commitsBetween, isAncestor } from './git/history.js';
import { mergeTrees } from './git/merge.js';
import { closeItem, findItem, isOpen } from './items.js';
import type { PullRequest } from './model.js';
import { refusalOf, updateRef } from './refs.js';

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;

export const mergeRequest = z.object({
  merge_method: z.enum(['merge', 'squash', 'rebase']).default('merge'),
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
  sha: z.string().optional(),
});

type MergeRequest = z.infer<typeof mergeRequest>;

export function mergePull(access: Access, pull: PullRequest, request: MergeRequest): string {
  const { repo, by } = access;
  if (!isOpen(pull) || !pull.mergeSha) throw new ApiError(405, 'Pull Request is not mergeable');
  if (pull.draft) throw new ApiError(405, 'Pull Request is still a draft');
  if ((request.sha ?? pull.head.sha) !== pull.head.sha) {
    throw new ApiError(409, 'Head branch was modified. Review and try the merge again.');
  }
  const sha =
    request.merge_method === 'rebase'
      ? rebase(access, pull)
      : combine(access, pull, repo.git.commit(pull.mergeSha).tree, request);
  const ref = `refs/heads/${pull.base.ref}`;
  const refusal = refusalOf(access, ref, sha);
  if (refusal) throw refusal.api;
  pull.mergedBy = by.user;
  updateRef(access, ref, sha);
  if (pull.base.ref === repo.defaultBranch) closeFixedIssues(access, pull);
  return sha;
}

export function updateBranch(access: Access, pull: PullRequest, expectedHead?: string): void {
  const { git } = access.repo;
  const { base, head } = pull;
  const toHead = { ...access, repo: head.fork ?? access.repo };
  authorize(toHead, 'contents', 'write');
  if ((expectedHead ?? head.sha) !== head.sha) {
    unprocessable("expected head sha didn't match current head ref.");
  }
  if (!isOpen(pull)) unprocessable('Cannot update the branch of a closed pull request.');
  if (isAncestor(git, base.sha, head.sha)) {
    unprocessable('There are no new commits on the base branch.');
  }
  const tree =
    mergeTrees(git, head.sha, base.sha) ?? unprocessable('merge conflict between base and head');
  const message = `Merge branch '${base.ref}' into ${head.ref}`;
  const sha = writeCommit(access, { tree, parents: [head.sha, base.sha], message });
  updateRef(toHead, `refs/heads/${head.ref}`, sha);
}

function combine(access: Access, pull: PullRequest, tree: string, request: MergeRequest): string {
  const { base, head, number } = pull;
  const isSquash = request.merge_method === 'squash';
  const {
    commit_title: title = isSquash
      ? `${pull.title} (#${number})`
      : `Merge pull request #${number} from ${access.repo.owner.login}/${head.ref}`,
    commit_message: message = isSquash ? '' : pull.title,
  } = request;
  const parents = isSquash ? [base.sha] : [base.sha, head.sha];
  return writeCommit(access, { tree, parents, message: `${title}\n\n${message}`.trim() });
}

function rebase(access: Access, { base, head }: PullRequest): string {
  const { git } = access.repo;
  return commitsBetween(git, base.sha, head.sha)
    .filter(({ parents }) => parents.length === 1)
    .reduce((tip, commit) => {
      const tree = mergeTrees(git, tip, commit.sha, commit.parents[0]);
      if (!tree) throw new ApiError(405, "This branch can't be rebased");
      return git.writeCommit({ ...commit, tree, parents: [tip], committer: signatureOf(access) });
    }, base.sha);
}

function closeFixedIssues(access: Access, pull: PullRequest): void {
  for (const [, number] of pull.body.matchAll(CLOSING_KEYWORD)) {
    const issue = findItem(access.repo, Number(number), 'Issue');
    if (issue && isOpen(issue)) closeItem(access, issue, 'completed');
  }
}
