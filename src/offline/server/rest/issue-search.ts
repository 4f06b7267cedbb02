import { z } from 'zod';
import { sameName } from '../../text.js';
import { itemsOf } from '../../world/items.js';
import type { IssueLike } from '../../world/model.js';
import type { RepoRequest } from '../http.js';
import { direction, hasState, instant, sorted, stateFilter } from './lookups.js';

const SORT_KEYS = {
  created: (issue: IssueLike) => issue.createdAt,
  updated: (issue: IssueLike) => issue.updatedAt,
  comments: (issue: IssueLike) => issue.comments.length,
};

const filters = z.object({
  state: stateFilter,
  sort: z.enum(['created', 'updated', 'comments']).default('created'),
  direction: direction.default('desc'),
  since: instant.default(0),
  labels: z.string().default(''),
  creator: z.string().optional(),
  assignee: z.string().optional(),
  milestone: z.string().optional(),
  type: z.string().optional(),
});

/** The issues and pull requests that the request's query asks for, in its order. */
export function selectIssues(req: RepoRequest): IssueLike[] {
  const query = req.parseQuery(filters);
  const issues = itemsOf(req.repo, 'Issue', 'PullRequest').filter((one) => matches(one, query));
  return sorted(issues, SORT_KEYS[query.sort], query.direction);
}

function matches(issue: IssueLike, query: z.infer<typeof filters>): boolean {
  const labels = query.labels.split(',').filter(Boolean);
  const assignees = issue.assignees.map(({ login }) => login);
  return (
    hasState(issue, query.state) &&
    issue.updatedAt >= query.since &&
    labels.every((name) => issue.labels.some((label) => sameName(label.name, name.trim()))) &&
    has(query.creator, [issue.author.login]) &&
    has(query.assignee, assignees) &&
    has(query.milestone, issue.milestone ? [String(issue.milestone.number)] : []) &&
    has(query.type, issue.kind === 'Issue' && issue.type ? [issue.type.name] : [])
  );
}

function has(filter: string | undefined, values: string[]): boolean {
  if (filter === undefined) return true;
  if (filter === 'none') return values.length === 0;
  return values.some((value) => filter === '*' || sameName(value, filter));
}
