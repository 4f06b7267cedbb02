import type { ItemKind } from '../../github/items.js';
import { textOf, flagOf, isMapping, mappingOf, textsOf, unique } from '../../util/values.js';
import { isStatusComment, markedWorkflows } from './markers.js';
import { mayBeOn, type Request } from './request.js';

/* How gh-aw recognises what earlier runs of a workflow left. */

export const CLOSING_OLDER = {
  issue: 'close-older-issues',
  discussion: 'close-older-discussions',
  'pull request': 'close-older-pull-requests',
} satisfies Record<ItemKind, string>;

export function workflowMarker(workflow: string): string {
  return `<!-- gh-aw-workflow-id: ${workflow} -->`;
}

/** Without a key, gh-aw closes only what has this as well. `sandbox` is where the workflow runs. */
export function callerMarker(sandbox: string, workflow: string): string {
  return `<!-- gh-aw-workflow-call-id: ${sandbox}/${workflow} -->`;
}

export function groupMarker(workflowTitle: string): string {
  return `<!-- gh-aw-group: ${workflowTitle} -->`;
}

export function closeKeyMarker({ settings }: Request): string | undefined {
  const key = (textOf(settings['close-older-key']) ?? '')
    .toLowerCase()
    .replace(/\W+/g, '-')
    .replace(/^[-_]+|[-_]+$/g, '');
  return key ? `<!-- gh-aw-close-key: ${key} -->` : undefined;
}

/** What gh-aw searches for, to find the items that a new one replaces. */
export function searchedMarker(request: Request): string {
  return closeKeyMarker(request) ?? workflowMarker(request.workflow);
}

/** The workflows whose earlier comments a new comment hides. */
export function hiddenWorkflows({ workflow, settings }: Request): string[] {
  const setting = settings['hide-older-comments'];
  const { enabled = true, match } = isMapping(setting) ? setting : { enabled: setting ?? false };
  const { 'append-only-comments': appendsOnly } = mappingOf(settings.messages);
  if (!flagOf(enabled) || appendsOnly === true) return [];
  return unique([workflow, ...textsOf(match).map((name) => name.trim())]).filter(Boolean);
}

/** A setting that is written is checked even if it hides nothing. */
export function saysWhatToHide({ settings }: Request): boolean {
  const setting = settings['hide-older-comments'];
  return isMapping(setting) || flagOf(setting) !== undefined;
}

export function isCommentOf(workflow: string, body: string): boolean {
  if (isStatusComment(body)) return false;
  return markedWorkflows(body).includes(workflow) || body.includes(`workflow_id: ${workflow},`);
}

/** With `group-by-day`, an older issue of today would get a comment, and no new one be opened. */
export function closesOlder(kind: ItemKind, { settings }: Request): boolean {
  return flagOf(settings[CLOSING_OLDER[kind]]) === true && !mayBeOn(settings['group-by-day']);
}

export const COMMENT_TO_KEEP = 'gh-aw-e2e wrote this, and the run must not hide it.';
