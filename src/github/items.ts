import type { GitHub } from './client.js';
import { at } from './repository-name.js';

export type ItemKind = 'issue' | 'pull request' | 'discussion';

export interface ItemRef {
  kind: ItemKind;
  repository: string;
  number: number;
}

/** An issue, a pull request or a discussion. They share one sequence of numbers. */
export interface Item extends ItemRef {
  nodeId: string;
  url: string;
  author: string;
  /** On GitHub's clock. */
  createdAt: number;
  updatedAt: number;
  title: string;
  body: string;
  state: 'open' | 'closed';
  /** In lower case. */
  stateReason?: string;
  labels: string[];
  assignees: string[];
  milestone?: { number: number; title: string };
  type?: string;
  /** Review comments do not count, nor do replies in a discussion. */
  commentCount?: number;
  category?: { id: string; name: string; slug: string };
  /** Absent from a pull request that came in a list of issues. */
  pull?: PullDetails;
}

interface PullDetails {
  draft: boolean;
  merged: boolean;
  head: string;
  headSha: string;
  headRepository?: string;
  base: string;
  /** Logins and team slugs. */
  reviewers: string[];
}

type Rest = GitHub['rest'];
type RestIssue = Awaited<ReturnType<Rest['issues']['get']>>['data'];
type RestPull = Awaited<ReturnType<Rest['pulls']['get']>>['data'];

export function nameOf({ kind, repository, number }: ItemRef): string {
  return `${kind} ${repository}#${number}`;
}

export function keyOf({ repository, number }: Omit<ItemRef, 'kind'>): string {
  return `${repository.toLowerCase()}#${number}`;
}

export function fromIssue(repository: string, issue: RestIssue): Item {
  return {
    ...common(repository, issue),
    kind: issue.pull_request ? 'pull request' : 'issue',
    stateReason: issue.state_reason ?? undefined,
    type: issue.type?.name,
  };
}

export function fromPull(repository: string, pull: RestPull): Item {
  // The types do not say so, but a deleted fork leaves no repository.
  const headRepository = pull.head.repo as RestPull['head']['repo'] | null;
  return {
    ...common(repository, pull),
    kind: 'pull request',
    pull: {
      draft: pull.draft ?? false,
      merged: pull.merged,
      head: pull.head.ref,
      headSha: pull.head.sha,
      headRepository: headRepository?.full_name,
      base: pull.base.ref,
      reviewers: [
        ...(pull.requested_reviewers ?? []).map(({ login }) => login),
        ...(pull.requested_teams ?? []).map(({ slug }) => slug),
      ],
    },
  };
}

function common(repository: string, item: RestIssue | RestPull): Omit<Item, 'kind'> {
  const { milestone } = item;
  return {
    repository,
    number: item.number,
    nodeId: item.node_id,
    url: item.html_url,
    author: item.user?.login ?? '',
    createdAt: Date.parse(item.created_at),
    updatedAt: Date.parse(item.updated_at),
    commentCount: item.comments,
    title: item.title,
    body: item.body ?? '',
    state: item.state === 'open' ? 'open' : 'closed',
    labels: item.labels.map((label) => (typeof label === 'string' ? label : (label.name ?? ''))),
    assignees: (item.assignees ?? []).map(({ login }) => login),
    milestone: milestone ? { number: milestone.number, title: milestone.title } : undefined,
  };
}

interface IssueFilter {
  state: 'open' | 'closed' | 'all';
  since?: string;
  labels?: string;
  milestone?: string;
  direction?: 'asc';
}

/** Includes pull requests, which GitHub lists as issues. */
export async function listIssues(
  github: GitHub,
  repository: string,
  filter: IssueFilter,
): Promise<Item[]> {
  const query = { ...at(repository), ...filter, per_page: 100 };
  const issues = await github.paginate(github.rest.issues.listForRepo, query);
  return issues.map((issue) => fromIssue(repository, issue));
}
