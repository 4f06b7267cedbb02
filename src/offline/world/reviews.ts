import type { Access } from './access.js';
import type { Anchor } from './anchors.js';
import { checkComment, emitCommentChange, isLockedOut } from './comments.js';
import { ApiError, unprocessable } from './errors.js';
import { checkText, emitChange, newPost } from './items.js';
import { userJson } from './json/accounts.js';
import type { PullRequest, Review, ReviewComment, ReviewThread, User } from './model.js';

const STATES = {
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
  COMMENT: 'COMMENTED',
} as const;

export type ReviewEvent = keyof typeof STATES;

/** A comment that starts a thread, or one that joins it. */
export type DraftComment = { body: string } & ({ anchor: Anchor } | { thread: ReviewThread });

/** Without an `event`, the review stays pending. */
export function createReview(
  access: Access,
  pull: PullRequest,
  { body, drafts, event }: { body: string; drafts: DraftComment[]; event?: ReviewEvent },
): Review {
  if (isLockedOut(access, pull)) refuseReview('lock prevents review');
  if (pull.reviews.some(({ state, author }) => state === 'PENDING' && author === access.by.user)) {
    refuseReview('User can only have one pending review per pull request');
  }
  checkText('PullRequestReview', { body });
  for (const draft of drafts) checkComment('PullRequestReviewComment', draft.body);
  if (event) checkEvent(access, pull, event, body !== '' || drafts.length > 0);
  const review = access.world.ids.create('PullRequestReview', {
    ...newPost(access, body),
    pull,
    state: 'PENDING',
    commitSha: pull.head.sha,
  });
  pull.reviews.push(review);
  for (const draft of drafts) addComment(access, review, draft);
  if (event) submitReview(access, review, event);
  return review;
}

function submitReview(access: Access, review: Review, event: ReviewEvent): void {
  const { pull } = review;
  review.state = STATES[event];
  review.submittedAt = access.world.clock.now();
  pull.requestedReviewers = pull.requestedReviewers.filter((user) => user !== review.author);
  emitCommentChange(access, review, 'submitted');
  for (const comment of commentsOf(review)) emitCommentChange(access, comment, 'created');
}

export function dismissReview(access: Access, review: Review): void {
  const state = review.state.toLowerCase();
  if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
    refuseReview(`Can not dismiss a ${state} pull request review`);
  }
  review.state = 'DISMISSED';
  emitCommentChange(access, review, 'dismissed');
}

export function commentsOf(review: Review): ReviewComment[] {
  return review.pull.threads
    .flatMap(({ comments }) => comments)
    .filter((one) => one.review === review);
}

/** Only its author can see a pending review and its comments. */
export function isVisibleTo(user: User, review: Review): boolean {
  return review.state !== 'PENDING' || review.author === user;
}

function addComment(access: Access, review: Review, draft: DraftComment): void {
  const { ids } = access.world;
  const { repo, pull } = review;
  const thread =
    'thread' in draft
      ? draft.thread
      : ids.create('PullRequestReviewThread', { repo, pull, comments: [], ...draft.anchor });
  if (!pull.threads.includes(thread)) pull.threads.push(thread);
  const fields = { ...newPost(access, draft.body), thread, review };
  thread.comments.push(ids.create('PullRequestReviewComment', fields));
}

function checkEvent(
  { repo, by }: Access,
  pull: PullRequest,
  event: ReviewEvent,
  hasText: boolean,
): void {
  if (event !== 'COMMENT' && pull.author === by.user) {
    const action = event === 'APPROVE' ? 'approve' : 'request changes on';
    refuseReview(`Review Can not ${action} your own pull request`);
  }
  if (event === 'APPROVE' && by.grant && !repo.actionsMayCreatePullRequests) {
    refuseReview('GitHub Actions is not permitted to approve pull requests.');
  }
  if (event !== 'APPROVE' && !hasText) refuseReview('Review body cannot be blank');
}

export function refuseReview(reason: string): never {
  throw new ApiError(422, 'Unprocessable Entity', { errors: [reason] });
}

export function requestReviews(
  access: Access,
  pull: PullRequest,
  logins: string[],
  slugs: string[],
): void {
  const { world, repo } = access;
  const refuse = (): never =>
    unprocessable(
      `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${repo.fullName} repository.`,
    );
  const teams = slugs.map(
    (slug) => repo.owner.teams.find((team) => team.slug === slug) ?? refuse(),
  );
  const users = logins.map((login) => world.accounts.findUser(login) ?? refuse());
  if (users.includes(pull.author)) {
    unprocessable('Review cannot be requested from pull request author.');
  }
  const mayReview = (user: User): boolean =>
    repo.collaborators.has(user) || user === world.accounts.copilotReviewer;
  if (!users.every(mayReview)) refuse();
  pull.requestedTeams = [...new Set([...pull.requestedTeams, ...teams])];
  for (const user of users) {
    if (pull.requestedReviewers.includes(user)) continue;
    pull.requestedReviewers.push(user);
    emitChange(access, pull, 'review_requested', { requested_reviewer: userJson(user) });
  }
}
