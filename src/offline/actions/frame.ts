import { mapValues } from '../../util/values.js';
import type { JobPermissions } from '../world/tokens.js';
import type { Cancellation } from './cancellation.js';
import { interpolate, type Contexts } from './expressions.js';
import type { JobResult, Run, Status } from './model.js';
import type { Span, Timeline } from './timing.js';
import type { GraphJob, ValidFile } from './workflow-file.js';
import type { ConcurrencyDefinition } from './workflow-schema.js';

const MAX_PENDING = 100;

/** One workflow file as it executes in a run: the run's own, or one that a job calls. */
export interface Frame {
  run: Run;
  file: ValidFile;
  /** Such as `call-worker / `; empty in the run's own workflow. */
  prefix: string;
  contexts: Contexts;
  secrets: Record<string, string>;
  /** The default, for a job whose file declares no permissions either. */
  permissions: JobPermissions;
  /** The concurrency groups that its callers hold. */
  groups: readonly string[];
  span: Span;
  timeline: Timeline;
  cancellation: Cancellation;
  setRunStatus(status: Status): void;
}

export function permissionsOf(frame: Frame, job: GraphJob): JobPermissions {
  const asked = job.permissions ?? frame.file.definition.permissions ?? frame.permissions;
  if (!frame.run.trigger.fork) return asked;
  if (typeof asked === 'string') return 'read-all';
  return mapValues(asked, (level) => (level === 'write' ? 'read' : level));
}

interface GroupOptions {
  concurrency: ConcurrencyDefinition | undefined;
  contexts: Contexts;
  cancellation: Cancellation;
  onPending?: () => void;
}

/** Runs `work` when its concurrency group is free. Returns nothing if cancelled before then. */
export async function withConcurrency<T>(
  frame: Frame,
  { concurrency, contexts, cancellation, onPending }: GroupOptions,
  work: (groups: readonly string[]) => Promise<T>,
): Promise<T | undefined> {
  if (cancellation.isRequested()) return undefined;
  const group = concurrency && interpolate(concurrency.group, contexts).toLowerCase();
  if (!group) return work(frame.groups);
  if (frame.groups.includes(group)) {
    throw new Error(`A deadlock was detected for the concurrency group '${group}'.`);
  }
  const queue = frame.run.actions.groups(group);
  const members = queue.members.map((member) => member.cancellation);
  if (concurrency.queue === 'single') {
    const cancelsAll = interpolate(concurrency['cancel-in-progress'], contexts) === 'true';
    for (const displaced of members.slice(cancelsAll ? 0 : 1)) displaced.request();
  } else if (members.length > MAX_PENDING) cancellation.request();
  return queue.run(cancellation, () => work([...frame.groups, group]), onPending);
}

/** A job whose `needs` have all ended. */
export interface Task {
  frame: Frame;
  job: GraphJob;
  needs: Record<string, JobResult>;
  contexts: Contexts;
}
