import type { Job } from '../actions/job.js';
import { Fields } from './fields.js';

export type ItemKind = 'issue' | 'pull_request' | 'discussion';

/** The issue, pull request or discussion that a run is about. */
export interface Trigger {
  kind: ItemKind;
  number: number;
  /** The name of the original event, even if it was relayed. */
  event: string;
  /** The run has no event of its own for the item: a router or a caller passed it on. */
  relayed: boolean;
  commentId?: number;
  commentNodeId?: string;
}

const KINDS: readonly ItemKind[] = ['issue', 'pull_request', 'discussion'];

export function triggerOf(job: Job): Trigger | undefined {
  const event = new Fields(job.run.event);
  const key = KINDS.find((kind) => event.has(kind));
  if (!key) return relayedTrigger(callerContext(job));
  const item = event.child(key);
  return {
    kind: key === 'issue' && item.has('pull_request') ? 'pull_request' : key,
    number: Number(item.number('number')),
    event: job.run.eventName,
    relayed: false,
    commentId: event.child('comment').number('id'),
    commentNodeId: event.child('comment').text('node_id') || undefined,
  };
}

function relayedTrigger(context: Fields): Trigger | undefined {
  const kind = KINDS.find((candidate) => candidate === context.text('item_type'));
  const number = context.number('item_number');
  if (!kind || !number) return undefined;
  return {
    kind,
    number,
    event: context.text('event_type'),
    relayed: true,
    commentId: context.number('comment_id'),
    commentNodeId: context.text('comment_node_id') || undefined,
  };
}

/** The `aw_context` input that this run was given. */
export function callerContext(job: Job): Fields {
  return Fields.fromJson(job.inputs.aw_context);
}

/** The `aw_context` input for a run that this one starts. */
export function contextForCallee(job: Job, now: number): Record<string, string> {
  const { run } = job;
  const trigger = triggerOf(job);
  const own = trigger?.relayed ? undefined : trigger;
  return {
    repo: run.repository,
    run_id: String(run.id),
    run_attempt: '1',
    workflow_id: `${run.repository}/${run.workflow.path}@${run.ref}`,
    time: new Date(now).toISOString(),
    actor: run.actor,
    event_type: run.eventName,
    item_type: own?.kind ?? '',
    item_number: String(own?.number ?? ''),
    comment_id: String(own?.commentId ?? ''),
    comment_node_id: own?.kind === 'discussion' ? (own.commentNodeId ?? '') : '',
    trigger_label: new Fields(run.event).child('label').text('name'),
  };
}

/** The text in which a slash command would be, for the events that have one. */
export function triggeringText(job: Job): string | undefined {
  const event = new Fields(job.run.event);
  const holder = ['comment', 'review', ...KINDS].find((key) => event.has(key));
  return holder && event.child(holder).text('body');
}

export function commandIn(text: string): string | undefined {
  return /^\s*\/(\S+)/.exec(text)?.[1];
}
