import { authorize, canSee, type Access } from '../../world/access.js';
import { itemOf } from '../../world/comments.js';
import { notFound } from '../../world/errors.js';
import { PERMISSION_FOR } from '../../world/items.js';
import type { Comment, GraphNode, Item, NodeOf, Repository } from '../../world/model.js';
import type { Credential, Level, Permission } from '../../world/tokens.js';
import type { World } from '../../world/world.js';

export interface Caller {
  world: World;
  by: Credential;
}

/** Resolvers by field. Each declares its own arguments, and returns an array for a connection. */
export type Resolvers<Source> = Record<
  string,
  (source: Source, args: never, caller: Caller) => unknown
>;

export interface Mutation {
  /** The fields of its input and of its payload, in the schema language. */
  input: string;
  payload: string;
  /** Counts against the secondary rate limits. */
  createsContent?: true;
  run(input: never, caller: Caller): object;
}

export type Mutations = Record<string, Mutation>;

/** GraphQL lets a client leave an argument out or send null for it. */
export type Optional<T> = { [K in keyof T]?: T[K] | null };

export const ITEMS = ['Issue', 'PullRequest', 'Discussion'] as const;
export const COMMENTS = [
  'IssueComment',
  'DiscussionComment',
  'PullRequestReview',
  'PullRequestReviewComment',
] as const;

export function unresolved(id: string): never {
  return notFound(`Could not resolve to a node with the global id of '${id}'`);
}

export function visibleNode({ world, by }: Caller, id: string): GraphNode {
  const node = world.ids.find(id) ?? unresolved(id);
  const repo = repositoryOf(node);
  return !repo || canSee(repo, by) ? node : unresolved(id);
}

export function nodeOf<K extends GraphNode['kind']>(
  caller: Caller,
  id: string,
  ...kinds: K[]
): NodeOf<K> {
  const node = visibleNode(caller, id);
  const isWanted = (one: GraphNode): one is NodeOf<K> => kinds.some((kind) => kind === one.kind);
  return isWanted(node)
    ? node
    : notFound(`Could not resolve to ${kinds.join(' or ')} node with the global id of '${id}'.`);
}

export function writeTo(
  caller: Caller,
  repo: Repository,
  permission: Permission,
  level: Level = 'write',
): Access {
  repo.writes++;
  const access = { ...caller, repo };
  authorize(access, permission, level);
  return access;
}

/** The item or comment that a mutation names, and the access to change it. */
export function target<K extends (Item | Comment)['kind']>(
  caller: Caller,
  id: string,
  ...kinds: K[]
): [Access, NodeOf<K> & (Item | Comment)] {
  const subject = nodeOf(caller, id, ...kinds) as NodeOf<K> & (Item | Comment);
  return [writeTo(caller, subject.repo, PERMISSION_FOR[itemOf(subject).kind]), subject];
}

/**
 * Defines mutations that change one item or comment and return it. The first field of `input` is
 * the node's id, and `payload` is the field that returns the node.
 */
export function mutationOn<K extends (Item | Comment)['kind']>(payload: string, ...kinds: K[]) {
  const nameOf = (field: string): string => field.slice(0, field.indexOf(':'));
  return (
    input: string,
    change: (access: Access, node: NodeOf<K>, input: never) => void,
  ): Mutation => ({
    input,
    payload,
    run(given: Record<string, string>, caller) {
      const [access, node] = target(caller, given[nameOf(input)] ?? '', ...kinds);
      change(access, node, given as never);
      return { [nameOf(payload)]: node };
    },
  });
}

function repositoryOf(node: GraphNode): Repository | undefined {
  if (node.kind === 'Repository') return node;
  return 'repo' in node ? node.repo : undefined;
}
