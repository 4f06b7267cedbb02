import type { GitHub } from '../../github/client.js';
import { LOST_RUNNER, TIMED_OUT } from '../../github/job-log.js';
import { readJobErrors, readJobLog, type Job } from '../../github/jobs.js';
import { errorsIn, excerptOf, warningsIn } from '../../github/log-excerpt.js';
import type { Run } from '../../github/runs.js';
import type { Cause, FailureEvidence } from '../../model/results.js';
import type { RunRecord } from '../../outputs/evidence/run-record.js';
import type { RunContext } from '../context.js';
import { TestFailure } from '../failure.js';

const MOST_JOBS = 5;

/** The job whose warnings may explain a failure that left the run green. */
export const JOB_THAT_WARNS: Partial<Record<Cause, string>> = {
  'not-activated': 'pre_activation',
  'output-missing': 'safe_outputs',
};

interface JobFailure {
  job: Job;
  evidence: FailureEvidence;
  ending: 'failed' | 'timed out' | 'lost its runner' | 'was cancelled';
}

/** Says why a run did not succeed. It is transient only if nothing in it failed by itself. */
export async function explainFailedRun(github: GitHub, record: RunRecord): Promise<TestFailure> {
  const { run, jobs, workflow, handlerErrors, agent } = record;
  const withConclusion = (wanted: string): Job[] =>
    jobs.filter(({ conclusion }) => conclusion === wanted);
  const failed = withConclusion('failure');
  const failures = await Promise.all(
    [...failed, ...withConclusion('cancelled')]
      .slice(0, MOST_JOBS)
      .map((job) => examine(github, run, job)),
  );
  const firstThat = (ending: JobFailure['ending']): JobFailure | undefined =>
    failures.find((one) => one.ending === ending);
  const own = firstThat('failed') ?? firstThat('timed out');
  const lost = firstThat('lost its runner');
  const mainFailure = own ?? lost ?? failures[0];

  const errors = [...handlerErrors, ...(agent?.errors ?? [])];
  const details = [
    ...failures.filter(({ ending }) => ending !== 'was cancelled').map(describe),
    ...excerptOf(errors),
  ];
  const summary = `The run of ${workflow.name} ended as ${run.conclusion ?? 'unknown'}`;
  const message = details.length > 0 ? `${summary}: ${details.join('; ')}` : `${summary}.`;
  const evidence: FailureEvidence | undefined =
    handlerErrors.length > 0
      ? {
          ...mainFailure?.evidence,
          source: 'safe-output-errors.json',
          lines: excerptOf(handlerErrors),
        }
      : mainFailure?.evidence;

  const isNotItsFault = !own && errors.length === 0 && failed.length <= MOST_JOBS;
  if (isNotItsFault && (lost || run.conclusion === 'cancelled')) {
    return new TestFailure('infrastructure', message, { evidence, isTransient: true });
  }
  return new TestFailure(own?.ending === 'timed out' ? 'timeout' : 'run-failed', message, {
    evidence,
  });
}

/** gh-aw only warns when it rejects an event or skips an output. Gives nothing if no log can be read. */
export async function warningsBehind(
  { github, jobLists }: RunContext,
  runs: Run[],
  cause: Cause | undefined,
): Promise<FailureEvidence | undefined> {
  const name = cause && JOB_THAT_WARNS[cause];
  for (const run of name ? runs : []) {
    const jobs = await jobLists.of(run).catch(() => []);
    const job = jobs.find((one) => one.name === name && one.span);
    if (!job) continue;
    const lines = warningsIn(await readJobLog(github, run.repository, job).catch(() => ''));
    if (lines.length > 0) return { job: name, url: job.url, source: 'log', lines };
  }
  return undefined;
}

async function examine(github: GitHub, { repository }: Run, job: Job): Promise<JobFailure> {
  const { name, url, conclusion, stoppedAt } = job;
  // Trouble with reading why must not turn the job's failure into one that is retried.
  const [log, errors] = await Promise.all([
    readJobLog(github, repository, job).catch(() => ''),
    readJobErrors(github, repository, job).catch(() => []),
  ]);
  const logged = errorsIn(log, stoppedAt?.startedAt);
  const lines = logged.length > 0 ? logged : excerptOf(errors);
  const evidence: FailureEvidence = { job: name, step: stoppedAt?.name, url, source: 'log', lines };
  const says = (pattern: RegExp): boolean =>
    [...logged, ...errors].some((one) => pattern.test(one));

  if (says(TIMED_OUT)) return { job, evidence, ending: 'timed out' };
  if (stoppedAt?.conclusion === 'failure' && !says(LOST_RUNNER)) {
    return { job, evidence, ending: 'failed' };
  }
  if (conclusion === 'cancelled') return { job, evidence, ending: 'was cancelled' };
  // A runner that vanishes leaves its step unfinished for ever.
  const isLost = says(LOST_RUNNER) || (stoppedAt !== undefined && !stoppedAt.conclusion);
  return { job, evidence, ending: isLost ? 'lost its runner' : 'failed' };
}

function describe({ job: { name, stoppedAt }, ending }: JobFailure): string {
  return `job ${name} ${ending}${stoppedAt ? ` at "${stoppedAt.name}"` : ''}`;
}
