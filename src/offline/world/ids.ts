import type { GraphNode, Identity, NodeOf } from './model.js';

const PREFIXES: Record<GraphNode['kind'], string> = {
  User: 'U',
  Bot: 'BOT',
  Organization: 'O',
  Repository: 'R',
  Issue: 'I',
  PullRequest: 'PR',
  Discussion: 'D',
  IssueComment: 'IC',
  DiscussionComment: 'DC',
  PullRequestReview: 'PRR',
  PullRequestReviewComment: 'PRRC',
  PullRequestReviewThread: 'PRRT',
  Reaction: 'REA',
  Label: 'LA',
  Milestone: 'MI',
  DiscussionCategory: 'DIC',
  IssueType: 'IT',
  IssueField: 'IF',
  IssueFieldSingleSelectOption: 'IFSSO',
  Release: 'RE',
  ProjectV2: 'PVT',
  ProjectV2Field: 'PVTF',
  ProjectV2SingleSelectField: 'PVTSSF',
  ProjectV2Item: 'PVTI',
  ProjectV2StatusUpdate: 'PVTSU',
  DraftIssue: 'DI',
};

/** Hands out ids, and finds objects by their GraphQL id. */
export class Ids {
  #last = 33_000_000_000;
  #lastSmall = 100_000_000;
  readonly #nodes = new Map<string, GraphNode>();

  /** Past 2^32 and never consecutive, as GitHub's are, so that no client can count on either. */
  next(): number {
    return (this.#last += 7);
  }

  create<K extends GraphNode['kind']>(
    kind: K,
    fields: Omit<NodeOf<K>, keyof Identity | 'kind'>,
  ): NodeOf<K> {
    const id = hasSmallId(kind) ? (this.#lastSmall += 7) : this.next();
    const node = { ...fields, kind, id, nodeId: nodeIdOf(PREFIXES[kind], id) } as NodeOf<K>;
    this.#nodes.set(node.nodeId, node);
    return node;
  }

  find(nodeId: string): GraphNode | undefined {
    return this.#nodes.get(nodeId);
  }

  forget(...nodes: Identity[]): void {
    for (const node of nodes) this.#nodes.delete(node.nodeId);
  }
}

export function nodeIdOf(prefix: string, id: number): string {
  const bytes = Buffer.alloc(6);
  bytes.writeUIntBE(id, 0, bytes.length);
  return `${prefix}_kwDO${bytes.toString('base64url')}`;
}

/** GraphQL offers these only as an `Int`, which has 32 bits. */
function hasSmallId(kind: GraphNode['kind']): boolean {
  return /^(User|Bot|Organization|Repository|Discussion|IssueField|IssueType|Release)/.test(kind);
}
