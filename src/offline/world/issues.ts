import { sameName } from '../text.js';
import type { Access } from './access.js';
import { invalid } from './errors.js';
import { emitChange, emitListChanges, newItem, type Texts } from './items.js';
import { issueTypeJson, milestoneJson } from './json/issues.js';
import type {
  FieldValue,
  Issue,
  IssueField,
  IssueLike,
  IssueType,
  Milestone,
  User,
} from './model.js';
import { unlinkSubIssue } from './sub-issues.js';

const MOST_ASSIGNEES = 10;

export type IssueDraft = Texts &
  Partial<Pick<Issue, 'labels' | 'assignees' | 'milestone' | 'type' | 'fieldValues'>>;

/** The `opened` event already shows the labels and assignees, whose own events follow it. */
export function createIssue(access: Access, draft: IssueDraft): Issue {
  const issue = access.world.ids.create('Issue', {
    ...newItem(access, 'Issue', draft),
    labels: [...new Set(draft.labels)],
    assignees: [...new Set(draft.assignees)],
    type: draft.type,
    fieldValues: draft.fieldValues ?? new Map<IssueField, FieldValue>(),
    comments: [],
    subIssues: [],
    blockedBy: [],
    blocking: [],
  });
  access.repo.items.set(issue.number, issue);
  emitChange(access, issue, 'opened');
  emitListChanges(access, issue, [], [...issue.labels, ...issue.assignees]);
  setMilestone(access, issue, draft.milestone);
  return issue;
}

export function deleteIssue(access: Access, issue: Issue): void {
  for (const linked of [issue, ...issue.subIssues]) unlinkSubIssue(linked);
  access.repo.items.delete(issue.number);
  access.repo.deletedIssues.add(issue.number);
  access.world.ids.forget(issue, ...issue.comments);
  emitChange(access, issue, 'deleted');
}

export function setMilestone(access: Access, item: IssueLike, wanted: Milestone | undefined): void {
  const milestone = wanted ?? item.milestone;
  if (!milestone || wanted === item.milestone) return;
  item.milestone = wanted;
  const action = wanted ? 'milestoned' : 'demilestoned';
  emitChange(access, item, action, { milestone: milestoneJson(milestone) });
}

export function setType(access: Access, issue: Issue, wanted: IssueType | undefined): void {
  const type = wanted ?? issue.type;
  if (!type || wanted === issue.type) return;
  issue.type = wanted;
  emitChange(access, issue, wanted ? 'typed' : 'untyped', { type: issueTypeJson(type) });
}

/** The value as the field stores it, or a refusal. */
export function checkFieldValue(field: IssueField, value: FieldValue): FieldValue {
  const text = typeof value === 'string' ? value : undefined;
  const checked = {
    text,
    number: typeof value === 'number' ? value : undefined,
    date:
      text && /^\d{4}-\d\d-\d\d/.test(text) && !Number.isNaN(Date.parse(text)) ? text : undefined,
    single_select: field.options.find(({ name }) => sameName(name, text ?? ''))?.name,
  }[field.dataType];
  const message = `${JSON.stringify(value)} is not a valid value for the field ${field.name}`;
  return (
    checked ?? invalid({ resource: 'IssueFieldValue', code: 'invalid', field: 'value', message })
  );
}

/** Only a user's token can hand work to Copilot. */
export function assignableUsers({ world, repo, by }: Access): User[] {
  return [...(by.grant ? [] : [world.accounts.copilot]), ...repo.collaborators.keys()];
}

export function findAssignable(access: Access, login: string): User | undefined {
  const user = access.world.accounts.findUser(login);
  return assignableUsers(access).find((candidate) => candidate === user);
}

export function setAssignees(access: Access, item: IssueLike, wanted: readonly User[]): void {
  const before = item.assignees;
  item.assignees = [...new Set(wanted)].slice(0, MOST_ASSIGNEES);
  emitListChanges(access, item, before, item.assignees);
}
