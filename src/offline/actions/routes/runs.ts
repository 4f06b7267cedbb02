import { Lru } from '../../../util/lru.js';
import type { RepoRequest } from '../../server/http.js';
import { JSON_TYPE, reply } from '../../server/replies.js';
import { ApiError } from '../../world/errors.js';
import type { Json } from '../../world/json/values.js';
import { listedRuns, type Run } from '../model.js';
import { runJson } from '../run-json.js';
import type { Scheduler } from '../scheduler.js';
import { originOf, runAt, workflowAt, type ActionsTable } from './lookup.js';
import { searchRuns } from './run-search.js';

const RUNS_KEPT_ENCODED = 1000;
const COMMA = Buffer.from(',');

export function runRoutes(scheduler: Scheduler): ActionsTable {
  const encoded = new Lru<Buffer>(RUNS_KEPT_ENCODED);
  return {
    'GET /actions/runs': (req, actions) => list(req, listedRuns(actions), encoded),
    'GET /actions/workflows/:workflow/runs'(req, actions) {
      const workflow = workflowAt(req, actions);
      const runs = listedRuns(actions).filter((run) => run.workflow === workflow);
      return list(req, runs, encoded);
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

function show(req: RepoRequest, run: Run): Json {
  return runJson(run, originOf(req), { withPulls: wantsPulls(req) });
}

/** Lists are polled often, so a run is encoded again only when it has changed. */
function list(req: RepoRequest, runs: readonly Run[], encoded: Lru<Buffer>): Response {
  const found = searchRuns(runs, req.c.req.query(), req.world.clock.now());
  const [origin, withPulls] = [originOf(req), wantsPulls(req)];
  const bytesOf = (run: Run): Buffer => {
    const encode = (): Buffer => Buffer.from(JSON.stringify(runJson(run, origin, { withPulls })));
    if (withPulls) return encode();
    const { id, name, title, state } = run;
    const key = [origin, id, name, title, state.status, state.conclusion, state.since].join('\n');
    return encoded.get(key) ?? encoded.set(key, encode());
  };
  const opening = Buffer.from(`{"total_count":${found.length},"workflow_runs":[`);
  const page = req.page(found).flatMap((run) => [COMMA, bytesOf(run)]);
  return reply(req.c, Buffer.concat([opening, ...page.slice(1), Buffer.from(']}')]), JSON_TYPE);
}

function wantsPulls(req: RepoRequest): boolean {
  return req.query.exclude_pull_requests !== 'true';
}
