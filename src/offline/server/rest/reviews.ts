import { z } from 'zod';
import { locate } from '../../world/anchors.js';
import { pullSummaryJson, reviewJson } from '../../world/json/pulls.js';
import type { Review } from '../../world/model.js';
import {
  createReview,
  dismissReview,
  isVisibleTo,
  refuseReview,
  requestReviews,
} from '../../world/reviews.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { authorizePull, pullAt } from './lookups.js';
import { placedComment } from './review-comments.js';

const UNRESOLVED = {
  path: 'Path could not be resolved',
  line: 'Line could not be resolved',
  start_line: 'Start position could not be resolved',
};

const draft = z.object({
  body: z.string().default(''),
  event: z.enum(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']).optional(),
  comments: z.array(placedComment).default([]),
});

const reviewers = z.object({
  reviewers: z.array(z.string()).default([]),
  team_reviewers: z.array(z.string()).default([]),
});

export const reviewRoutes = repositoryRoutes(authorizePull, {
  'GET /pulls/:number/requested_reviewers'(req) {
    const { requested_reviewers: users, requested_teams: teams } = pullSummaryJson(pullAt(req));
    return { users, teams };
  },
  'POST /pulls/:number/requested_reviewers'(req) {
    const [pull, request] = [pullAt(req), req.body(reviewers)];
    requestReviews(req, pull, request.reviewers, request.team_reviewers);
    return pullSummaryJson(pull);
  },
  'DELETE /pulls/:number/requested_reviewers'(req) {
    const pull = pullAt(req);
    const { reviewers: logins, team_reviewers: slugs } = req.body(reviewers);
    const removed = logins.map((login) => req.world.accounts.findUser(login));
    pull.requestedTeams = pull.requestedTeams.filter(({ slug }) => !slugs.includes(slug));
    pull.requestedReviewers = pull.requestedReviewers.filter((user) => !removed.includes(user));
    return pullSummaryJson(pull);
  },
  'GET /pulls/:number/reviews': (req) => req.page(visibleReviews(req)).map(reviewJson),
  'POST /pulls/:number/reviews'(req) {
    const pull = pullAt(req);
    const { body, event, comments } = req.body(draft);
    const drafts = comments.map((comment) => {
      const anchor = locate(pull, comment);
      if (typeof anchor === 'string') refuseReview(UNRESOLVED[anchor]);
      return { body: comment.body, anchor };
    });
    return req.json(reviewJson(createReview(req, pull, { body, drafts, event })));
  },
  'GET /pulls/:number/reviews/:id': (req) => reviewJson(req.byId(visibleReviews(req))),
  'PUT /pulls/:number/reviews/:id/dismissals'(req) {
    const review = req.byId(visibleReviews(req));
    req.body(z.object({ message: z.string().min(1) }));
    dismissReview(req, review);
    return reviewJson(review);
  },
});

function visibleReviews(req: RepoRequest): Review[] {
  return pullAt(req).reviews.filter((review) => isVisibleTo(req.by.user, review));
}
