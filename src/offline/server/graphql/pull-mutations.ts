import { unprocessable } from '../../world/errors.js';
import { closeItem } from '../../world/items.js';
import { setDraft } from '../../world/pulls.js';
import { nodeOf, target, writeTo, type Mutation, type Mutations } from './resolver.js';

export const PULL_TYPES = 'enum PullRequestMergeMethod { MERGE SQUASH REBASE }';

export const pullMutations: Mutations = {
  closePullRequest: {
    input: 'pullRequestId: ID!',
    payload: 'pullRequest: PullRequest',
    run({ pullRequestId }: { pullRequestId: string }, caller) {
      const [access, pullRequest] = target(caller, pullRequestId, 'PullRequest');
      closeItem(access, pullRequest);
      return { pullRequest };
    },
  },
  markPullRequestReadyForReview: drafting(false),
  convertPullRequestToDraft: drafting(true),
  resolveReviewThread: resolving(true),
  unresolveReviewThread: resolving(false),
  enablePullRequestAutoMerge: {
    input: 'pullRequestId: ID! mergeMethod: PullRequestMergeMethod',
    payload: 'pullRequest: PullRequest',
    run({ pullRequestId }: { pullRequestId: string }, caller) {
      target(caller, pullRequestId, 'PullRequest');
      // It is off in a new repository.
      return unprocessable('Pull request Auto merge is not allowed for this repository');
    },
  },
};

function drafting(isDraft: boolean): Mutation {
  return {
    input: 'pullRequestId: ID!',
    payload: 'pullRequest: PullRequest',
    run({ pullRequestId }: { pullRequestId: string }, caller) {
      const [access, pullRequest] = target(caller, pullRequestId, 'PullRequest');
      setDraft(access, pullRequest, isDraft);
      return { pullRequest };
    },
  };
}

function resolving(isResolved: boolean): Mutation {
  return {
    input: 'threadId: ID!',
    payload: 'thread: PullRequestReviewThread',
    run({ threadId }: { threadId: string }, caller) {
      const thread = nodeOf(caller, threadId, 'PullRequestReviewThread');
      writeTo(caller, thread.repo, 'pull-requests');
      thread.resolvedBy = isResolved ? caller.by.user : undefined;
      return { thread };
    },
  };
}
