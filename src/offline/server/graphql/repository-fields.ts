import { sameName } from '../../text.js';
import { authorize } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import { assignableUsers } from '../../world/issues.js';
import { findItem, itemsOf, PERMISSION_FOR } from '../../world/items.js';
import { findLabel } from '../../world/labels.js';
import type { Item, Repository } from '../../world/model.js';
import { sorted } from '../rest/lookups.js';
import { stateName } from './item-fields.js';
import type { Caller, Optional, Resolvers } from './resolver.js';

const ORDERS = {
  CREATED_AT: (item: Item) => item.createdAt,
  UPDATED_AT: (item: Item) => item.updatedAt,
  COMMENTS: (item: Item) => item.comments.length,
};

type Order<Field> = Record<'field', Field> & { direction: 'ASC' | 'DESC' };

type Filters = Optional<{
  states: string[];
  labels: string[];
  orderBy: Order<keyof typeof ORDERS>;
  filterBy: Optional<{ assignee: string; createdBy: string; mentioned: string; since: string }>;
  categoryId: string;
  headRefName: string;
  baseRefName: string;
}>;

export const repositoryFields: Resolvers<Repository> = {
  nameWithOwner: (repo) => repo.fullName,
  url: (repo) => repo.htmlUrl,
  sshUrl: (repo, _, { world }) => `git@${new URL(world.urls.server).hostname}:${repo.fullName}.git`,
  viewerPermission: (repo, _, { by }) => repo.collaborators.get(by.user)?.toUpperCase(),
  hasIssuesEnabled: (repo) => repo.hasIssues,
  hasDiscussionsEnabled: (repo) => repo.hasDiscussions,
  hasWikiEnabled: () => false,
  mergeCommitAllowed: () => true,
  rebaseMergeAllowed: () => true,
  squashMergeAllowed: () => true,
  defaultBranchRef: (repo) => refOf(repo, 'HEAD'),
  ref: (repo, { qualifiedName }: { qualifiedName: string }) => refOf(repo, qualifiedName),
  issue: numbered('an Issue', 'Issue'),
  pullRequest: numbered('a PullRequest', 'PullRequest'),
  issueOrPullRequest: numbered('an issue or pull request', 'Issue', 'PullRequest'),
  discussion: numbered('a Discussion', 'Discussion'),
  issues: listed('Issue'),
  pullRequests: listed('PullRequest'),
  discussions: listed('Discussion'),
  discussionCategories: (repo) => repo.categories,
  label: (repo, { name }: { name: string }) => findLabel(repo, name),
  labels(repo, { query, orderBy }: Optional<{ query: string; orderBy: Order<string> }>) {
    const wanted = query?.toLowerCase() ?? '';
    const labels = repo.labels.filter(({ name }) => name.toLowerCase().includes(wanted));
    if (orderBy?.field === 'NAME') {
      labels.sort((one, other) => one.name.localeCompare(other.name, 'en'));
    }
    return orderBy?.direction === 'DESC' ? labels.reverse() : labels;
  },
  issueTypes: (repo) => repo.owner.issueTypes,
  issueFields: (repo) => repo.owner.issueFields,
  suggestedActors: (repo, _, caller) => assignableUsers({ ...caller, repo }),
};

export function refOf(repo: Repository, name: string): Record<string, unknown> | undefined {
  const [ref, prefix, rest] = /^(refs\/[^/]+\/)(.*)/.exec(repo.git.findRef(name) ?? '') ?? [];
  const oid = ref && repo.git.resolve(ref);
  if (!oid) return undefined;
  const { message } = repo.git.commit(oid);
  const target = { kind: 'Commit', oid, message, url: `${repo.htmlUrl}/commit/${oid}` };
  return { prefix, name: rest, target };
}

function numbered(what: string, ...kinds: Item['kind'][]) {
  return (repo: Repository, { number }: { number: number }, caller: Caller): Item => {
    const item = findItem(repo, number, ...kinds);
    if (!item) notFound(`Could not resolve to ${what} with the number of ${number}.`);
    authorize({ ...caller, repo }, PERMISSION_FOR[item.kind], 'read');
    return item;
  };
}

function listed(kind: Item['kind']) {
  return (repo: Repository, filters: Filters, caller: Caller): Item[] => {
    authorize({ ...caller, repo }, PERMISSION_FOR[kind], 'read');
    const { field, direction } = filters.orderBy ?? { field: 'CREATED_AT', direction: 'ASC' };
    const items = itemsOf(repo, kind).filter((item) => matches(item, filters));
    return sorted(items, ORDERS[field], direction === 'ASC' ? 'asc' : 'desc');
  };
}

function matches(item: Item, filters: Filters): boolean {
  const { states, labels, categoryId, headRefName, baseRefName } = filters;
  const { assignee, createdBy, mentioned, since } = filters.filterBy ?? {};
  return [
    !states || states.includes(stateName(item)),
    !labels || labels.some((name) => item.labels.some((label) => sameName(label.name, name))),
    !createdBy || sameName(item.author.login, createdBy),
    !mentioned || item.body.includes(`@${mentioned}`),
    !since || item.updatedAt >= Date.parse(since),
    !assignee ||
      (item.kind === 'Issue' && item.assignees.some(({ login }) => sameName(login, assignee))),
    !categoryId || (item.kind === 'Discussion' && item.category.nodeId === categoryId),
    !headRefName || (item.kind === 'PullRequest' && item.head.ref === headRefName),
    !baseRefName || (item.kind === 'PullRequest' && item.base.ref === baseRefName),
  ].every(Boolean);
}
