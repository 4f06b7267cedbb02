import { z } from 'zod';
import type { WebhookEvent } from '../world/model.js';

/** The branch and commit that a run is listed under. A pull request's run checks out another. */
export interface Head {
  branch: string;
  sha: string;
  baseBranch?: string;
}

const titled = z.object({ title: z.string() }).optional();
const branch = z.object({ ref: z.string(), sha: z.string() });

const payloadSchema = z.object({
  action: z.string().optional(),
  deleted: z.boolean().optional(),
  issue: titled,
  discussion: titled,
  release: z.object({ name: z.string().nullish(), tag_name: z.string() }).optional(),
  pull_request: z.object({ title: z.string(), head: branch, base: branch }).optional(),
  workflow_run: z.object({ head_branch: z.string() }).optional(),
  workflow: z.union([z.object({ name: z.string() }), z.string()]).optional(),
});

/** The parts of a payload that Actions itself reads. */
export function payloadOf(event: WebhookEvent): z.infer<typeof payloadSchema> {
  return payloadSchema.parse(event.payload);
}

export function shortRef(ref: string): string {
  return ref.replace(/^refs\/(heads|tags|pull)\//, '');
}

export function headOf(event: WebhookEvent): Head {
  const pull = payloadOf(event).pull_request;
  return pull
    ? { branch: pull.head.ref, sha: pull.head.sha, baseBranch: pull.base.ref }
    : { branch: shortRef(event.ref), sha: event.sha };
}

/** A run's title when its workflow has no `run-name`. */
export function defaultTitleOf(event: WebhookEvent): string | undefined {
  if (event.name === 'push') return event.repository.git.commit(event.sha).message.split('\n')[0];
  const { action, issue, discussion, release, pull_request: pull } = payloadOf(event);
  if (event.name === 'repository_dispatch') return action;
  return (pull ?? issue ?? discussion)?.title ?? release?.name ?? release?.tag_name;
}
