import type { RepoRequest } from '../../server/http.js';
import { JSON_TYPE, reply } from '../../server/replies.js';
import { ApiError } from '../../world/errors.js';
import { listedRuns, type Run } from '../model.js';
import { runBytes } from '../run-json.js';
import type { Scheduler } from '../scheduler.js';
import { originOf, runAt, workflowAt, type ActionsTable } from './lookup.js';
import { searchRuns } from './run-search.js';

const COMMA = Buffer.from(',');

export function runRoutes(scheduler: Scheduler): ActionsTable {
  return {
    'GET /actions/runs': (req, actions) => list(req, listedRuns(actions)),
    'GET /actions/workflows/:workflow/runs'(req, actions) {
      const workflow = workflowAt(req, actions);
      const runs = listedRuns(actions).filter((run) => run.workflow === workflow);
      return list(req, runs);
    },
    'GET /actions/runs/:id': (req, actions) => show(req, runAt(req, actions)),
    'GET /actions/runs/:id/attempts/:attempt': (req, actions) => show(req, runAt(req, actions)),
    'POST /actions/runs/:id/cancel': (req, actions) => cancel(req, runAt(req, actions), 'request'),
    'POST /actions/runs/:id/force-cancel': (req, actions) =>
      cancel(req, runAt(req, actions), 'force'),
    'POST /actions/runs/:id/approve'(req, actions) {
      const run = runAt(req, actions);
      if (run.state.conclusion !== 'action_required') {
        throw new ApiError(403, 'This run is not from a fork pull request');
      }
      scheduler.execute(run);
      return {};
    },
  };
}

function cancel(req: RepoRequest, run: Run, how: 'request' | 'force'): Response {
  if (run.isFinished) throw new ApiError(409, 'Cannot cancel a workflow run that is completed.');
  if (run.hasFault('run-stuck')) {
    throw new ApiError(409, 'Cannot cancel a workflow run that has not been queued yet.');
  }
  run.cancellation[how]();
  return req.json({}, 202);
}

function show(req: RepoRequest, run: Run): Response {
  return reply(req.c, Buffer.concat(viewFor(req)(run)), JSON_TYPE);
}

function list(req: RepoRequest, runs: readonly Run[]): Response {
  const found = searchRuns(runs, req.c.req.query(), req.world.clock.now());
  const view = viewFor(req);
  const opening = Buffer.from(`{"total_count":${found.length},"workflow_runs":[`);
  const page = req.page(found).flatMap((run) => [COMMA, ...view(run)]);
  return reply(req.c, Buffer.concat([opening, ...page.slice(1), Buffer.from(']}')]), JSON_TYPE);
}

function viewFor(req: RepoRequest): (run: Run) => Buffer[] {
  const withPulls = req.query.exclude_pull_requests !== 'true';
  const origin = originOf(req);
  return (run) => runBytes(run, origin, { withPulls });
}
