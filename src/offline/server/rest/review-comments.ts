import { z } from 'zod';
import { locate, placeSchema } from '../../world/anchors.js';
import { invalid } from '../../world/errors.js';
import { isAncestor } from '../../world/git/history.js';
import { itemsOf } from '../../world/items.js';
import { reviewCommentJson } from '../../world/json/pulls.js';
import type { Json } from '../../world/json/values.js';
import type { PullRequest, ReviewComment } from '../../world/model.js';
import { commentsOf, createReview, isVisibleTo, type DraftComment } from '../../world/reviews.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { reactionRoutes, selectComments, text } from './comments.js';
import { authorizePull, pullAt } from './lookups.js';

export const placedComment = text.extend(placeSchema.shape);

const opening = placedComment.extend({
  commit_id: z.string(),
  subject_type: z.enum(['line', 'file']).optional(),
});

export const reviewCommentRoutes = [
  repositoryRoutes('pull-requests', {
    'GET /pulls/comments/:id': (req) => reviewCommentJson(reviewCommentAt(req)),
  }),
  reactionRoutes('pull-requests', '/pulls/comments/:id', reviewCommentAt),
  repositoryRoutes(authorizePull, {
    'GET /pulls/:number/comments': (req) =>
      selectComments(req, publishedIn(pullAt(req))).map(reviewCommentJson),
    'POST /pulls/:number/comments'(req) {
      const pull = pullAt(req);
      const { body, in_reply_to: id } = req.body(text.extend({ in_reply_to: z.int().optional() }));
      if (id === undefined) return publish(req, firstComment(pull, req.body(opening)));
      const parent = publishedIn(pull).find((one) => one.id === id);
      return publish(req, { body, thread: parent?.thread ?? refuse('in_reply_to', 'is invalid') });
    },
    'POST /pulls/:number/comments/:id/replies'(req) {
      const { thread } = req.byId(publishedIn(pullAt(req)));
      return publish(req, { body: req.body(text).body, thread });
    },
  }),
];

function reviewCommentAt(req: RepoRequest): ReviewComment {
  const comments = itemsOf(req.repo, 'PullRequest').flatMap(commentsIn);
  return req.byId(comments.filter(({ review }) => isVisibleTo(req.by.user, review)));
}

/** A comment on its own gets a review of its own, with an empty body. */
function publish(req: RepoRequest, draft: DraftComment): Json | undefined {
  const review = createReview(req, pullAt(req), { body: '', drafts: [draft], event: 'COMMENT' });
  return commentsOf(review).map(reviewCommentJson)[0];
}

function commentsIn({ threads }: PullRequest): ReviewComment[] {
  return threads.flatMap(({ comments }) => comments);
}

function publishedIn(pull: PullRequest): ReviewComment[] {
  return commentsIn(pull).filter(({ review }) => review.state !== 'PENDING');
}

function firstComment(pull: PullRequest, request: z.infer<typeof opening>): DraftComment {
  if (!isAncestor(pull.repo.git, request.commit_id, pull.head.sha)) {
    refuse('pull_request_review_thread.end_commit_oid', 'is not part of the pull request');
  }
  const anchor = locate(pull, request);
  if (typeof anchor === 'string') {
    refuse(`pull_request_review_thread.${anchor}`, 'could not be resolved');
  }
  return { body: request.body, anchor };
}

function refuse(field: string, message: string): never {
  return invalid({ resource: 'PullRequestReviewComment', code: 'custom', field, message });
}
