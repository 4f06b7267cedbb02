import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import type { Run } from './runs.js';
import { ifFound, unless } from './status.js';

export interface Job {
  id: number;
  name: string;
  url: string;
  conclusion?: string;
  /** When it had a runner, on GitHub's clock. A job that is still running has no end. */
  span?: { start: number; end?: number };
  /** The step that failed, was cancelled, or has not ended. */
  stoppedAt?: { name: string; conclusion?: string; startedAt?: number };
}

export async function listJobs(
  github: GitHub,
  run: Pick<Run, 'repository' | 'id' | 'url'>,
): Promise<Job[]> {
  const jobs = await github.paginate(github.rest.actions.listJobsForWorkflowRun, {
    ...at(run.repository),
    run_id: run.id,
    per_page: 100,
  });
  return jobs.map((job) => {
    // A job that is queued or skipped has a starting time too.
    const hasRun =
      ['in_progress', 'completed'].includes(job.status) && job.conclusion !== 'skipped';
    const step =
      job.steps?.find(({ conclusion }) => conclusion === 'failure') ??
      job.steps?.find(({ conclusion }) => conclusion === null || conclusion === 'cancelled');
    return {
      id: job.id,
      name: job.name,
      url: job.html_url ?? run.url,
      conclusion: job.conclusion ?? undefined,
      span: hasRun
        ? { start: Date.parse(job.started_at), end: timeOf(job.completed_at) }
        : undefined,
      stoppedAt: step && {
        name: step.name,
        conclusion: step.conclusion ?? undefined,
        startedAt: timeOf(step.started_at),
      },
    };
  });
}

/** Empty if there is none, as when the runner was lost. */
export async function readJobLog(github: GitHub, repository: string, { id }: Job): Promise<string> {
  const { url } = github.rest.actions.downloadJobLogsForWorkflowRun.endpoint({
    ...at(repository),
    job_id: id,
  });
  const bytes = await ifFound(github.download(url, 'application/vnd.github+json'));
  return new TextDecoder().decode(bytes);
}

/** What GitHub itself has to say about a job's failure. A fine-grained token may not read it. */
export async function readJobErrors(
  github: GitHub,
  repository: string,
  { id }: Job,
): Promise<string[]> {
  const reply = await unless(
    [403, 404],
    github.rest.checks.listAnnotations({ ...at(repository), check_run_id: id }),
  );
  return (reply?.data ?? []).flatMap(({ annotation_level, message }) =>
    annotation_level === 'failure' && message ? [message] : [],
  );
}

function timeOf(timestamp?: string | null): number | undefined {
  return timestamp ? Date.parse(timestamp) : undefined;
}
