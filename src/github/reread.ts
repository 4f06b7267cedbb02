import type { GitHub } from './client.js';
import { select, type Total } from './graphql.js';
import type { Item } from './items.js';

/** A listed item as it is now. A list may lag, so it is trusted only for what never changes. */
export interface Reread {
  /** Absent if it has a bot as an assignee, or a reviewer: GraphQL does not name those as REST does. */
  item?: Item;
  reviewCount?: number;
  threadCount?: number;
}

interface ItemNode {
  title: string;
  body: string;
  closed: boolean;
  updatedAt: string;
  labels: { nodes: { name: string }[] } | null;
  comments: Total;
  stateReason?: string | null;
  discussionReason?: string | null;
  category?: Item['category'];
  issueType?: { name: string } | null;
  milestone?: Item['milestone'] | null;
  assignedActors?: { nodes: ({ login?: string } | null)[] };
}

interface PullNode extends ItemNode {
  isDraft: boolean;
  merged: boolean;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  headRepository: { nameWithOwner: string } | null;
  reviewRequests: Total | null;
  reviews: Total | null;
  reviewThreads: Total;
}

const COMMON =
  'title body closed updatedAt labels(first: 100) { nodes { name } } comments { totalCount }';
/** `assignees` leaves bots out. A reviewer is only counted, since a team's name needs `read:org`. */
const ASSIGNABLE = `${COMMON} milestone { number title }
  assignedActors(first: 100) { nodes { ... on User { login } } }`;
const FIELDS = `... on Issue { ${ASSIGNABLE} stateReason issueType { name } }
  ... on Discussion { ${COMMON} discussionReason: stateReason category { id name slug } }
  ... on PullRequest {
    ${ASSIGNABLE} isDraft merged headRefName headRefOid baseRefName headRepository { nameWithOwner }
    reviewRequests { totalCount } reviews { totalCount } reviewThreads { totalCount }
  }`;

/** Reads items by their ids in one query. It fails if one is gone, or the server lacks a field. */
export async function reread(github: GitHub, listed: Item[]): Promise<Reread[]> {
  const ids = listed.map(({ nodeId }) => nodeId);
  const nodes = await select<(ItemNode | PullNode | null)[]>(github, ['nodes(ids: $ids)'], FIELDS, {
    ids,
  });
  return listed.map((one, index) => {
    const node = nodes?.[index];
    const item = node ? updated(one, node) : undefined;
    if (!node || !('isDraft' in node)) return { item };
    const pull = {
      draft: node.isDraft,
      merged: node.merged,
      head: node.headRefName,
      headSha: node.headRefOid,
      headRepository: node.headRepository?.nameWithOwner,
      base: node.baseRefName,
      reviewers: [],
    };
    return {
      item: item && node.reviewRequests?.totalCount === 0 ? { ...item, pull } : undefined,
      reviewCount: node.reviews?.totalCount,
      threadCount: node.reviewThreads.totalCount,
    };
  });
}

function updated(listed: Item, node: ItemNode): Item | undefined {
  const assignees = node.assignedActors?.nodes.map((actor) => actor?.login) ?? [];
  if (!node.labels || !assignees.every((login) => login !== undefined)) return undefined;
  return {
    ...listed,
    updatedAt: Date.parse(node.updatedAt),
    title: node.title,
    body: node.body,
    state: node.closed ? 'closed' : 'open',
    stateReason: (node.stateReason ?? node.discussionReason)?.toLowerCase(),
    labels: node.labels.nodes.map(({ name }) => name),
    assignees,
    milestone: node.milestone ?? undefined,
    type: node.issueType?.name,
    category: node.category,
    commentCount: node.comments.totalCount,
  };
}
