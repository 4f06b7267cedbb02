import { isOpen } from '../../world/items.js';
import { associationOf } from '../../world/json/accounts.js';
import { linkTo, REACTIONS, type ReactionName } from '../../world/json/posts.js';
import type { Issue, IssueField, Item } from '../../world/model.js';
import { authorizeProjects } from '../../world/projects.js';
import { commentsOf, isVisibleTo } from '../../world/reviews.js';
import { progressOf } from '../../world/sub-issues.js';
import type { TypeResolvers } from './resolver.js';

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

export const itemFields: TypeResolvers = {
  Node: {
    id: ({ nodeId }) => nodeId,
    databaseId: ({ id }) => id,
    fullDatabaseId: ({ id }) => String(id),
  },
  Comment: {
    url: linkTo,
    repository: ({ repo }) => repo,
    authorAssociation: ({ repo, author }) => associationOf(repo, author),
    reactions: ({ reactions }, { content }: { content?: ReactionName | null }) =>
      reactions.filter((reaction) => !content || reaction.content === REACTIONS[content]),
    reactionGroups: ({ reactions }) =>
      Object.entries(REACTIONS).map(([name, wanted]) => ({
        content: name,
        users: reactions.filter(({ content }) => content === wanted).map(({ user }) => user),
      })),
    includesCreatedEdit: () => false,
    viewerDidAuthor: ({ author }, _, { by }) => author === by.user,
  },
  Closable: {
    state: stateName,
    stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
    closed: (one) => !isOpen(one),
    locked: ({ lock }) => lock !== undefined,
  },
  Assignable: {
    assignedActors: ({ assignees }) => assignees,
    projectItems(content, _, { world, by }) {
      authorizeProjects(world, by);
      return world.projects.flatMap(({ items }) => items.filter((one) => one.content === content));
    },
  },
  Minimizable: {
    isMinimized: ({ minimizedReason }) => minimizedReason !== undefined,
  },
  Issue: {
    issueType: ({ type }) => type,
    issueFieldValues: fieldValuesOf,
    subIssuesSummary(issue) {
      const { percent, ...counts } = progressOf(issue);
      return { ...counts, percentCompleted: percent };
    },
  },
  IssueComment: {
    pullRequest: ({ issue }) => (issue.kind === 'PullRequest' ? issue : undefined),
  },
  IssueType: { isEnabled: () => true, color: () => 'GRAY' },
  IssueFieldCommon: {
    dataType: ({ dataType }) => dataType.toUpperCase(),
  },
  PullRequest: {
    isDraft: ({ draft }) => draft,
    merged: ({ mergedBy }) => mergedBy !== undefined,
    mergedAt: ({ mergedBy, closedAt }) => mergedBy && closedAt,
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
  },
  PullRequestReview: {
    pullRequest: ({ pull }) => pull,
    comments: commentsOf,
  },
  PullRequestReviewThread: {
    repository: ({ repo }) => repo,
    pullRequest: ({ pull }) => pull,
    isResolved: ({ resolvedBy }) => resolvedBy !== undefined,
  },
  PullRequestReviewComment: {
    pullRequest: ({ thread }) => thread.pull,
    pullRequestReview: ({ review }) => review,
    replyTo: (comment) => comment.thread.comments.slice(0, 1).find((first) => first !== comment),
    path: ({ thread }) => thread.path,
    line: ({ thread }) => thread.line,
  },
  Discussion: {
    comments: ({ comments }) => comments.filter(({ replyTo }) => !replyTo),
  },
  DiscussionComment: {
    replies: (comment) => comment.discussion.comments.filter(({ replyTo }) => replyTo === comment),
  },
  Reaction: {
    content: ({ content }) => Object.entries(REACTIONS).find(([, name]) => name === content)?.[0],
  },
};
