import { SECOND } from '../../util/clock.js';
import { JobArtifacts } from './artifacts.js';
import type { Cancellation } from './cancellation.js';
import { interpolate } from './expressions.js';
import { withConcurrency, type Task } from './frame.js';
import { JobRecord, type JobResult, type Result, type Run } from './model.js';
import { runSteps } from './steps.js';
import { slotOf, type Span } from './timing.js';
import type { GraphJob } from './workflow-file.js';

/** How long a runner takes to stop, and how long a job that outlives a cancellation lasts. */
const STOP_DELAY = 5 * SECOND;

/** Takes a job from queued to completed. */
export async function runJob(task: Task, cancellation: Cancellation): Promise<JobResult> {
  const { frame, job, contexts } = task;
  const record = new JobRecord(frame, job, interpolate(job.name ?? job.key, contexts));
  const slot = slotOf(job.depth, frame.file.jobs, frame.span);
  const groupOptions = {
    concurrency: job.concurrency,
    contexts,
    cancellation,
    onPending: () => (record.status = 'pending'),
  };
  try {
    await frame.timeline.waitUntil(slot.start, frame.cancellation.requested);
    if (needsApproval(job) && !cancellation.isRequested()) {
      record.status = 'waiting';
      frame.setRunStatus('waiting');
      await cancellation.until();
    }
    if (frame.run.hasFault('no-runner', frame.file)) await cancellation.until();
    const ended = await withConcurrency(frame, groupOptions, () =>
      frame.run.actions.runners.run(cancellation, () =>
        occupyRunner(task, record, slot, cancellation),
      ),
    );
    const { result, outputs } = record.complete(ended?.result ?? 'cancelled', ended?.outputs);
    const continuesOnError = interpolate(job['continue-on-error'], contexts) === 'true';
    return { result: result === 'failure' && continuesOnError ? 'success' : result, outputs };
  } catch (error) {
    return record.fail(error);
  }
}

/** Only the environment of gh-aw's `manual-approval` is protected, and nobody approves it here. */
function needsApproval({ key, environment }: GraphJob): boolean {
  return key === 'activation' && Boolean(environment);
}

async function occupyRunner(
  task: Task,
  record: JobRecord,
  slot: Span,
  cancellation: Cancellation,
): Promise<JobResult> {
  const { frame, job } = task;
  const { timeline, run } = frame;

  timeline.reach(slot.start);
  record.status = 'in_progress';
  record.startedAt = run.actions.world.clock.now();
  frame.setRunStatus('in_progress');

  const artifacts = new JobArtifacts(run);
  const simulated = await runSteps(task, record, artifacts);
  if (hitsJob('runner-lost', record)) {
    // The last step stays unfinished, and the log is lost.
    const { steps } = simulated;
    record.steps = steps.map((step) => (step === steps.at(-1) ? { name: step.name } : step));
    record.error = 'The hosted runner lost communication with the server.';
    record.log = [];
    return { result: 'failure', outputs: {} };
  }
  if (hitsJob('run-cancelled', record)) run.cancellation.request();
  if (run.hasFault('run-hangs', frame.file) && isMainJob(task)) await cancellation.until();
  else if (!frame.cancellation.isRequested()) {
    await timeline.waitUntil(slot.end, cancellation.requested);
  }
  if (cancellation.isRequested() || frame.cancellation.isRequested()) {
    await timeline.pause(STOP_DELAY, cancellation.forced);
  }
  artifacts.publish();

  let { result, steps } = simulated;
  const endWith = (outcome: Result, message: string): void => {
    const last = steps.findLastIndex(({ conclusion }) => conclusion === 'success');
    steps = steps.map((step, index) => (index === last ? { ...step, conclusion: outcome } : step));
    result = outcome;
    record.reportError(message);
  };
  const isLast = !frame.file.jobs.some(({ needs }) => needs.includes(job.key));
  if (cancellation.isRequested()) endWith('cancelled', 'The operation was canceled.');
  else if (result === 'success' && isLast && run.hasFault('run-fails', frame.file)) {
    endWith('failure', 'Process completed with exit code 1.');
  }
  record.steps = [...steps, { name: 'Complete job', conclusion: 'success' }];
  return { result, outputs: simulated.outputs };
}

/** These faults hit only a workflow's first `safe_outputs` job. */
function hitsJob(fault: 'runner-lost' | 'run-cancelled', { run, key }: JobRecord): boolean {
  const ranSameJob = (other: Run): boolean =>
    other.workflow === run.workflow &&
    other.jobs.some((job) => job.key === key && job.startedAt !== undefined);
  return key === 'safe_outputs' && run.hasFault(fault) && run.actions.runs.find(ranSameJob) === run;
}

function isMainJob({ frame, job }: Task): boolean {
  return job.key === 'agent' || !frame.file.jobs.some(({ key }) => key === 'agent');
}
