import { hasRole, type Access } from './access.js';
import { ApiError, invalid, unprocessable } from './errors.js';
import { emit } from './events.js';
import { checkText, emitForPull, newPost } from './items.js';
import { commentJson, issueJson } from './json/issues.js';
import { discussionCommentJson, discussionJson } from './json/posts.js';
import { reviewCommentJson, reviewJson } from './json/pulls.js';
import type { Json } from './json/values.js';
import {
  itemOf,
  type Comment,
  type Discussion,
  type DiscussionComment,
  type IssueComment,
  type IssueLike,
  type Item,
  type Reaction,
} from './model.js';

/** Only collaborators can post on a locked item, and a GITHUB_TOKEN is not one. */
export function isLockedOut({ repo, by }: Access, item: Item): boolean {
  return item.lock !== undefined && !hasRole(repo, by.user, 'write');
}

export function commentOnIssue(access: Access, issue: IssueLike, body: string): IssueComment {
  if (isLockedOut(access, issue)) {
    throw new ApiError(403, 'Unable to create comment because issue is locked.');
  }
  checkComment('IssueComment', body);
  const comment = access.world.ids.create('IssueComment', { ...newPost(access, body), issue });
  issue.comments.push(comment);
  emitCommentChange(access, comment, 'created');
  return comment;
}

export function commentOnDiscussion(
  access: Access,
  discussion: Discussion,
  body: string,
  replyTo?: DiscussionComment,
): DiscussionComment {
  if (isLockedOut(access, discussion)) throw new ApiError(403, 'The discussion is locked.');
  if (replyTo?.replyTo) unprocessable('Parent comment is already in a thread, cannot reply to it');
  if (replyTo && replyTo.discussion !== discussion) {
    unprocessable('Parent comment must belong to the same discussion');
  }
  checkComment('DiscussionComment', body);
  const fields = { ...newPost(access, body), discussion, replyTo };
  const comment = access.world.ids.create('DiscussionComment', fields);
  discussion.comments.push(comment);
  emitCommentChange(access, comment, 'created');
  return comment;
}

export function editComment(access: Access, comment: Comment, body: string): void {
  checkComment(comment.kind, body);
  const changes = { body: { from: comment.body } };
  comment.body = body;
  comment.updatedAt = access.world.clock.now();
  emitCommentChange(access, comment, 'edited', { changes });
}

export function deleteComment(access: Access, comment: IssueComment): void {
  const comments: Comment[] = itemOf(comment).comments;
  comments.splice(comments.indexOf(comment), 1);
  access.world.ids.forget(comment);
  emitCommentChange(access, comment, 'deleted');
}

export function emitCommentChange(
  access: Access,
  comment: Comment,
  action: string,
  details: Json = {},
): void {
  const payload = { action, ...details };
  itemOf(comment).updatedAt = access.world.clock.now();
  if (comment.kind === 'IssueComment') {
    const issue = issueJson(comment.issue);
    emit(access, 'issue_comment', { ...payload, issue, comment: commentJson(comment) });
  } else if (comment.kind === 'DiscussionComment') {
    emit(access, 'discussion_comment', {
      ...payload,
      discussion: discussionJson(comment.discussion),
      comment: discussionCommentJson(comment),
    });
  } else if (comment.kind === 'PullRequestReview') {
    if (comment.state === 'PENDING') return;
    // Webhooks spell the state in lower case, and REST in upper case.
    const review = { ...reviewJson(comment), state: comment.state.toLowerCase() };
    emitForPull(access, comment.pull, 'pull_request_review', { ...payload, review });
  } else if (comment.review.state !== 'PENDING') {
    emitForPull(access, comment.thread.pull, 'pull_request_review_comment', {
      ...payload,
      comment: reviewCommentJson(comment),
    });
  }
}

/** Reacting twice in the same way changes nothing. */
export function react(
  { world, by }: Access,
  subject: Item | Comment,
  content: string,
): { reaction: Reaction; isNew: boolean } {
  const old = subject.reactions.find((one) => one.user === by.user && one.content === content);
  if (old) return { reaction: old, isNew: false };
  const fields = { user: by.user, content, createdAt: world.clock.now() };
  const reaction = world.ids.create('Reaction', fields);
  subject.reactions.push(reaction);
  return { reaction, isNew: true };
}

export function checkComment(resource: string, body: string): void {
  if (body.trim() === '') {
    invalid({ resource, code: 'unprocessable', field: 'data', message: 'Body cannot be blank' });
  }
  checkText(resource, { body });
}
