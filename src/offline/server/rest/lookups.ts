import { z } from 'zod';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { findItem, PERMISSION_FOR } from '../../world/items.js';
import { stateOf } from '../../world/json/values.js';
import type { IssueLike, PullRequest, Repository } from '../../world/model.js';
import type { RepoRequest } from '../http.js';

export const ISSUES_OR_PULLS = ['issues', 'pull-requests'] as const;

export const stateFilter = z.enum(['open', 'closed', 'all']).default('open');
export const direction = z.enum(['asc', 'desc']);
export const instant = z.iso.datetime({ offset: true }).or(z.iso.date()).transform(Date.parse);
export const objectName = z.string().length(40);

/** The issue routes serve pull requests too, under the permission for pull requests. */
export function issueAt(req: RepoRequest, level = req.level): IssueLike {
  if (req.repo.deletedIssues.has(req.number())) throw new ApiError(410, 'This issue was deleted');
  const issue = findItem(req.repo, req.number(), 'Issue', 'PullRequest') ?? notFound();
  if (req.level === 'write') req.authorize(PERMISSION_FOR[issue.kind], level);
  return issue;
}

/** Access to a repository's contents is enough to read one of its pull requests. */
export function authorizePull(req: RepoRequest): void {
  req.authorize(req.level === 'read' ? ['pull-requests', 'contents'] : 'pull-requests');
}

export function pullAt(req: RepoRequest): PullRequest {
  return findItem(req.repo, req.number(), 'PullRequest') ?? notFound();
}

export function commitAt(repo: Repository, revision: string): string {
  const [only = '', ambiguous] = repo.git.objects.expand(revision);
  const sha = repo.git.resolve(revision) ?? (ambiguous ? undefined : repo.git.resolve(only));
  return sha ?? unprocessable(`No commit found for SHA: ${revision}`);
}

export function hasState(item: { closedAt?: number }, state: z.infer<typeof stateFilter>): boolean {
  return state === 'all' || stateOf(item) === state;
}

/** Ties keep the order of creation, or its reverse. */
export function sorted<T>(
  oldestFirst: readonly T[],
  key: (item: T) => number,
  order: 'asc' | 'desc',
): T[] {
  const ascending = oldestFirst.toSorted((one, other) => key(one) - key(other));
  return order === 'asc' ? ascending : ascending.reverse();
}
