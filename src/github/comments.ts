import type { GitHub } from './client.js';
import { mutate, NODE, select, selectAll } from './graphql.js';
import type { Item } from './items.js';
import { at } from './repository-name.js';
import { timestamp } from './time.js';

export interface Comment {
  nodeId: string;
  /** The id in the REST API. */
  id: number;
  url: string;
  body: string;
  /** The node id of the discussion comment that this one answers. */
  replyTo?: string;
}

interface CommentNode {
  id: string;
  databaseId: number;
  url: string;
  body: string;
}

const FIELDS = 'id databaseId url body';

export async function listComments(github: GitHub, item: Item): Promise<Comment[]> {
  if (item.kind === 'discussion') return listDiscussionComments(github, item);
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...at(item.repository),
    issue_number: item.number,
    per_page: 100,
  });
  return comments.map(fromRestComment);
}

/** The comments on all issues and pull requests, each with the number of its item. */
export async function commentsUpdatedSince(
  github: GitHub,
  repository: string,
  since: number,
): Promise<(Comment & { itemNumber: number })[]> {
  const comments = await github.paginate(github.rest.issues.listCommentsForRepo, {
    ...at(repository),
    since: timestamp(since),
    per_page: 100,
  });
  return comments.map((comment) => ({
    ...fromRestComment(comment),
    itemNumber: Number(comment.issue_url.split('/').at(-1)),
  }));
}

export async function addComment(github: GitHub, item: Item, body: string): Promise<Comment> {
  if (item.kind !== 'discussion') {
    const where = { ...at(item.repository), issue_number: item.number };
    return fromRestComment((await github.rest.issues.createComment({ ...where, body })).data);
  }
  const { comment } = await mutate<{ comment: CommentNode }>(
    github,
    item.repository,
    ['addDiscussionComment', { discussionId: item.nodeId, body }],
    `comment { ${FIELDS} }`,
  );
  return fromNode(comment);
}

/** Why a comment is hidden, such as `off-topic`. Undefined if it is visible. */
export async function hiddenReason(github: GitHub, nodeId: string): Promise<string | undefined> {
  const node = await select<{ isMinimized?: boolean; minimizedReason?: string | null }>(
    github,
    [NODE, '... on Minimizable'],
    'isMinimized minimizedReason',
    { id: nodeId },
  );
  if (!node?.isMinimized) return undefined;
  return (node.minimizedReason ?? '').toLowerCase().replaceAll('_', '-');
}

export function fromRestComment(comment: {
  id: number;
  node_id: string;
  html_url: string;
  body?: string;
}): Comment {
  const { id, node_id, html_url, body = '' } = comment;
  return { id, nodeId: node_id, url: html_url, body };
}

async function listDiscussionComments(github: GitHub, item: Item): Promise<Comment[]> {
  const threads = await selectAll<CommentNode & { replies: { nodes: CommentNode[] } }>(
    github,
    [NODE, '... on Discussion', 'comments(first: 50, after: $after)'],
    `${FIELDS} replies(last: 50) { nodes { ${FIELDS} } }`,
    { id: item.nodeId },
  );
  return threads.flatMap((thread) => [
    fromNode(thread),
    ...thread.replies.nodes.map((node) => ({ ...fromNode(node), replyTo: thread.id })),
  ]);
}

function fromNode({ id, databaseId, url, body }: CommentNode): Comment {
  return { nodeId: id, id: databaseId, url, body };
}
