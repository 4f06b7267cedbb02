import {
  itemOf,
  type Comment,
  type Discussion,
  type DiscussionComment,
  type Item,
  type Label,
  type Reaction,
} from '../model.js';
import { associationOf, userJson } from './accounts.js';
import { stateOf, timestamp, type Json } from './values.js';

const FOLDERS = { Issue: 'issues', PullRequest: 'pull', Discussion: 'discussions' };
const FRAGMENTS: Partial<Record<string, string>> = {
  IssueComment: 'issuecomment-',
  DiscussionComment: 'discussioncomment-',
  PullRequestReview: 'pullrequestreview-',
  PullRequestReviewComment: 'discussion_r',
};

/** The name that REST gives each reaction, by its name in GraphQL. */
export const REACTIONS = {
  THUMBS_UP: '+1',
  THUMBS_DOWN: '-1',
  LAUGH: 'laugh',
  HOORAY: 'hooray',
  CONFUSED: 'confused',
  HEART: 'heart',
  ROCKET: 'rocket',
  EYES: 'eyes',
} as const;

export type ReactionName = keyof typeof REACTIONS;

/** The fields that every issue, pull request, discussion, comment and review has. */
export function postJson(post: Item | Comment): Json {
  return {
    id: post.id,
    node_id: post.nodeId,
    html_url: linkTo(post),
    body: post.body,
    user: userJson(post.author),
    author_association: associationOf(post.repo, post.author),
    ...(post.kind !== 'PullRequestReview' && {
      created_at: timestamp(post.createdAt),
      updated_at: timestamp(post.updatedAt),
    }),
  };
}

/** The page of an item, or the place of a comment on it. */
export function linkTo(subject: Item | Comment): string {
  const { repo, kind, number } = itemOf(subject);
  const [page, fragment] = [`${repo.htmlUrl}/${FOLDERS[kind]}/${number}`, FRAGMENTS[subject.kind]];
  return fragment ? `${page}#${fragment}${subject.id}` : page;
}

export function reactionsJson(subjectUrl: string, reactions: readonly Reaction[]): Json {
  const count = (content: string): number =>
    reactions.filter((one) => one.content === content).length;
  return {
    url: `${subjectUrl}/reactions`,
    total_count: reactions.length,
    ...Object.fromEntries(Object.values(REACTIONS).map((content) => [content, count(content)])),
  };
}

export function reactionJson({ id, nodeId, user, content, createdAt }: Reaction): Json {
  return {
    id,
    node_id: nodeId,
    user: userJson(user),
    content,
    created_at: timestamp(createdAt),
  };
}

/** As webhooks show it. REST has no discussions. */
export function discussionJson(discussion: Discussion): Json {
  const { id, nodeId, name, slug, isAnswerable } = discussion.category;
  return {
    ...postJson(discussion),
    number: discussion.number,
    title: discussion.title,
    state: stateOf(discussion),
    state_reason: discussion.stateReason ?? null,
    locked: discussion.lock !== undefined,
    category: { id, node_id: nodeId, name, slug, is_answerable: isAnswerable },
    labels: discussion.labels.map(labelJson),
    comments: discussion.comments.length,
  };
}

export function discussionCommentJson(comment: DiscussionComment): Json {
  return {
    ...postJson(comment),
    discussion_id: comment.discussion.id,
    parent_id: comment.replyTo?.id ?? null,
  };
}

export function labelJson(label: Label): Json {
  return {
    id: label.id,
    node_id: label.nodeId,
    url: `${label.repo.apiUrl}/labels/${encodeURIComponent(label.name)}`,
    name: label.name,
    color: label.color,
    description: label.description ?? null,
    default: label.isDefault,
  };
}
