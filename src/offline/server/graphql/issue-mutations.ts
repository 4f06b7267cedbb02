import { authorize, type Access } from '../../world/access.js';
import { unprocessable } from '../../world/errors.js';
import { checkFieldValue, deleteIssue, setType } from '../../world/issues.js';
import { closeItem, editItem, reopenItem } from '../../world/items.js';
import { setLabels } from '../../world/labels.js';
import type { FieldValue, Issue, IssueField } from '../../world/model.js';
import { linkSubIssue, unlinkSubIssue } from '../../world/sub-issues.js';
import { fieldValuesOf } from './item-fields.js';
import { mutationOn, nodeOf, partOf, type Mutations, type Optional } from './resolver.js';

/** GitHub holds a change with `suggest` for a person to accept, so it is not applied. */
const INTENT = 'rationale: String confidence: IssueEventConfidenceLevel suggest: Boolean';

export const ISSUE_TYPES = `
  enum IssueEventConfidenceLevel { LOW MEDIUM HIGH }
  input IssueTypeUpdateInput { issueTypeId: ID ${INTENT} }
  input LabelUpdateInput { labelId: ID! ${INTENT} }
  enum IssueClosedStateReason { COMPLETED NOT_PLANNED DUPLICATE }
  input IssueFieldCreateOrUpdateInput {
    fieldId: ID! textValue: String dateValue: String numberValue: Float singleSelectOptionId: ID delete: Boolean
    ${INTENT}
  }`;

type Intent = Optional<{ suggest: boolean }>;

interface FieldInput extends Intent {
  fieldId: string;
  textValue?: string | null;
  dateValue?: string | null;
  numberValue?: number | null;
  singleSelectOptionId?: string | null;
  delete?: boolean | null;
}

type Update = Optional<{
  title: string;
  body: string;
  state: string;
  issueTypeId: string;
  issueType: Intent & Optional<{ issueTypeId: string }>;
  labels: (Intent & { labelId: string })[];
}>;

type Link = Optional<{ subIssueId: string; replaceParent: boolean }>;

const onIssue = mutationOn('issue: Issue', 'Issue');
const onParent = mutationOn('issue: Issue subIssue: Issue', 'Issue');

export const issueMutations: Mutations = {
  updateIssue: onIssue(
    `id: ID! title: String body: String state: IssueState labels: [LabelUpdateInput!]
     issueTypeId: ID issueType: IssueTypeUpdateInput`,
    (access, issue, update: Update) => {
      const { title, body, state, issueType, labels } = update;
      const { issueTypeId } = issueType ?? update;
      const type = issueTypeId ? partOf(access.repo.owner.issueTypes, issueTypeId) : undefined;
      editItem(access, issue, { title: title ?? undefined, body: body ?? undefined });
      if (issueTypeId !== undefined && !issueType?.suggest) setType(access, issue, type);
      if (labels) updateLabels(access, issue, labels);
      if (state === 'CLOSED') closeItem(access, issue, 'completed');
      if (state === 'OPEN') reopenItem(access, issue);
    },
  ),
  closeIssue: onIssue(
    'issueId: ID! stateReason: IssueClosedStateReason',
    (access, issue, { stateReason }: Optional<{ stateReason: string }>) =>
      closeItem(access, issue, stateReason?.toLowerCase() ?? 'completed'),
  ),
  deleteIssue: mutationOn('repository: Repository', 'Issue')('issueId: ID!', (access, issue) => {
    authorize(access, 'administration', 'write');
    deleteIssue(access, issue);
    return { repository: access.repo };
  }),
  addSubIssue: onParent(
    'issueId: ID! subIssueId: ID replaceParent: Boolean',
    (access, issue, { subIssueId, replaceParent }: Link) => {
      const subIssue = nodeOf(access, subIssueId ?? '', 'Issue');
      linkSubIssue(issue, subIssue, replaceParent ?? false);
      return { subIssue };
    },
  ),
  removeSubIssue: onParent('issueId: ID! subIssueId: ID!', (access, issue, input: Link) => {
    const subIssue = nodeOf(access, input.subIssueId ?? '', 'Issue');
    if (subIssue.parent !== issue) unprocessable('The issue is not a sub-issue of this one');
    unlinkSubIssue(subIssue);
    return { subIssue };
  }),
  setIssueFieldValue: mutationOn('issue: Issue issueFieldValues: [IssueFieldValue!]', 'Issue')(
    'issueId: ID! issueFields: [IssueFieldCreateOrUpdateInput!]!',
    ({ world, repo }, issue, { issueFields }: { issueFields: FieldInput[] }) => {
      const values = new Map(issue.fieldValues);
      for (const given of issueFields) {
        const field = partOf(repo.owner.issueFields, given.fieldId);
        if (given.suggest) continue;
        if (given.delete) values.delete(field);
        else values.set(field, checkFieldValue(field, valueFor(field, given)));
      }
      issue.fieldValues = values;
      issue.updatedAt = world.clock.now();
      return { issueFieldValues: fieldValuesOf(issue) };
    },
  ),
};

function updateLabels(access: Access, issue: Issue, given: NonNullable<Update['labels']>): void {
  const applied = given.flatMap(({ labelId, suggest }) => {
    const label = partOf(access.repo.labels, labelId);
    return suggest && !issue.labels.includes(label) ? [] : label;
  });
  setLabels(access, issue, applied);
}

function valueFor(field: IssueField, given: FieldInput): FieldValue {
  const values = {
    text: given.textValue,
    date: given.dateValue,
    number: given.numberValue,
    single_select: field.options.find(({ nodeId }) => nodeId === given.singleSelectOptionId)?.name,
  };
  const { name, dataType } = field;
  return values[dataType] ?? unprocessable(`The field ${name} needs a ${dataType} value`);
}
