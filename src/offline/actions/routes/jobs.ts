import type { RepoRequest } from '../../server/http.js';
import { notFound } from '../../world/errors.js';
import { archiveOf, zip } from '../artifacts.js';
import { jobJson } from '../json.js';
import { listedRuns, type JobRecord, type RepoActions } from '../model.js';
import { runAt, type ActionsTable } from './lookup.js';
import type { Storage } from './storage.js';

const BYTE_ORDER_MARK = '\uFEFF';

export function jobRoutes(storage: Storage): ActionsTable {
  const list = (req: RepoRequest, actions: RepoActions): object =>
    req.countedPage('jobs', runAt(req, actions).jobs, jobJson);

  const runLogs = (req: RepoRequest, actions: RepoActions): Response => {
    const run = runAt(req, actions);
    if (!run.isFinished) notFound();
    const files = run.jobs
      .filter(hasLog)
      .map((job, index) => [`${index}_${job.name.replaceAll('/', '_')}.txt`, logOf(job)] as const);
    const archive = zip(Object.fromEntries(files), run.state.since);
    return req.c.redirect(storage.downloadUrl('logs.zip', archive));
  };

  return {
    'GET /actions/runs/:id/jobs': list,
    'GET /actions/runs/:id/attempts/:attempt/jobs': list,
    'GET /actions/runs/:id/logs': runLogs,
    'GET /actions/runs/:id/attempts/:attempt/logs': runLogs,
    'GET /actions/jobs/:id': (req, actions) => jobJson(req.byId(jobsIn(actions))),
    'GET /actions/jobs/:id/logs'(req, actions) {
      const job = req.byId(jobsIn(actions));
      if (!hasLog(job)) notFound();
      const log = archiveOf(Buffer.from(logOf(job)), 'text/plain');
      return req.c.redirect(storage.downloadUrl('job-logs.txt', log));
    },
  };
}

/** Every job is also a check run. */
export const annotationRoutes: ActionsTable = {
  'GET /check-runs/:id/annotations'(req, actions) {
    const check = req.byId([...jobsIn(actions), ...req.repo.checkRuns]);
    if ('annotations' in check) return req.page(check.annotations);
    if (check.status !== 'completed' || check.error === undefined) return [];
    return [
      {
        path: '.github',
        blob_href: `${req.repo.htmlUrl}/blob/${check.run.head.sha}/.github`,
        start_line: 1,
        end_line: 1,
        start_column: null,
        end_column: null,
        annotation_level: 'failure',
        title: '',
        message: check.error,
        raw_details: '',
      },
    ];
  },
};

function jobsIn(actions: RepoActions): JobRecord[] {
  return listedRuns(actions).flatMap(({ jobs }) => jobs);
}

function hasLog({ status, log }: JobRecord): boolean {
  return status === 'completed' && log.length > 0;
}

function logOf({ log }: JobRecord): string {
  return BYTE_ORDER_MARK + log.join('');
}
