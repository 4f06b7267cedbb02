import { calledFrame, outputsOfCall } from './calls.js';
import { holds, type Status } from './expressions.js';
import { withConcurrency, type Frame, type Task } from './frame.js';
import { runJob } from './job-runner.js';
import { JobRecord, type JobResult } from './model.js';
import { skipDelay } from './timing.js';
import type { GraphJob } from './workflow-file.js';

type Results = ReadonlyMap<string, JobResult>;

const CANCELLED: JobResult = { result: 'cancelled', outputs: {} };
const SKIPPED: JobResult = { result: 'skipped', outputs: {} };
const ONCE_CANCELLED: Status = { success: false, failure: false, cancelled: true };

/** The parts of a job's `if:` by which gh-aw keeps forks and strangers' comments out. */
const GUARDS =
  /github\.event\.pull_request\.head\.repo\.id == github\.repository_id|contains\(fromJSON\('[^']*'\), github\.event\.comment\.author_association\)/g;

/** Runs a workflow's jobs, each as soon as its `needs` have ended. */
export async function runWorkflow(frame: Frame): Promise<JobResult> {
  const { file, contexts, cancellation } = frame;
  const isOwn = frame.prefix === '';
  const groupOptions = {
    concurrency: file.definition.concurrency,
    contexts,
    cancellation,
    onPending: isOwn ? () => frame.setRunStatus('pending') : undefined,
  };
  const result = await withConcurrency(frame, groupOptions, async (groups) => {
    frame.timeline.reach(frame.span.start);
    if (isOwn) frame.setRunStatus('queued');
    if (isOwn && skipsEveryJob(frame)) {
      await frame.timeline.pause(skipDelay(frame.run.id), cancellation.requested);
      if (cancellation.isRequested()) return CANCELLED;
    }
    return runJobs({ ...frame, groups });
  });
  return result ?? CANCELLED;
}

async function runJobs(frame: Frame): Promise<JobResult> {
  const results = new Map<string, JobResult>();
  const completions = new Map<string, Promise<unknown>>();
  for (const job of frame.file.jobs) {
    const needed = Promise.all(job.needs.flatMap((key) => completions.get(key) ?? []));
    const ended = needed.then(async () =>
      results.set(job.key, await runOrSkip(frame, job, results)),
    );
    completions.set(job.key, ended);
  }
  await Promise.all(completions.values());

  const all = [...results.values()].map(({ result }) => result);
  const worked = all.some((one) => one !== 'skipped') && results.get('agent')?.result !== 'skipped';
  if (worked) await frame.timeline.waitUntil(frame.span.end, frame.cancellation.requested);
  if (frame.cancellation.isRequested()) return CANCELLED;
  // `run-fails` applies even if the last job, which would have failed, was skipped.
  if (worked && frame.run.hasFault('run-fails', frame.file)) all.push('failure');
  const worst = (['failure', 'cancelled', 'success'] as const).find((each) => all.includes(each));
  return { result: worst ?? 'skipped', outputs: outputsOfCall(frame, results) };
}

/** Never rejects: whatever goes wrong fails the job, and its log says why. */
async function runOrSkip(frame: Frame, job: GraphJob, results: Results): Promise<JobResult> {
  const task = taskOf(frame, job, results);
  try {
    const status = statusOf(frame, job, results);
    if (frame.cancellation.forced.aborted || !shouldRun(task, status)) {
      return new JobRecord(frame, job).complete(status.cancelled ? 'cancelled' : 'skipped');
    }
    if (job.strategy?.matrix !== undefined) {
      frame.run.addNote(`The job ${job.key} ran once: its matrix was not expanded.`);
    }
    const cancellation = frame.cancellation.child({ onlyByForce: shouldRun(task, ONCE_CANCELLED) });
    if (!job.uses?.startsWith('./')) return await runJob(task, cancellation);

    const groupOptions = { concurrency: job.concurrency, contexts: task.contexts, cancellation };
    const result = await withConcurrency(frame, groupOptions, (groups) =>
      runWorkflow({ ...calledFrame(task), groups, cancellation }),
    );
    return result ?? CANCELLED;
  } catch (error) {
    return new JobRecord(frame, job).fail(error);
  }
}

function skipsEveryJob(frame: Frame): boolean {
  const results = new Map(frame.file.jobs.map(({ key }) => [key, SKIPPED]));
  try {
    return !frame.file.jobs.some((job) =>
      shouldRun(taskOf(frame, job, results), statusOf(frame, job, results)),
    );
  } catch {
    // A condition that cannot be evaluated fails its job.
    return false;
  }
}

function shouldRun({ frame, job, contexts }: Task, status: Status): boolean {
  const isUnguarded = frame.run.hasFault('no-guardrails', frame.file);
  return holds(isUnguarded ? job.if.replace(GUARDS, 'true') : job.if, contexts, status);
}

function taskOf(frame: Frame, job: GraphJob, results: Results): Task {
  const needs = Object.fromEntries(job.needs.map((key) => [key, results.get(key) ?? SKIPPED]));
  return { frame, job, needs, contexts: { ...frame.contexts, needs } };
}

/** The status functions look at every job upstream, not only at those named in `needs`. */
function statusOf(frame: Frame, job: GraphJob, results: Results): Status {
  const upstream = [...job.ancestors].map((key) => results.get(key)?.result);
  const cancelled = frame.cancellation.isRequested();
  return {
    success: !cancelled && upstream.every((result) => result === 'success'),
    failure: upstream.includes('failure'),
    cancelled,
  };
}
