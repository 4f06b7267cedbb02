import { isOpen } from '../../world/items.js';
import { associationOf } from '../../world/json/accounts.js';
import { linkTo, REACTIONS, type ReactionName } from '../../world/json/posts.js';
import { timestamp } from '../../world/json/values.js';
import type {
  Comment,
  Discussion,
  DiscussionComment,
  Identity,
  Issue,
  IssueComment,
  IssueField,
  IssueLike,
  IssueType,
  Item,
  PullRequest,
  Reaction,
  Review,
  ReviewComment,
  ReviewThread,
} from '../../world/model.js';
import { commentsOf, isVisibleTo } from '../../world/reviews.js';
import { progressOf } from '../../world/sub-issues.js';
import type { Resolvers } from './resolver.js';

const FIELD_TYPES = {
  text: 'IssueFieldText',
  number: 'IssueFieldNumber',
  date: 'IssueFieldDate',
  single_select: 'IssueFieldSingleSelect',
};

export function fieldTypeName(field: IssueField): string {
  return FIELD_TYPES[field.dataType];
}

export function stateName(item: Item): string {
  if (item.kind === 'PullRequest' && item.mergedBy) return 'MERGED';
  return isOpen(item) ? 'OPEN' : 'CLOSED';
}

export function fieldValuesOf(issue: Issue): object[] {
  return [...issue.fieldValues].map(([field, value]) => ({
    kind: `${fieldTypeName(field)}Value`,
    field,
    value,
    name: value,
    optionId: field.options.find(({ name }) => name === value)?.nodeId,
  }));
}

const post: Resolvers<Item | Comment> = {
  url: (subject, _, { world }) => linkTo(subject),
  repository: ({ repo }) => repo,
  authorAssociation: ({ repo, author }) => associationOf(repo, author),
  createdAt: ({ createdAt }) => timestamp(createdAt),
  updatedAt: ({ updatedAt }) => timestamp(updatedAt),
  reactions: ({ reactions }, { content }: { content?: ReactionName | null }) =>
    reactions.filter((reaction) => !content || reaction.content === REACTIONS[content]),
  reactionGroups: ({ reactions }) =>
    Object.entries(REACTIONS).map(([name, wanted]) => ({
      content: name,
      users: reactions.filter(({ content }) => content === wanted).map(({ user }) => user),
    })),
  includesCreatedEdit: () => false,
  viewerDidAuthor: ({ author }, _, { by }) => author === by.user,
};

const item: Resolvers<Item> = {
  state: stateName,
  stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
  closed: (one) => !isOpen(one),
  closedAt: ({ closedAt }) => timestamp(closedAt),
  locked: ({ lock }) => lock !== undefined,
};

/** By the name of a type or of an interface. Any other field is the property of the same name. */
export const itemFields = {
  Node: {
    id: ({ nodeId }) => nodeId,
    databaseId: ({ id }) => id,
    fullDatabaseId: ({ id }) => String(id),
  } satisfies Resolvers<Identity>,
  Comment: post,
  Closable: item,
  Assignable: {
    assignedActors: ({ assignees }) => assignees,
  } satisfies Resolvers<IssueLike>,
  Minimizable: {
    isMinimized: ({ minimizedReason }) => minimizedReason !== undefined,
  } satisfies Resolvers<Comment>,
  Issue: {
    issueType: ({ type }) => type,
    issueFieldValues: fieldValuesOf,
    subIssuesSummary(issue) {
      const { percent, ...counts } = progressOf(issue);
      return { ...counts, percentCompleted: percent };
    },
  } satisfies Resolvers<Issue>,
  IssueComment: {
    pullRequest: ({ issue }) => (issue.kind === 'PullRequest' ? issue : undefined),
  } satisfies Resolvers<IssueComment>,
  IssueType: { isEnabled: () => true, color: () => 'GRAY' } satisfies Resolvers<IssueType>,
  IssueFieldCommon: {
    dataType: ({ dataType }) => dataType.toUpperCase(),
  } satisfies Resolvers<IssueField>,
  PullRequest: {
    isDraft: ({ draft }) => draft,
    merged: ({ mergedBy }) => mergedBy !== undefined,
    mergedAt: ({ mergedBy, closedAt }) => timestamp(mergedBy && closedAt),
    mergeable: ({ mergedBy, mergeSha }) =>
      mergedBy ? 'UNKNOWN' : mergeSha ? 'MERGEABLE' : 'CONFLICTING',
    headRefName: ({ head }) => head.ref,
    headRefOid: ({ head }) => head.sha,
    baseRefName: ({ base }) => base.ref,
    baseRefOid: ({ base }) => base.sha,
    headRepository: ({ repo, head }) => head.fork ?? repo,
    headRepositoryOwner: ({ repo, head }) => (head.fork ?? repo).owner,
    isCrossRepository: ({ head }) => head.fork !== undefined,
    reviewDecision({ reviews }) {
      const verdicts = reviews.filter(({ state }) => state !== 'PENDING' && state !== 'COMMENTED');
      const latest = [...new Map(verdicts.map(({ author, state }) => [author, state])).values()];
      return (['CHANGES_REQUESTED', 'APPROVED'] as const).find((state) => latest.includes(state));
    },
    reviews: ({ reviews }, _, { by }) => reviews.filter((review) => isVisibleTo(by.user, review)),
    reviewRequests: (pull) => [...pull.requestedReviewers, ...pull.requestedTeams],
    reviewThreads: ({ threads }, _, { by }) =>
      threads.filter(({ comments }) => comments.some(({ review }) => isVisibleTo(by.user, review))),
  } satisfies Resolvers<PullRequest>,
  PullRequestReview: {
    pullRequest: ({ pull }) => pull,
    submittedAt: ({ submittedAt }) => timestamp(submittedAt),
    comments: commentsOf,
  } satisfies Resolvers<Review>,
  PullRequestReviewThread: {
    repository: ({ repo }) => repo,
    pullRequest: ({ pull }) => pull,
    isResolved: ({ resolvedBy }) => resolvedBy !== undefined,
  } satisfies Resolvers<ReviewThread>,
  PullRequestReviewComment: {
    pullRequest: ({ thread }) => thread.pull,
    pullRequestReview: ({ review }) => review,
    replyTo: (comment) => comment.thread.comments.slice(0, 1).find((first) => first !== comment),
    path: ({ thread }) => thread.path,
    line: ({ thread }) => thread.line,
  } satisfies Resolvers<ReviewComment>,
  Discussion: {
    comments: ({ comments }) => comments.filter(({ replyTo }) => !replyTo),
  } satisfies Resolvers<Discussion>,
  DiscussionComment: {
    replies: (comment) => comment.discussion.comments.filter(({ replyTo }) => replyTo === comment),
  } satisfies Resolvers<DiscussionComment>,
  Reaction: {
    content: ({ content }) => Object.entries(REACTIONS).find(([, name]) => name === content)?.[0],
  } satisfies Resolvers<Reaction>,
};
