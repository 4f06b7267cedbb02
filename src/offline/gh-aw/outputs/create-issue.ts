import { z } from 'zod';
import { sha256 } from '../../../util/sha256.js';
import { Fields } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { closeOlderItems, findOpen, olderOpenItems } from '../processing/older-items.js';
import { setFirstOutputs, Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { resolveNumber } from '../processing/temporary-ids.js';
import {
  expiry,
  newBody,
  newTitle,
  paragraphs,
  withoutRepeatedTitle,
  withPrefix,
} from '../text/bodies.js';
import { marker } from '../text/markers.js';
import { assignCopilot, limitAssignees } from './assignments.js';
import { addSubIssue, setField } from './issue-details.js';
import { labelsForNewItem } from './labels.js';

export const newIssues: SafeOutputs = {
  create_issue: {
    writes: ['issues'],
    defaults: { max: 1 },
    footer: true,
    required: { title: arg.text(128), body: arg.bodyOfAtLeast(20) },
    optional: {
      labels: {
        sample: z.union([z.array(arg.label), arg.string]),
        item: (sanitised) => z.preprocess(listInText, z.array(sanitised(128))),
      },
      fields: z.array(z.strictObject({ name: arg.string, value: arg.numberOrString })),
      parent: arg.reference,
      blocked_by: z.union([arg.numberOrString, z.array(arg.numberOrString)]),
      temporary_id: arg.temporaryId,
    },
    async handle(request) {
      const result = await createIssue(request);
      // gh-aw gives an issue a random temporary id if it came without one.
      return { ...result, temporaryId: `aw_${sha256(result.url ?? '').slice(0, 8)}` };
    },
    misspell: ['title'],
    checksRepository: true,
    creates: 'issue',
  },
};

/** A list may come as one text, in JSON or with commas. */
function listInText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.trim().startsWith('[')
    ? Fields.listFromJson(value)
    : new Fields({ value }).list('value');
}

export async function createIssue(request: Request): Promise<Result> {
  const { context, args, settings, api, processed } = request;
  const title = newTitle(request);
  const parent = parentOf(request);
  const isParentHere = parent?.repo === api.name;
  const relation = parent ? `\nRelated to ${isParentHere ? '' : parent.repo}#${parent.number}` : '';
  const body = newBody(request, withoutRepeatedTitle(args) + relation);

  const isUnique = settings.flag('deduplicate_by_title');
  if (isUnique && (await findOpen(api, (issue) => issue.title === title))) {
    throw new Skipped(`An issue is already titled "${title}".`);
  }
  if (settings.flag('group_by_day')) {
    const today = new Date(context.now()).toISOString().slice(0, 10);
    const earlier = await olderOpenItems(request, 'issue');
    const number = earlier.find((issue) => issue.created_at.startsWith(today))?.number;
    if (number) return { number, url: (await api.comment(number, body)).url };
  }

  const assignees = [...new Set([...settings.list('assignees'), ...args.list('assignees')])];
  const { number, html_url: url } = await api.openIssue({
    title,
    body,
    labels: labelsForNewItem(request),
    assignees: limitAssignees(assignees.filter((login) => login !== 'copilot')),
  });
  setFirstOutputs(processed, { created_issue_number: String(number), created_issue_url: url });

  for (const field of args.children('fields')) {
    await setField(request, number, field.text('name'), field.text('value'));
  }
  for (const blocker of args.list('blocked_by')) {
    await context.attempt('add a dependency', () => markBlocked(request, number, blocker));
  }
  if (assignees.includes('copilot')) {
    await context.attempt('assign Copilot', () => assignCopilot(request, number));
  }
  if (settings.flag('close_older_issues')) await closeOlderItems(request, 'issue', number);
  if (isParentHere) await linkToParent(request, parent.number, number);
  else if (!parent && settings.flag('group')) {
    await linkToParent(request, await groupIssue(request), number);
  }
  return { number, url };
}

/** Unless the agent names a parent, it is the issue whose event started the run. */
function parentOf(request: Request): { repo: string; number: number } | undefined {
  const { context, args, api, processed } = request;
  if (args.has('parent')) {
    return { repo: api.name, ...resolveNumber(args.get('parent'), processed.temporaryIds) };
  }
  const { trigger, job } = context;
  const isRelated = trigger && 'issue' in job.run.event && api.name === job.run.repository;
  return isRelated ? { repo: api.name, number: trigger.number } : undefined;
}

async function markBlocked(
  { context, settings, api, processed }: Request,
  blocked: number,
  reference: string,
): Promise<void> {
  const [, named, id = reference] = /([\w.-]+\/[\w.-]+)(?:#|\/issues\/)(\d+)/.exec(reference) ?? [];
  const { repo = named ?? api.name, number } = resolveNumber(id, processed.temporaryIds);
  const blocker = await context.api(repo, settings.text('github_token')).issue(number);
  await api.rest.issues.addBlockedByDependency({
    ...api.at,
    issue_number: blocked,
    issue_id: blocker.id,
  });
}

async function linkToParent(
  { context, api }: Request,
  parent: number,
  child: number,
): Promise<void> {
  await context.attempt('relate the issue to its parent', () =>
    addSubIssue(api, parent, child).catch(() =>
      api.comment(parent, `Created related issue: #${child}`),
    ),
  );
}

async function groupIssue(request: Request): Promise<number> {
  const { context, settings, api } = request;
  const mark = marker('group', context.workflowName);
  const existing = await findOpen(api, ({ body }) => body?.includes(mark) ?? false);
  if (existing) return existing;
  const hours = settings.number('expires');
  const intro = `The issues of ${context.workflowName} are gathered under this one.`;
  const data = await api.openIssue({
    title: withPrefix(`${context.workflowName} - Issue Group`, settings.text('title_prefix')),
    body: paragraphs(intro + expiry(context, hours ? hours + 24 : 0), mark),
    labels: labelsForNewItem(request),
  });
  return data.number;
}
