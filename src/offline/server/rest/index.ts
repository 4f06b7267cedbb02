import { accountRoutes } from './accounts.js';
import { checkRoutes } from './checks.js';
import { scanningRoutes } from './code-scanning.js';
import { commentRoutes } from './comments.js';
import { commitRoutes } from './commits.js';
import { contentRoutes } from './contents.js';
import { gitDataRoutes } from './git-data.js';
import { planningRoutes } from './issue-planning.js';
import { issueRoutes } from './issues.js';
import { labelRoutes } from './labels.js';
import { milestoneRoutes } from './milestones.js';
import { pullRoutes } from './pulls.js';
import { refRoutes } from './refs.js';
import { releaseRoutes } from './releases.js';
import { overviewRoutes } from './repositories.js';
import { reviewCommentRoutes } from './review-comments.js';
import { reviewRoutes } from './reviews.js';

/** The first match answers, so `/issues/comments` must come before `/issues/:number`, and so on. */
export const restRoutes = [
  accountRoutes,
  overviewRoutes,
  contentRoutes,
  refRoutes,
  gitDataRoutes,
  checkRoutes,
  commitRoutes,
  commentRoutes,
  issueRoutes,
  planningRoutes,
  labelRoutes,
  milestoneRoutes,
  reviewCommentRoutes,
  pullRoutes,
  reviewRoutes,
  releaseRoutes,
  scanningRoutes,
].flat();
