import type { Access } from './access.js';
import { announceComment, isLockedOut, newComment } from './comments.js';
import { ApiError, unprocessable } from './errors.js';
import { changesSince, diffLines } from './git/diff.js';
import { announce, record } from './items.js';
import { userJson } from './json/accounts.js';
import type { PullRequest, Review, ReviewComment, ReviewThread, Side, User } from './model.js';
import { checkComment, checkText } from './text.js';

const STATES = {
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
  COMMENT: 'COMMENTED',
} as const;

export type Verdict = keyof typeof STATES;

/** Where a comment goes: by line, by position in the diff, or on the whole file. */
export interface Place {
  path: string;
  line?: number;
  side?: Side;
  start_line?: number;
  start_side?: Side;
  position?: number;
  subject_type?: 'line' | 'file';
}

type Anchor = Pick<ReviewThread, 'path' | 'line' | 'startLine' | 'side' | 'position' | 'diffHunk'>;

/** A comment that starts a thread, or one that joins it. */
export type Remark = { body: string } & ({ anchor: Anchor } | { thread: ReviewThread });

/** Finds a place on the diff, or says which part of it could not be found. */
export function locate(pull: PullRequest, place: Place): Anchor | 'path' | 'line' | 'start_line' {
  const { git } = pull.repo;
  const { path, side = 'RIGHT', start_side: startSide = side, start_line: startLine } = place;
  const change = changesSince(git, pull.base.sha, pull.head.sha).find((one) => one.path === path);
  if (!change) return 'path';
  if (place.subject_type === 'file') return { path, side, position: 1, diffHunk: '' };
  const lines = diffLines(git, change);
  const position =
    place.line === undefined
      ? (place.position ?? -1)
      : lines.findIndex((one) => one[side] === place.line);
  const found = lines[position];
  const foundSide = found?.[side] === undefined ? 'LEFT' : side;
  if (found?.[foundSide] === undefined) return 'line';
  const above = lines.slice(0, position).filter(({ hunk }) => hunk === found.hunk);
  if (startLine !== undefined && !above.some((one) => one[startSide] === startLine)) {
    return 'start_line';
  }
  const diffHunk = [...above, found].map(({ text }) => text).join('\n');
  return { path, line: found[foundSide], startLine, side: foundSide, position, diffHunk };
}

/** Without a verdict, the review stays pending. */
export function createReview(
  access: Access,
  pull: PullRequest,
  { body, remarks, verdict }: { body: string; remarks: Remark[]; verdict?: Verdict },
): Review {
  if (isLockedOut(access, pull)) refuseReview('lock prevents review');
  if (pull.reviews.some(({ state, author }) => state === 'PENDING' && author === access.by.user)) {
    refuseReview('User can only have one pending review per pull request');
  }
  checkText('PullRequestReview', { body });
  for (const remark of remarks) checkComment('PullRequestReviewComment', remark.body);
  if (verdict) checkVerdict(access, pull, verdict, body !== '' || remarks.length > 0);
  const review = access.world.ids.create<Review>({
    ...newComment(access, body),
    kind: 'PullRequestReview',
    pull,
    state: 'PENDING',
    commitSha: pull.head.sha,
  });
  pull.reviews.push(review);
  for (const remark of remarks) addRemark(access, review, remark);
  if (verdict) submitReview(access, review, verdict);
  return review;
}

export function submitReview(
  access: Access,
  review: Review,
  verdict: Verdict,
  body = review.body,
): void {
  const { pull } = review;
  const comments = commentsOf(review);
  if (review.state !== 'PENDING') refuseReview('Can not submit a review that is not pending');
  checkText('PullRequestReview', { body });
  checkVerdict(access, pull, verdict, body !== '' || comments.length > 0);
  review.body = body;
  review.state = STATES[verdict];
  review.submittedAt = access.world.clock.now();
  pull.requestedReviewers = pull.requestedReviewers.filter((user) => user !== review.author);
  announceComment(access, review, 'submitted');
  for (const comment of comments) announceComment(access, comment, 'created');
}

export function dismissReview(access: Access, review: Review, message: string): void {
  const state = review.state.toLowerCase();
  if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
    refuseReview(`Can not dismiss a ${state} pull request review`);
  }
  review.state = 'DISMISSED';
  const dismissed = { state, review_id: review.id, dismissal_message: message };
  record(access, review.pull, 'review_dismissed', { dismissed_review: dismissed });
  announceComment(access, review, 'dismissed');
}

export function commentsOf(review: Review): ReviewComment[] {
  return review.pull.threads
    .flatMap(({ comments }) => comments)
    .filter((one) => one.review === review);
}

/** A pending review and its comments are their author's secret. */
export function isVisibleTo(user: User, review: Review): boolean {
  return review.state !== 'PENDING' || review.author === user;
}

export function requestReviews(
  access: Access,
  pull: PullRequest,
  logins: string[],
  teams: string[],
): void {
  const { world, repo } = access;
  const refuse = (): never =>
    unprocessable(
      `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${repo.fullName} repository.`,
    );
  if (teams.length > 0) refuse();
  const users = logins.map((login) => world.accounts.findUser(login) ?? refuse());
  if (users.includes(pull.author)) {
    unprocessable('Review cannot be requested from pull request author.');
  }
  if (
    users.some((user) => !repo.collaborators.has(user) && user !== world.accounts.copilotReviewer)
  ) {
    refuse();
  }
  for (const user of users) {
    if (pull.requestedReviewers.includes(user)) continue;
    pull.requestedReviewers.push(user);
    const details = { requested_reviewer: userJson(world, user) };
    record(access, pull, 'review_requested', {
      ...details,
      review_requester: userJson(world, access.by.user),
    });
    announce(access, pull, 'review_requested', details);
  }
}

function addRemark(access: Access, review: Review, remark: Remark): void {
  const { ids } = access.world;
  const { repo, pull } = review;
  const thread =
    'thread' in remark
      ? remark.thread
      : ids.create<ReviewThread>({
          kind: 'PullRequestReviewThread',
          repo,
          pull,
          comments: [],
          ...remark.anchor,
        });
  if (!pull.threads.includes(thread)) pull.threads.push(thread);
  const fields = { ...newComment(access, remark.body), thread, review };
  thread.comments.push(ids.create<ReviewComment>({ kind: 'PullRequestReviewComment', ...fields }));
}

function checkVerdict(
  { repo, by }: Access,
  pull: PullRequest,
  verdict: Verdict,
  saysSomething: boolean,
): void {
  if (verdict !== 'COMMENT' && pull.author === by.user) {
    const deed = verdict === 'APPROVE' ? 'approve' : 'request changes on';
    refuseReview(`Review Can not ${deed} your own pull request`);
  }
  if (verdict === 'APPROVE' && by.grant && !repo.actionsMayCreatePullRequests) {
    refuseReview('GitHub Actions is not permitted to approve pull requests.');
  }
  if (verdict !== 'APPROVE' && !saysSomething) refuseReview('Review body cannot be blank');
}

export function refuseReview(reason: string): never {
  throw new ApiError(422, 'Unprocessable Entity', { errors: [reason] });
}
