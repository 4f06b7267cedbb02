import { z } from 'zod';
import * as arg from '../processing/arguments.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { ISSUE, type Target, type TargetRule } from '../processing/targets.js';
import { footer, paragraphs, updatedBody } from '../text/bodies.js';
import { hasChange } from '../versions.js';
import { limitAssignees } from './assignments.js';
import { requestedLabels } from './labels.js';

const state = z.enum(['open', 'closed']).optional();
const closeReason = z.enum(['completed', 'not_planned', 'duplicate']);

const UPDATABLE: TargetRule = { ...ISSUE, strict: true, legacyFilters: true };
const CLOSABLE: TargetRule = { ...ISSUE, failsIfUnmet: true };

export const issues: SafeOutputs = {
  update_issue: {
    writes: ['issues'],
    defaults: { max: 1, allow_body: true },
    renamed: { title: 'allow_title', body: 'allow_body', status: 'allow_status' },
    footer: true,
    optional: {
      title: arg.text(128),
      body: arg.body,
      status: arg.choice('open', 'closed'),
      operation: arg.operation,
      labels: arg.labels,
      assignees: arg.strings,
      milestone: { ...arg.id, sample: arg.numberOrString.nullable() },
      ...arg.issue,
    },
    oneOf: ['status', 'title', 'body', 'labels', 'assignees', 'milestone'],
    target: UPDATABLE,
    handle: updateIssue,
    misspell: ['body', 'title'],
  },

  close_issue: {
    writes: ['issues'],
    defaults: { max: 1 },
    required: { body: arg.optionalInItems(arg.body) },
    optional: {
      issue_number: arg.id,
      state_reason: arg.string,
      duplicate_of: arg.numberOrString,
      ...arg.intent,
    },
    target: CLOSABLE,
    async handle(request) {
      const { context, args, limits, api, number } = request;
      const text = limits.mayChange('body') && args.text('body');
      if (text) await api.comment(number, paragraphs(text, footer(context)));
      const reason = closeReason.parse(reasonToClose(request).toLowerCase());
      const issue = await api.updateIssue(number, { state: 'closed', state_reason: reason });
      return { url: issue.html_url };
    },
  },
};

async function updateIssue(request: Request & Target): Promise<Result> {
  const { context, args, limits, api, number } = request;
  if (hasChange(context.job, 'updateNeedsExistingLabels')) {
    for (const name of requestedLabels(args)) await api.rest.issues.getLabel({ ...api.at, name });
  }
  const changesBody = args.has('body') && limits.mayChange('body');
  const issue = await api.updateIssue(number, {
    title: args.text('title') || undefined,
    body: changesBody ? updatedBody(request, (await api.issue(number)).body) : undefined,
    state: state.parse(args.get('status')),
    labels: args.has('labels') ? requestedLabels(args) : undefined,
    assignees: args.has('assignees') ? limitAssignees(args.list('assignees')) : undefined,
    milestone: args.number('milestone'),
  });
  return { url: issue.html_url };
}

function reasonToClose({ context, args, settings, limits }: Request): string {
  const configured = settings.text('state_reason');
  if (configured && hasChange(context.job, 'fixedCloseReason')) return configured;
  const [firstAllowed = 'completed'] = settings.list('allowed_state_reason');
  const reason = args.text('state_reason') || configured || firstAllowed;
  limits.require('allowed_state_reason', 'reason', reason);
  return reason;
}
