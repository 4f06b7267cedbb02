import { Hono, type MiddlewareHandler } from 'hono';
import { MINUTE } from '../../../util/clock.js';
import { mapValues } from '../../../util/values.js';
import {
  RepoRequest,
  repositoryRoutes,
  type ApiEnv,
  type Needs,
  type Routes,
} from '../../server/http.js';
import type { Scheduler } from '../scheduler.js';
import { artifactService } from './artifact-service.js';
import { artifactRoutes } from './artifacts.js';
import { annotationRoutes, jobRoutes } from './jobs.js';
import type { ActionsTable } from './lookup.js';
import { runRoutes } from './runs.js';
import { settingRoutes } from './settings.js';
import { Storage } from './storage.js';
import { repositoryDispatchRoutes, workflowRoutes } from './workflows.js';

const OUTAGE = 25 * MINUTE;

export function actionsRoutes(scheduler: Scheduler): Routes[] {
  const storage = new Storage(scheduler.world);
  const routesFor = (needs: Needs, table: ActionsTable): Routes =>
    repositoryRoutes(
      needs,
      mapValues(table, (handle) => (req) => handle(req, scheduler.actionsOf(req.repo))),
    );
  return [
    outage(scheduler),
    routesFor('actions', {
      ...workflowRoutes(scheduler),
      ...runRoutes(scheduler),
      ...jobRoutes(storage),
      ...artifactRoutes(storage),
    }),
    routesFor('checks', annotationRoutes),
    repositoryDispatchRoutes,
    ...settingRoutes,
    artifactService(scheduler, storage),
    storage.routes(),
  ];
}

/** The fault `actions-outage`: Actions answers 503 for a while after the first run starts. */
function outage(scheduler: Scheduler): Routes {
  const { faults, clock } = scheduler.world;
  const refuse: MiddlewareHandler<ApiEnv> = async (c, next) => {
    if (!faults.has('actions-outage')) return next();
    const req = new RepoRequest(c);
    req.authorize('actions');
    const [first] = scheduler.actionsOf(req.repo).runs;
    if (!first || clock.now() >= first.createdAt + OUTAGE) return next();
    return c.json({ message: 'Service Unavailable' }, 503);
  };
  return new Hono<ApiEnv>().use('/repos/:owner/:repo/actions/*', refuse);
}
