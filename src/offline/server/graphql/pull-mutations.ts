import { unprocessable } from '../../world/errors.js';
import { closeItem } from '../../world/items.js';
import { setDraft } from '../../world/pulls.js';
import { requestReviews } from '../../world/reviews.js';
import { mutationOn, nodeOf, type Mutations, type Optional } from './resolver.js';

export const PULL_TYPES = 'enum PullRequestMergeMethod { MERGE SQUASH REBASE }';

const PULL_ID = 'pullRequestId: ID!';

type ReviewRequest = Optional<{ userIds: string[]; botIds: string[]; union: boolean }>;

const onPull = mutationOn('pullRequest: PullRequest', 'PullRequest');
const onThread = mutationOn('thread: PullRequestReviewThread', 'PullRequestReviewThread');

export const pullMutations: Mutations = {
  closePullRequest: onPull(PULL_ID, (access, pull) => closeItem(access, pull)),
  markPullRequestReadyForReview: onPull(PULL_ID, (access, pull) => setDraft(access, pull, false)),
  convertPullRequestToDraft: onPull(PULL_ID, (access, pull) => setDraft(access, pull, true)),

  requestReviews: onPull(
    `${PULL_ID} userIds: [ID!] botIds: [ID!] union: Boolean = false`,
    (access, pull, { userIds, botIds, union }: ReviewRequest) => {
      const ids = [...(userIds ?? []), ...(botIds ?? [])];
      const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
      const logins = users.map(({ login }) => login);
      requestReviews(access, pull, logins, []);
      if (!union) Object.assign(pull, { requestedReviewers: users, requestedTeams: [] });
    },
  ),

  // Auto-merge is off in a new repository.
  enablePullRequestAutoMerge: onPull(`${PULL_ID} mergeMethod: PullRequestMergeMethod`, () =>
    unprocessable('Pull request Auto merge is not allowed for this repository'),
  ),

  resolveReviewThread: onThread('threadId: ID!', ({ by }, thread) => {
    thread.resolvedBy = by.user;
  }),
};
