import type { GitHub } from './client.js';
import { fromRestComment, type Comment } from './comments.js';
import { REPOSITORY, selectAll } from './graphql.js';
import type { ItemRef } from './items.js';
import { at } from './repository-name.js';

export interface Review extends Comment {
  author: string;
  state: string;
}

export interface ReviewComment extends Comment {
  path: string;
  line?: number;
  startLine?: number;
  side?: string;
  inReplyTo?: number;
}

export interface ReviewThread {
  id: string;
  isResolved: boolean;
}

export async function listReviews(github: GitHub, pull: ItemRef): Promise<Review[]> {
  const reviews = await github.paginate(github.rest.pulls.listReviews, pageOf(pull));
  return reviews.map((review) => ({
    ...fromRestComment(review),
    author: review.user?.login ?? '',
    state: review.state,
  }));
}

export async function listReviewComments(github: GitHub, pull: ItemRef): Promise<ReviewComment[]> {
  const comments = await github.paginate(github.rest.pulls.listReviewComments, pageOf(pull));
  return comments.map((comment) => ({
    ...fromRestComment(comment),
    path: comment.path,
    // A later push can outdate the comment, which empties its current line.
    line: comment.line ?? comment.original_line,
    startLine: comment.start_line ?? comment.original_start_line ?? undefined,
    side: comment.side,
    inReplyTo: comment.in_reply_to_id,
  }));
}

export function listReviewThreads(github: GitHub, pull: ItemRef): Promise<ReviewThread[]> {
  const path = [
    REPOSITORY,
    'pullRequest(number: $number)',
    'reviewThreads(first: 100, after: $after)',
  ];
  return selectAll(github, path, 'id isResolved', { ...at(pull.repository), number: pull.number });
}

function pageOf(pull: ItemRef): ReturnType<typeof at> & { pull_number: number; per_page: number } {
  return { ...at(pull.repository), pull_number: pull.number, per_page: 100 };
}
