import { z } from 'zod';

type Shape = Record<string, z.ZodType>;

const text = z.string();
const texts = z.array(text);
const body = text.max(65536);
const flag = z.boolean();
const id = z.union([z.number(), text], { error: 'Expected a number or a string' });
const label = text.max(50);
const temporaryId = text.regex(/^#?aw_\w{3,12}$/);
const item = z.union([z.number(), text.regex(/^(\d+|#?aw_\w{3,12})$/)]);
const oneOf = (values: string): z.ZodType => z.enum(values.split(' '));
const optional = (shape: Shape): Shape => z.object(shape).partial().shape;

const intent = { rationale: text.max(280), confidence: oneOf('LOW MEDIUM HIGH'), suggest: flag };
const labels = z.array(z.union([label, z.strictObject({ name: label, ...optional(intent) })]));
const issue = { issue_number: id };
const pull = { pull_request_number: id };
const pullAliases = { ...pull, pr_number: id, pr: id };
const assignees = { assignees: texts, assignee: text };
const repo = { repo: text };
const temporary = { temporary_id: temporaryId };
const operation = oneOf('replace append prepend replace-island');

/** The required arguments of each type's tool, then the optional ones. */
const ARGUMENTS: Record<string, [Shape, Shape?]> = {
  'create-issue': [
    { title: text, body: body.min(20) },
    {
      labels: z.union([z.array(label), text]),
      fields: z.array(z.strictObject({ name: text, value: id })),
      parent: id,
      blocked_by: z.union([id, z.array(id)]),
      ...temporary,
    },
  ],
  'update-issue': [
    {},
    {
      title: text,
      body,
      status: oneOf('open closed'),
      operation,
      labels,
      assignees: texts,
      milestone: id.nullable(),
      ...issue,
    },
  ],
  'close-issue': [{ body }, { state_reason: text, duplicate_of: id, ...issue, ...intent }],
  'link-sub-issue': [{ parent_issue_number: id, sub_issue_number: id }, repo],
  'set-issue-type': [{ issue_type: text }, { ...issue, ...intent }],
  'set-issue-field': [
    { value: text },
    { field_name: text, field_node_id: text, ...issue, ...intent },
  ],
  'add-comment': [
    { body },
    {
      item_number: id,
      pr_number: id,
      pr: id,
      reply_to_id: text,
      comment_id: id,
      target: oneOf('status'),
      ...temporary,
    },
  ],
  'hide-comment': [
    { comment_id: text },
    { reason: oneOf('SPAM ABUSE OFF_TOPIC OUTDATED RESOLVED LOW_QUALITY') },
  ],
  'add-labels': [{ labels: labels.min(1) }, { item_number: item }],
  'remove-labels': [{ labels }, { item_number: item }],
  'replace-label': [
    { label_to_remove: label, label_to_add: label },
    { item_number: item, ...repo },
  ],
  'assign-milestone': [issue, { milestone_number: id, milestone_title: text }],
  'assign-to-user': [issue, { ...assignees, ...intent }],
  'unassign-from-user': [{}, { ...issue, ...assignees, ...repo }],
  'assign-to-agent': [
    {},
    { ...issue, pull_number: id, agent: text, pull_request_repo: text, ...intent },
  ],
  'create-agent-session': [{ body }],

  'create-discussion': [
    { title: text, body },
    { category: text, ...temporary },
  ],
  'update-discussion': [{}, { title: text, body, labels: z.array(label), discussion_number: id }],
  'close-discussion': [
    { body },
    { reason: oneOf('RESOLVED DUPLICATE OUTDATED ANSWERED'), discussion_number: id },
  ],

  'create-pull-request': [
    { title: text, body },
    {
      branch: text,
      base: text,
      labels: z.array(label),
      draft: flag,
      stack_position: id,
      stack_root: text,
      dependencies: texts,
      ...repo,
      ...temporary,
    },
  ],
  'push-to-pull-request-branch': [{ message: body }, { branch: text, ...pull, ...repo }],
  'update-pull-request': [
    {},
    { title: text, body, operation, update_branch: flag, draft: flag, ...pullAliases },
  ],
  'close-pull-request': [{ body }, pull],
  'merge-pull-request': [
    {},
    {
      merge_method: oneOf('merge squash rebase'),
      commit_title: text,
      commit_message: body,
      ...pull,
      ...repo,
    },
  ],
  'mark-pull-request-as-ready-for-review': [{ reason: body }, pull],
  'add-reviewer': [{}, { reviewers: texts, team_reviewers: texts, ...pull }],
  'create-pull-request-review-comment': [
    { path: text, line: id, body },
    { start_line: id, side: oneOf('LEFT RIGHT'), ...pull, ...repo },
  ],
  'submit-pull-request-review': [
    {},
    { body, event: oneOf('APPROVE REQUEST_CHANGES COMMENT'), ...pull, ...repo },
  ],
  'reply-to-pull-request-review-comment': [{ comment_id: id, body }, pull],
  'resolve-pull-request-review-thread': [{ thread_id: text }],
  'dismiss-pull-request-review': [
    { justification: body.min(20) },
    { review_id: id, author: text, ...pull, ...repo },
  ],

  'create-check-run': [
    {
      conclusion: oneOf('success failure neutral cancelled skipped timed_out action_required'),
      title: text,
      summary: body,
    },
    { text: body, pull_number: id, ...pullAliases },
  ],
  'create-code-scanning-alert': [
    { file: text, line: id, severity: oneOf('error warning info note'), message: text },
    { column: id, ruleIdSuffix: text },
  ],
  'autofix-code-scanning-alert': [{ alert_number: id, fix_description: body, fix_code: body }],
  'update-release': [{ tag: text, operation: oneOf('replace append prepend'), body: body.min(20) }],
  'upload-asset': [{ path: text }],
  'upload-code-coverage': [{ file: text, language: text, label: text }],
  'approve-workflow-run': [{ run_id: id }],
  'create-project': [
    {},
    { title: text, owner: text, owner_type: oneOf('org user'), item_url: text, ...temporary },
  ],
  'update-project': [
    { project: text },
    {
      operation: oneOf('create_fields create_view'),
      content_type: oneOf('issue pull_request draft_issue'),
      content_number: id,
      target_repo: text,
      draft_title: text,
      draft_body: body,
      draft_issue_id: temporaryId,
      fields: z.looseObject({}),
      field_definitions: z.array(z.looseObject({ name: text, data_type: text })),
      view: z.looseObject({ name: text, layout: oneOf('table board roadmap') }),
      create_if_missing: flag,
      ...temporary,
    },
  ],
  'create-project-status-update': [
    { project: text, body },
    {
      status: oneOf('ON_TRACK AT_RISK OFF_TRACK COMPLETE INACTIVE'),
      start_date: text,
      target_date: text,
    },
  ],

  noop: [{ message: body }],
  'missing-tool': [{ reason: text }, { tool: text, alternatives: text }],
  'missing-data': [{}, { data_type: text, reason: text, context: text, alternatives: text }],
};

export function sampleSchemaOf(key: string): z.ZodType | undefined {
  const [required, others] = ARGUMENTS[key] ?? [];
  if (!required) return undefined;
  return z.strictObject({
    ...optional({ secrecy: text, integrity: text, ...others }),
    ...required,
  });
}
