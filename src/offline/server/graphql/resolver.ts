import { mappingOf } from '../../../util/values.js';
import { authorize, canSee, type Access } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import { PERMISSION_FOR } from '../../world/items.js';
import {
  itemOf,
  type Comment,
  type GraphNode,
  type Identity,
  type IssueField,
  type IssueLike,
  type Item,
  type Label,
  type NodeOf,
  type Project,
  type Repository,
  type ReviewThread,
} from '../../world/model.js';
import type { Credential, Level, Permission } from '../../world/tokens.js';
import type { World } from '../../world/world.js';

export interface Caller {
  world: World;
  by: Credential;
}

/**
 * Resolvers by field. Each declares its own arguments, and returns an array for a connection and
 * milliseconds for a time.
 */
export type Resolvers<Source> = Record<
  string,
  (source: Source, args: never, caller: Caller) => unknown
>;

/** The objects behind GraphQL's types and interfaces. */
type Sources = { [K in GraphNode['kind']]: NodeOf<K> } & {
  Node: Identity;
  Comment: Item | Comment;
  Closable: Item;
  Assignable: IssueLike;
  Minimizable: Comment;
  IssueFieldCommon: IssueField;
  ProjectV2Owner: Project['owner'];
  ProjectV2SingleSelectFieldOption: unknown;
};

/** By the name of a type or of an interface. Any other field is the property of the same name. */
export type TypeResolvers = { [Name in keyof Sources]?: Resolvers<Sources[Name]> };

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

type Changeable = Item | Comment | ReviewThread | Label | Repository;

export const ITEMS = ['Issue', 'PullRequest', 'Discussion'] as const;
export const COMMENTS = [
  'IssueComment',
  'DiscussionComment',
  'PullRequestReview',
  'PullRequestReviewComment',
] as const;

function unresolved(id: string): never {
  return notFound(`Could not resolve to a node with the global id of '${id}'`);
}

export function visibleNode({ world, by }: Caller, id: string): GraphNode {
  const node = world.ids.find(id) ?? unresolved(id);
  const holder = 'repo' in node ? node.repo : node;
  return holder.kind !== 'Repository' || canSee(holder, by) ? node : unresolved(id);
}

/** The one with this id among some of a repository's or a project's parts. */
export function partOf<T extends Identity>(parts: readonly T[], id: string): T {
  return parts.find(({ nodeId }) => nodeId === id) ?? unresolved(id);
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

function permissionFor(node: Changeable): Permission {
  if (node.kind === 'Repository') return 'administration';
  if (node.kind === 'Label') return 'issues';
  if (node.kind === 'PullRequestReviewThread') return 'pull-requests';
  return PERMISSION_FOR[itemOf(node).kind];
}

/**
 * Defines mutations that change one node, whose id is the first field of `input`. The first field
 * of `payload` is that node, unless `change` returns it among the other fields.
 */
export function mutationOn<K extends Changeable['kind']>(payload: string, ...kinds: K[]) {
  const nameOf = (field: string): string => field.slice(0, field.indexOf(':'));
  return (
    input: string,
    change: (access: Access, node: NodeOf<K>, input: never) => unknown,
  ): Mutation => ({
    input,
    payload,
    run(given: Record<string, string>, caller) {
      const node = nodeOf(caller, given[nameOf(input)] ?? '', ...kinds) as NodeOf<K> & Changeable;
      const access = writeTo(caller, 'repo' in node ? node.repo : node, permissionFor(node));
      return { [nameOf(payload)]: node, ...mappingOf(change(access, node, given as never)) };
    },
  });
}
