import { sameName } from '../text.js';
import type { PostedComment, RepositoryApi } from './api.js';

export interface Post {
  id: string;
  body: string;
}

export interface Discussion extends Post {
  number: number;
  url: string;
  title: string;
  closed: boolean;
  category: { id: string; name: string };
  labels: { nodes: { id: string; name: string }[] };
}

interface Category {
  id: string;
  name: string;
  slug: string;
}

const FIELDS =
  'id number url title body closed category { id name } labels(first: 100) { nodes { id name } }';

export async function getDiscussion(api: RepositoryApi, number: number): Promise<Discussion> {
  const selection = `discussion(number: ${number}) { ${FIELDS} }`;
  return (await api.query<{ discussion: Discussion }>(selection)).discussion;
}

export async function recentDiscussions(api: RepositoryApi): Promise<Discussion[]> {
  const { discussions } = await api.query<{ discussions: { nodes: Discussion[] } }>(
    `discussions(first: 100) { nodes { ${FIELDS} } }`,
  );
  return discussions.nodes;
}

/** Without a category that matches, it goes to Announcements, or else to the first. */
export async function startDiscussion(
  api: RepositoryApi,
  { title, body, category = '' }: { title: string; body: string; category?: string },
): Promise<Discussion> {
  const { id, discussionCategories } = await api.query<{
    id: string;
    discussionCategories: { nodes: Category[] };
  }>('id discussionCategories(first: 25) { nodes { id name slug } }');
  const named = (wanted: string): Category | undefined =>
    discussionCategories.nodes.find((candidate) =>
      Object.values(candidate).some((key: string) => sameName(key, wanted)),
    );
  const chosen = named(category) ?? named('announcements') ?? discussionCategories.nodes[0];
  if (!chosen) throw new Error(`${api.name} has no discussion category.`);
  const { discussion } = await api.mutate<{ discussion: Discussion }>(
    'createDiscussion',
    { repositoryId: id, categoryId: chosen.id, title, body },
    `discussion { ${FIELDS} }`,
  );
  return discussion;
}

export async function commentOnDiscussion(
  api: RepositoryApi,
  discussionId: string,
  body: string,
  replyTo?: string,
): Promise<PostedComment> {
  const replyToId = replyTo ? await threadOf(api, replyTo) : undefined;
  const { comment } = await api.mutate<{ comment: { id: string; url: string } }>(
    'addDiscussionComment',
    { discussionId, body, replyToId },
    'comment { id url }',
  );
  return { ...comment, nodeId: comment.id };
}

/** Replies do not nest, so an answer to a reply goes under that reply's parent. */
async function threadOf(api: RepositoryApi, id: string): Promise<string> {
  const selection = '... on DiscussionComment { replyTo { id } }';
  return (await api.node<{ replyTo?: { id: string } | null }>(id, selection)).replyTo?.id ?? id;
}

export async function discussionComments(api: RepositoryApi, id: string): Promise<Post[]> {
  const selection = '... on Discussion { comments(first: 100) { nodes { id body } } }';
  return (await api.node<{ comments: { nodes: Post[] } }>(id, selection)).comments.nodes;
}

/** Unlike REST, GraphQL creates no label: those that the repository lacks are left out. */
export async function labelDiscussion(
  api: RepositoryApi,
  labelableId: string,
  names: readonly string[],
): Promise<void> {
  if (names.length === 0) return;
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  const pages = { ...api.at, per_page: 100 };
  const labels = await api.octokit.paginate(api.rest.issues.listLabelsForRepo, pages);
  const labelIds = labels
    .filter(({ name }) => wanted.has(name.toLowerCase()))
    .map((label) => label.node_id);
  if (labelIds.length > 0) await api.mutate('addLabelsToLabelable', { labelableId, labelIds });
}
