import type { GhAwContext } from '../context.js';
import { Fields } from '../fields.js';

export const STATUS_MARKER = marker('comment-type', 'reaction');

export function marker(name: string, value: string): string {
  return value && `<!-- gh-aw-${name}: ${value} -->`;
}

/** The only marker that names the run. */
export function runMarker({ env, job, workflowId, workflowName }: GhAwContext): string {
  const details = Object.entries({
    'gh-aw-tracker-id': env.text('GH_AW_TRACKER_ID'),
    engine: env.text('GH_AW_ENGINE_ID'),
    version: env.text('GH_AW_ENGINE_VERSION'),
    model: env.text('GH_AW_ENGINE_MODEL'),
    id: String(job.run.id),
    workflow_id: workflowId,
    run: job.run.url,
  }).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  return marker('agentic-workflow', [workflowName, ...details].join(', '));
}

export function workflowMarker(context: GhAwContext): string {
  return marker('workflow-id', context.workflowId);
}

export function callerMarker(context: GhAwContext): string {
  return marker('workflow-call-id', context.env.text('GH_AW_CALLER_WORKFLOW_ID'));
}

export function trackerMarker(context: GhAwContext): string {
  return marker('tracker-id', context.env.text('GH_AW_TRACKER_ID'));
}

export function closeKeyMarker(settings: Fields): string {
  const key = settings.text('close_older_key').toLowerCase();
  const plain = key.replace(/[^\w]+/g, '-').replace(/^[-_]+|[-_]+$/g, '');
  if (key && !plain) throw new Error('Its close-older-key has no letter or digit.');
  return marker('close-key', plain);
}

/** Whether some run of that workflow wrote the text as one of its outputs. */
export function isOutputOf(workflowId: string, text: string): boolean {
  if (text.includes(STATUS_MARKER)) return false;
  return (
    text.includes(marker('workflow-id', workflowId)) || text.includes(`workflow_id: ${workflowId},`)
  );
}
