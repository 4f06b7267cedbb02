import type { FieldOption, FieldValue, Issue, IssueField, IssueType } from '../model.js';
import { progressOf } from '../sub-issues.js';
import type { World } from '../world.js';
import { apiUrl } from './links.js';
import type { Json } from './values.js';

export function planningJson(world: World, issue: Issue): Json {
  const { type, parent, fieldValues } = issue;
  const { percent, ...counts } = progressOf(issue);
  return {
    type: type ? issueTypeJson(type) : null,
    sub_issues_summary: { ...counts, percent_completed: percent },
    parent_issue_url: parent && apiUrl(world, parent.repo, `/issues/${parent.number}`),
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
