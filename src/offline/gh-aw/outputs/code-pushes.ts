import { Fields } from '../fields.js';
import { corruptPatch, patchFileOf, type CheckedChange } from '../processing/patches.js';
import { Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutput } from '../processing/safe-output.js';
import { paragraphs, visibleFooter } from '../text/bodies.js';
import { assignCopilot } from './assignments.js';
import { labelsForNewItem } from './labels.js';

/** What the two outputs that push code have in common. */
export const PUSHES_CODE = {
  defaults: { max_patch_size: 4096, protect_top_level_dot_folders: true },
  pushesCode: true,
  checksRepository: true,
  failureCount: 'code_push_failure_count',
  corrupt: corruptPatch,
} satisfies SafeOutput;

/** gh-aw counts a fallback issue as a success. */
export async function openFallbackIssue(
  request: Request,
  { title, body }: { title: string; body: string },
  reason: string,
  labels = fallbackLabels(request),
): Promise<Result> {
  const { context, settings, api } = request;
  const assignees = settings.list('assignees');
  const data = await api.openIssue({
    title,
    body: paragraphs(body, '---', `> This was meant to go into a pull request. ${reason}`),
    labels: [...new Set(['agentic-workflows', ...labels])],
    assignees: assignees.filter((login) => login !== 'copilot'),
  });
  if (assignees.includes('copilot')) {
    await context.attempt('assign Copilot', () => assignCopilot(request, data.number));
  }
  await announceOnTrigger(request, `Issue created: [#${data.number}](${data.html_url})`);
  return { number: data.number, url: data.html_url };
}

function fallbackLabels(request: Request): string[] {
  const configured = request.settings.list('fallback_labels');
  return configured.length > 0 ? configured : labelsForNewItem(request);
}

/**
 * Reports the result of a patch in a comment without a marker. If the run has a status comment,
 * gh-aw writes there instead and overwrites that when the run ends, so nothing is posted.
 */
export async function announce(
  { context, api }: Request,
  number: number,
  text: string,
): Promise<void> {
  const messages = Fields.fromJson(context.env.get('GH_AW_SAFE_OUTPUT_MESSAGES'));
  const hasStatus = Boolean(context.job.needs.activation?.outputs.comment_id);
  if (hasStatus || !messages.flag('activationComments', true)) return;
  const body = paragraphs(text, visibleFooter(context));
  await context.attempt('announce it', () => api.comment(number, body));
}

export async function announceOnTrigger(request: Request, text: string): Promise<void> {
  const { trigger, job } = request.context;
  if (!trigger || trigger.relayed || trigger.kind === 'discussion') return;
  await announce(
    { ...request, api: request.context.api(job.run.repository) },
    trigger.number,
    text,
  );
}

/** Given a branch, it links each file in a dot folder there. */
export function protection(
  { context, api }: Request,
  { protectedFiles }: CheckedChange,
  branch?: string,
): string {
  const folder = `${context.job.run.serverUrl}/${api.name}/blob/${branch ?? ''}`;
  const files = protectedFiles.map((path) =>
    branch && /^\..+\//.test(path) ? `[${path}](${folder}/${path})` : path,
  );
  return `The change touches protected files: ${files.join(', ')}.`;
}

export function howToDownload({ context, args }: Request): string {
  return `Get the patch with \`gh run download ${context.job.run.id} -n agent\`, as ${patchFileOf(args)}.`;
}

export const LOOKS_FAILED = 'The patch file contains an error message.';

export function noChanges({ settings }: Request, reason = 'The patch changes nothing.'): Error {
  return settings.text('if_no_changes') === 'error' ? new Error(reason) : new Skipped(reason);
}
