import type {
  FieldOption,
  FieldValue,
  Issue,
  IssueComment,
  IssueField,
  IssueLike,
  IssueType,
  Milestone,
} from '../model.js';
import { progressOf } from '../sub-issues.js';
import { userJson } from './accounts.js';
import { labelJson, linkTo, postJson, reactionsJson } from './posts.js';
import { stateOf, timestamp, type Json } from './values.js';

/** What an issue and a pull request have in common. */
export function conversationJson(item: IssueLike): Json {
  const assignees = item.assignees.map(userJson);
  return {
    ...postJson(item),
    number: item.number,
    comments_url: `${item.repo.apiUrl}/issues/${item.number}/comments`,
    title: item.title,
    body: item.body || null,
    state: stateOf(item),
    labels: item.labels.map(labelJson),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: item.milestone ? milestoneJson(item.milestone) : null,
    locked: item.lock !== undefined,
    active_lock_reason: item.lock?.reason ?? null,
    comments: item.comments.length,
    closed_at: timestamp(item.closedAt),
  };
}

export function issueJson(item: IssueLike): Json {
  const url = `${item.repo.apiUrl}/issues/${item.number}`;
  return {
    ...conversationJson(item),
    url,
    repository_url: item.repo.apiUrl,
    state_reason: item.stateReason ?? null,
    closed_by: item.closedBy ? userJson(item.closedBy) : null,
    reactions: reactionsJson(url, item.reactions),
    ...(item.kind === 'Issue'
      ? planningJson(item)
      : {
          draft: item.draft,
          pull_request: {
            url: `${item.repo.apiUrl}/pulls/${item.number}`,
            html_url: linkTo(item),
            diff_url: `${linkTo(item)}.diff`,
            patch_url: `${linkTo(item)}.patch`,
            merged_at: timestamp(item.mergedBy && item.closedAt),
          },
        }),
  };
}

export function commentJson(comment: IssueComment): Json {
  const { repo, issue, minimizedReason } = comment;
  const url = `${repo.apiUrl}/issues/comments/${comment.id}`;
  return {
    ...postJson(comment),
    url,
    issue_url: `${repo.apiUrl}/issues/${issue.number}`,
    reactions: reactionsJson(url, comment.reactions),
    minimized: minimizedReason ? { reason: minimizedReason } : null,
  };
}

export function milestoneJson(milestone: Milestone): Json {
  const { repo, number } = milestone;
  const states = [...repo.items.values()]
    .filter((item) => item.kind !== 'Discussion' && item.milestone === milestone)
    .map(stateOf);
  return {
    id: milestone.id,
    node_id: milestone.nodeId,
    number,
    url: `${repo.apiUrl}/milestones/${number}`,
    html_url: `${repo.htmlUrl}/milestone/${number}`,
    title: milestone.title,
    description: milestone.description ?? null,
    state: stateOf(milestone),
    creator: userJson(milestone.creator),
    open_issues: states.filter((state) => state === 'open').length,
    closed_issues: states.filter((state) => state === 'closed').length,
    created_at: timestamp(milestone.createdAt),
    closed_at: timestamp(milestone.closedAt),
    due_on: milestone.dueOn ?? null,
  };
}

function planningJson(issue: Issue): Json {
  const { type, parent, fieldValues } = issue;
  const { percent, ...counts } = progressOf(issue);
  return {
    type: type ? issueTypeJson(type) : null,
    sub_issues_summary: { ...counts, percent_completed: percent },
    parent_issue_url: parent && `${parent.repo.apiUrl}/issues/${parent.number}`,
    issue_field_values: [...fieldValues].map(fieldValueJson),
  };
}

export function issueTypeJson({ id, nodeId, name }: IssueType): Json {
  return { id, node_id: nodeId, name, description: null, is_enabled: true };
}

export function issueFieldJson({ id, nodeId, name, dataType, options }: IssueField): Json {
  return {
    id,
    node_id: nodeId,
    name,
    description: null,
    data_type: dataType,
    options: dataType === 'single_select' ? options.map(optionJson) : null,
  };
}

export function fieldValueJson([field, value]: [IssueField, FieldValue]): Json {
  const option = field.options.find(({ name }) => name === value);
  return {
    issue_field_id: field.id,
    issue_field_name: field.name,
    node_id: field.nodeId,
    data_type: field.dataType,
    value,
    single_select_option: option && optionJson(option),
  };
}

function optionJson({ id, name }: FieldOption): Json {
  return { id, name, color: 'gray' };
}
