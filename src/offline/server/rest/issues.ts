import { z } from 'zod';
import { sameName } from '../../text.js';
import { isAllowed, levelToPost, type Access } from '../../world/access.js';
import { invalid, notFound } from '../../world/errors.js';
import {
  createIssue,
  findAssignable,
  setAssignees,
  setMilestone,
  setType,
  type IssueDraft,
} from '../../world/issues.js';
import { checkText, closeItem, editItem, reopenItem, setLock } from '../../world/items.js';
import { userJson } from '../../world/json/accounts.js';
import { issueJson } from '../../world/json/issues.js';
import type { Json } from '../../world/json/values.js';
import { labelsNamed, setLabels } from '../../world/labels.js';
import type { IssueLike, User } from '../../world/model.js';
import { reopenPull } from '../../world/pulls.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { fieldValues, fieldValuesFor } from './issue-planning.js';
import { selectIssues } from './issue-search.js';
import { labelNames } from './labels.js';
import { issueAt, ISSUES_OR_PULLS } from './lookups.js';

const draft = z.object({
  title: z.union([z.string(), z.int().transform(String)]),
  body: z.string().optional(),
  labels: labelNames.optional(),
  assignee: z.string().nullish(),
  assignees: z.array(z.string()).optional(),
  milestone: z.union([z.int(), z.string()]).nullish(),
  type: z.string().nullish(),
  issue_field_values: fieldValues.optional(),
});

const update = draft.partial().extend({
  body: z
    .string()
    .nullable()
    .transform((body) => body ?? '')
    .optional(),
  state: z.enum(['open', 'closed']).optional(),
  state_reason: z.enum(['completed', 'not_planned', 'duplicate', 'reopened']).nullish(),
});

const logins = z.object({ assignees: z.array(z.string()).default([]) });

const addedLogins = z.object({
  assignees: z
    .array(z.union([z.string(), z.object({ login: z.string(), suggest: z.boolean().optional() })]))
    .default([])
    // GitHub holds a suggestion for a person to accept.
    .transform((all) =>
      all.flatMap((one) => (typeof one === 'string' ? one : one.suggest ? [] : one.login)),
    ),
});

const lock = z.object({
  lock_reason: z.enum(['off-topic', 'too heated', 'resolved', 'spam']).optional(),
});

export const issueRoutes = [
  repositoryRoutes((req) => req.authorize('issues', levelToPost(req.by)), {
    'POST /issues'(req) {
      const { title, body, ...rest } = req.body(draft);
      // Without push access, GitHub silently drops everything but the title and body.
      const granted = { title, body, ...(isAllowed(req, 'issues', 'write') && rest) };
      return issueJson(createIssue(req, resolve(req, granted)));
    },
  }),
  repositoryRoutes(ISSUES_OR_PULLS, {
    'GET /issues': (req) => req.page(selectIssues(req)).map(issueJson),
    'GET /issues/:number': (req) => issueJson(issueAt(req)),
    'PATCH /issues/:number': changing((req, issue) => applyUpdate(req, issue, req.body(update))),
    'POST /issues/:number/assignees': changing((req, issue) => {
      // Unlike creating and updating, this silently drops users who cannot be assigned.
      const added = req
        .body(addedLogins)
        .assignees.flatMap((one) => findAssignable(req, one) ?? []);
      setAssignees(req, issue, [...issue.assignees, ...added]);
    }),
    'DELETE /issues/:number/assignees': changing((req, issue) => {
      const removed = req.body(logins).assignees.map((login) => req.world.accounts.findUser(login));
      const kept = issue.assignees.filter((user) => !removed.includes(user));
      setAssignees(req, issue, kept);
    }),
    'GET /assignees': (req) => req.page([...req.repo.collaborators.keys()]).map(userJson),
    'GET /assignees/:login': checkAssignable,
    'GET /issues/:number/assignees/:login': checkAssignable,
    'PUT /issues/:number/lock': (req) =>
      setLock(req, issueAt(req), { reason: req.body(lock).lock_reason }),
    'DELETE /issues/:number/lock': (req) => setLock(req, issueAt(req), undefined),
  }),
];

/** A handler that changes the path's issue, and answers with it. */
function changing(change: (req: RepoRequest, issue: IssueLike) => void) {
  return (req: RepoRequest): Json => {
    const issue = issueAt(req);
    change(req, issue);
    return issueJson(issue);
  };
}

function checkAssignable(req: RepoRequest): void {
  if (!findAssignable(req, req.param('login'))) notFound();
}

/** Looks up what the request names. Labels come last, so that a refused request creates none. */
function resolve(access: Access, request: z.infer<typeof update>): IssueDraft {
  const { repo } = access;
  const { title, body, assignee, milestone, type, labels } = request;
  const refuse = (field: string, value: unknown): never =>
    invalid({ resource: 'Issue', code: 'invalid', field, value });
  const assignable = (login: string): User =>
    findAssignable(access, login) ?? refuse('assignees', login);
  checkText('Issue', request);
  return {
    title,
    body,
    assignees: (request.assignees ?? (assignee ? [assignee] : undefined))?.map(assignable),
    milestone: milestone
      ? (repo.milestones.find(({ number }) => number === Number(milestone)) ??
        refuse('milestone', milestone))
      : undefined,
    type: type
      ? (repo.owner.issueTypes.find(({ name }) => sameName(name, type)) ?? refuse('type', type))
      : undefined,
    fieldValues: fieldValuesFor(repo, request.issue_field_values ?? []),
    labels: labels && labelsNamed(access, labels),
  };
}

function applyUpdate(access: Access, issue: IssueLike, request: z.infer<typeof update>): void {
  const wanted = resolve(access, request);
  editItem(access, issue, wanted);
  if (wanted.labels) setLabels(access, issue, wanted.labels);
  if (wanted.assignees) setAssignees(access, issue, wanted.assignees);
  if (request.milestone !== undefined) setMilestone(access, issue, wanted.milestone);
  if (issue.kind === 'PullRequest') {
    if (request.state === 'closed') closeItem(access, issue);
    if (request.state === 'open') reopenPull(access, issue);
    return;
  }
  if (request.type !== undefined) setType(access, issue, wanted.type);
  for (const [field, value] of wanted.fieldValues ?? []) issue.fieldValues.set(field, value);
  if (request.state === 'closed') closeItem(access, issue, request.state_reason ?? 'completed');
  if (request.state === 'open') reopenItem(access, issue);
}
