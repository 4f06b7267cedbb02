import { z } from 'zod';
import { canSee, type Access } from '../../world/access.js';
import { invalid, notFound } from '../../world/errors.js';
import { checkFieldValue } from '../../world/issues.js';
import { itemsOf } from '../../world/items.js';
import { fieldValueJson, issueJson } from '../../world/json/issues.js';
import type { Issue, Repository } from '../../world/model.js';
import { linkSubIssue } from '../../world/sub-issues.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { issueAt, ISSUES_OR_PULLS } from './lookups.js';

export const fieldValues = z.array(
  z.object({ field_id: z.int(), value: z.union([z.string(), z.number()]) }),
);

const link = z.object({ sub_issue_id: z.int(), replace_parent: z.boolean().optional() });

/** Sub-issues, dependencies and issue fields. */
export const planningRoutes = repositoryRoutes(ISSUES_OR_PULLS, {
  'GET /issues/:number/parent': (req) =>
    issueJson(plainIssueAt(req).parent ?? notFound('No parent issue found')),
  'GET /issues/:number/sub_issues': (req) => req.page(plainIssueAt(req).subIssues).map(issueJson),
  'POST /issues/:number/sub_issues'(req) {
    const issue = plainIssueAt(req);
    const { sub_issue_id: id, replace_parent: replacesParent } = req.body(link);
    const child = issueWithId(req, id) ?? notFound('The provided sub-issue does not exist');
    linkSubIssue(issue, child, replacesParent);
    return issueJson(issue);
  },
  'GET /issues/:number/dependencies/blocked_by': (req) =>
    req.page(plainIssueAt(req).blockedBy).map(issueJson),
  'POST /issues/:number/dependencies/blocked_by'(req) {
    const issue = plainIssueAt(req);
    const { issue_id: id } = req.body(z.object({ issue_id: z.int() }));
    const blocker = issueWithId(req, id) ?? notFound();
    if (blocker === issue || issue.blockedBy.includes(blocker)) {
      invalid({ resource: 'Issue', code: 'invalid', field: 'issue_id' });
    }
    issue.blockedBy.push(blocker);
    blocker.blocking.push(issue);
    return issueJson(issue);
  },
  'GET /issues/:number/issue-field-values': (req) =>
    req.page([...plainIssueAt(req).fieldValues]).map(fieldValueJson),
  'POST /issues/:number/issue-field-values': setFieldValues,
  'PUT /issues/:number/issue-field-values': setFieldValues,
});

function setFieldValues(req: RepoRequest): Response {
  const issue = plainIssueAt(req);
  const request = req.body(z.object({ issue_field_values: fieldValues.default([]) }));
  const given = fieldValuesFor(req.repo, request.issue_field_values);
  const keepsOthers = req.c.req.method === 'POST' && given.size > 0;
  issue.fieldValues = new Map([...(keepsOthers ? issue.fieldValues : []), ...given]);
  issue.updatedAt = req.world.clock.now();
  return req.json([...issue.fieldValues].map(fieldValueJson));
}

export function fieldValuesFor(
  repo: Repository,
  given: z.infer<typeof fieldValues>,
): Issue['fieldValues'] {
  return new Map(
    given.map(({ field_id: id, value }) => {
      const field =
        repo.owner.issueFields.find((candidate) => candidate.id === id) ??
        invalid({ resource: 'IssueFieldValue', code: 'invalid', field: 'field_id', value: id });
      return [field, checkFieldValue(field, value)];
    }),
  );
}

function issueWithId({ world, by }: Access, wanted: number): Issue | undefined {
  return world.repositories
    .filter((repo) => canSee(repo, by))
    .flatMap((repo) => itemsOf(repo, 'Issue'))
    .find(({ id }) => id === wanted);
}

function plainIssueAt(req: RepoRequest): Issue {
  const issue = issueAt(req);
  return issue.kind === 'Issue' ? issue : notFound();
}
