import type { GitHub } from './client.js';
import { mutate, REPOSITORY, select, selectAll } from './graphql.js';
import type { Item } from './items.js';
import { at } from './repository-name.js';

export interface Category {
  id: string;
  name: string;
  slug: string;
}

interface DiscussionNode {
  id: string;
  number: number;
  url: string;
  title: string;
  body: string;
  closed: boolean;
  stateReason: string | null;
  createdAt: string;
  updatedAt: string;
  author: { login: string } | null;
  category: Category;
  labels: { nodes: { name: string }[] } | null;
}

const FIELDS = `id number url title body closed stateReason createdAt updatedAt
  author { login } category { id name slug } labels(first: 100) { nodes { name } }`;

export async function getDiscussion(
  github: GitHub,
  repository: string,
  number: number,
): Promise<Item | undefined> {
  const path = [REPOSITORY, 'discussion(number: $number)'];
  const node = await select<DiscussionNode>(github, path, FIELDS, { ...at(repository), number });
  return node && fromNode(repository, node);
}

export function discussionsUpdatedSince(
  github: GitHub,
  repository: string,
  since: number,
): Promise<Item[]> {
  const newestFirst = 'first: 20, orderBy: { field: UPDATED_AT, direction: DESC }';
  return listDiscussions(github, repository, newestFirst, since);
}

export function openDiscussions(github: GitHub, repository: string): Promise<Item[]> {
  const open = 'first: 50, states: [OPEN], orderBy: { field: CREATED_AT, direction: ASC }';
  return listDiscussions(github, repository, open);
}

export async function discussionCategories(
  github: GitHub,
  repository: string,
): Promise<{ repositoryId: string; categories: Category[] }> {
  const fields = 'id discussionCategories(first: 100) { nodes { id name slug } }';
  const found = await select<{ id: string; discussionCategories: { nodes: Category[] } }>(
    github,
    [REPOSITORY],
    fields,
    at(repository),
  );
  return { repositoryId: found?.id ?? '', categories: found?.discussionCategories.nodes ?? [] };
}

/** gh-aw takes a category's id, name or slug. */
export function isCategory(category: Category, wanted: string): boolean {
  const names = [category.name.toLowerCase(), category.slug.toLowerCase()];
  return category.id === wanted || names.includes(wanted.toLowerCase());
}

export async function createDiscussion(
  github: GitHub,
  repository: string,
  input: { repositoryId: string; categoryId: string; title: string; body: string },
): Promise<Item> {
  const { discussion } = await mutate<{ discussion: DiscussionNode }>(
    github,
    repository,
    ['createDiscussion', input],
    `discussion { ${FIELDS} }`,
  );
  return fromNode(repository, discussion);
}

/** `which` holds the arguments of GraphQL's `discussions` field. */
async function listDiscussions(
  github: GitHub,
  repository: string,
  which: string,
  since = 0,
): Promise<Item[]> {
  const path = [REPOSITORY, `discussions(${which}, after: $after)`];
  const isRecent = ({ updatedAt }: DiscussionNode): boolean => Date.parse(updatedAt) >= since;
  const nodes = await selectAll(github, path, FIELDS, at(repository), isRecent);
  return nodes.map((node) => fromNode(repository, node));
}

function fromNode(repository: string, node: DiscussionNode): Item {
  return {
    kind: 'discussion',
    repository,
    number: node.number,
    nodeId: node.id,
    url: node.url,
    author: node.author?.login ?? '',
    createdAt: Date.parse(node.createdAt),
    updatedAt: Date.parse(node.updatedAt),
    title: node.title,
    body: node.body,
    state: node.closed ? 'closed' : 'open',
    stateReason: node.stateReason?.toLowerCase(),
    labels: node.labels?.nodes.map(({ name }) => name) ?? [],
    assignees: [],
    category: node.category,
  };
}
