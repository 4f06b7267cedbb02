import { changesSince } from '../git/diff.js';
import { commitsBetween } from '../git/history.js';
import type { Branch, PullRequest, Review, ReviewComment } from '../model.js';
import { repositoryJson, teamJson, userJson } from './accounts.js';
import { conversationJson } from './issues.js';
import { postJson, reactionsJson } from './posts.js';
import { timestamp, type Json } from './values.js';

/** As lists show it: with nothing on whether it is merged or can be. */
export function pullSummaryJson(pull: PullRequest): Json {
  const { repo, number } = pull;
  const { comments, ...conversation } = conversationJson(pull);
  const endJson = ({ ref, sha, fork = repo }: Branch): Json => ({
    label: `${fork.owner.login}:${ref}`,
    ref,
    sha,
    user: userJson(fork.owner),
    repo: repositoryJson(fork),
  });
  return {
    ...conversation,
    url: `${repo.apiUrl}/pulls/${number}`,
    issue_url: `${repo.apiUrl}/issues/${number}`,
    draft: pull.draft,
    head: endJson(pull.head),
    base: endJson(pull.base),
    merged_at: timestamp(pull.mergedBy && pull.closedAt),
    merge_commit_sha: pull.mergeSha ?? null,
    requested_reviewers: pull.requestedReviewers.map(userJson),
    requested_teams: pull.requestedTeams.map((team) => teamJson(repo.owner, team)),
    auto_merge: null,
  };
}

export function pullJson(pull: PullRequest): Json {
  const { repo, base, head, mergedBy, mergeSha } = pull;
  return {
    ...pullSummaryJson(pull),
    merged: mergedBy !== undefined,
    merged_by: mergedBy ? userJson(mergedBy) : null,
    mergeable: mergedBy ? null : mergeSha !== undefined,
    mergeable_state: mergedBy ? 'unknown' : mergeSha ? 'clean' : 'dirty',
    maintainer_can_modify: false,
    comments: pull.comments.length,
    review_comments: pull.threads.flatMap(({ comments }) => comments).length,
    commits: commitsBetween(repo.git, base.sha, head.sha).length,
    changed_files: changesSince(repo.git, base.sha, head.sha).length,
  };
}

export function reviewJson(review: Review): Json {
  return {
    ...postJson(review),
    pull_request_url: `${review.repo.apiUrl}/pulls/${review.pull.number}`,
    state: review.state,
    commit_id: review.commitSha,
    submitted_at: timestamp(review.submittedAt) ?? undefined,
  };
}

export function reviewCommentJson(comment: ReviewComment): Json {
  const { thread, review } = comment;
  const { line, startLine, side, position } = thread;
  const url = `${comment.repo.apiUrl}/pulls/comments/${comment.id}`;
  const [first] = thread.comments;
  return {
    ...postJson(comment),
    pull_request_url: `${comment.repo.apiUrl}/pulls/${thread.pull.number}`,
    url,
    pull_request_review_id: review.id,
    in_reply_to_id: first === comment ? undefined : first?.id,
    commit_id: thread.pull.head.sha,
    original_commit_id: review.commitSha,
    path: thread.path,
    diff_hunk: thread.diffHunk,
    subject_type: line === undefined ? 'file' : 'line',
    position,
    original_position: position,
    line,
    original_line: line,
    side,
    start_line: startLine ?? null,
    start_side: startLine === undefined ? null : side,
    reactions: reactionsJson(url, comment.reactions),
  };
}
