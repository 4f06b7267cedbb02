import { sameName } from '../../text.js';
import type { RepositoryApi } from '../api.js';
import * as arg from '../processing/arguments.js';
import { makeDecoy } from '../processing/decoys.js';
import { LOST_REQUIREMENTS } from '../processing/limits.js';
import { Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { ISSUE } from '../processing/targets.js';
import { resolveNumber } from '../processing/temporary-ids.js';
import { hasChange } from '../versions.js';

/** A field of an issue or of a project. */
export interface CustomField {
  id: string;
  name: string;
  dataType: string;
  options?: { id: string; name: string }[];
}

const BUILT_IN_FIELDS = ['title', 'body', 'state', 'labels', 'assignees', 'milestone'];

export const issueDetails: SafeOutputs = {
  link_sub_issue: {
    writes: ['issues'],
    defaults: { max: 5 },
    required: { parent_issue_number: arg.checkedReference, sub_issue_number: arg.checkedReference },
    optional: { repo: arg.string },
    customValidation: 'parentAndSubDifferent',
    handle: linkSubIssue,
    decoy: async (spec) => ({
      parent_issue_number: await makeDecoy(spec),
      sub_issue_number: await makeDecoy(spec),
    }),
  },

  set_issue_type: {
    renamed: LOST_REQUIREMENTS,
    writes: ['issues'],
    required: { issue_type: arg.text(128) },
    optional: { ...arg.issue, ...arg.intent },
    fallbackMax: 5,
    target: ISSUE,
    async handle({ args, limits, api, number }) {
      const type = args.text('issue_type');
      if (type) limits.require('allowed', 'issue type', type);
      const issue = await api.updateIssue(number, { type: type || null });
      if (type && !issue.type) throw new Error(`${api.name} has no issue type "${type}".`);
      return { url: issue.html_url };
    },
  },

  set_issue_field: {
    writes: ['issues'],
    required: { value: arg.text(256) },
    optional: { field_name: arg.text(128), field_node_id: arg.string, ...arg.issue, ...arg.intent },
    oneOf: ['field_name', 'field_node_id'],
    fallbackMax: 5,
    target: ISSUE,
    async handle(request) {
      const { args, number } = request;
      const key = args.text('field_name') || args.text('field_node_id');
      await setField(request, number, key, args.text('value'));
    },
  },

  assign_milestone: {
    writes: ['issues'],
    required: arg.issue,
    optional: { milestone_number: arg.id, milestone_title: arg.text(128) },
    oneOf: ['milestone_number', 'milestone_title'],
    target: ISSUE,
    async handle(request) {
      const { title, number } = await milestoneFor(request);
      if (!request.limits.allowsAny('allowed', [title, String(number)])) {
        throw new Error(`The milestone "${title}" is not allowed.`);
      }
      await request.api.updateIssue(request.number, { milestone: number });
    },
  },
};

async function linkSubIssue(request: Request): Promise<Result> {
  const { context, args, settings, limits, api, processed } = request;
  const target = settings.text('target') || 'triggering';
  const targeted = target === 'triggering' ? context.trigger?.number : settings.number('target');
  const isStrict = hasChange(context.job, 'defaultTargetIgnoresNumber') && !limits.agentDecides;
  const overriding = isStrict ? targeted : undefined;
  const issueAs = async (role: string, asked = args.get(`${role}_issue_number`)) => {
    const { number } = resolveNumber(asked, processed.temporaryIds);
    const labels = limits.settings.list(`${role}_required_labels`);
    const required = { labels, titlePrefix: limits.settings.text(`${role}_title_prefix`) };
    await limits.checkTarget(api, { kind: 'issue', number }, { ...required, failsIfUnmet: true });
    return number;
  };
  const [parent, child] = [await issueAs('parent', overriding), await issueAs('sub')];
  await addSubIssue(api, parent, child);
  return { number: child };
}

export async function addSubIssue(
  api: RepositoryApi,
  parent: number,
  child: number,
): Promise<void> {
  const [issue, subIssue] = await Promise.all([api.issue(parent), api.issue(child)]);
  await api.mutate('addSubIssue', { issueId: issue.node_id, subIssueId: subIssue.node_id });
}

/** `key` is the field's name or its node id. */
export async function setField(
  { api, limits }: Request,
  number: number,
  key: string,
  value: string,
): Promise<void> {
  if (BUILT_IN_FIELDS.includes(key.toLowerCase())) {
    throw new Error(`"${key}" is not a custom field. Change it with update_issue.`);
  }
  const selection = ['Text', 'Number', 'Date']
    .map((type) => `... on IssueField${type} { id name dataType }`)
    .join(' ');
  const { issueFields } = await api.query<{
    issueFields: { nodes: Partial<CustomField>[] } | null;
  }>(
    `issueFields(first: 100) { nodes {
      ${selection} ... on IssueFieldSingleSelect { id name dataType options { id name } }
    } }`,
  );
  if (!issueFields?.nodes.length) throw new Skipped(`${api.name} has no issue fields.`);
  const field = issueFields.nodes.find(
    ({ id, name }) => id === key || (name !== undefined && sameName(name, key)),
  );
  if (!field?.name) throw new Error(`${api.name} has no issue field "${key}".`);
  limits.require('allowed_fields', 'issue field', field.name);
  await api.mutate('setIssueFieldValue', {
    issueId: (await api.issue(number)).node_id,
    issueFields: [{ fieldId: field.id, ...fieldValue(field, value) }],
  });
}

function fieldValue({ dataType, options }: Partial<CustomField>, value: string): object {
  if (dataType === 'NUMBER') return { numberValue: Number(value) };
  if (dataType === 'DATE') return { dateValue: value };
  if (!options) return { textValue: value };
  const option = options.find(({ name }) => sameName(name, value));
  if (!option) {
    throw new Error(`"${value}" is not among ${options.map(({ name }) => name).join(', ')}.`);
  }
  return { singleSelectOptionId: option.id };
}

async function milestoneFor(request: Request): Promise<{ number: number; title: string }> {
  const { args, settings, api } = request;
  const [number, title] = [args.number('milestone_number'), args.text('milestone_title')];
  const milestones = await api.octokit.paginate(api.rest.issues.listMilestones, {
    ...api.at,
    state: 'all',
  });
  const found = milestones.find((other) =>
    number ? other.number === number : other.title === title,
  );
  if (found) return found;
  if (!title || !settings.flag('auto_create')) {
    throw new Error(`${api.name} has no milestone ${number ?? `"${title}"`}.`);
  }
  return (await api.rest.issues.createMilestone({ ...api.at, title })).data;
}
