import { posix } from 'node:path';
import { stemOf } from '../../paths.js';
import type { RepoRequest } from '../../server/http.js';
import { notFound } from '../../world/errors.js';
import { listedRuns, type RepoActions, type Run } from '../model.js';
import { SLOW_WORKFLOW_DELAY } from '../timing.js';
import type { Workflow } from '../workflows.js';

/** By id or by file name. */
export function workflowAt(req: RepoRequest, { world, workflows }: RepoActions): Workflow {
  const wanted = req.param('workflow');
  const matches = ({ id, path }: Workflow): boolean =>
    [String(id), path, posix.basename(path)].includes(wanted);
  const workflow = workflows.registered().find(matches) ?? notFound();
  const isSlow = world.faults.has('slow-workflow', stemOf(workflow.path));
  if (isSlow && world.clock.now() < workflow.registeredAt + SLOW_WORKFLOW_DELAY) notFound();
  return workflow;
}

export function runAt(req: RepoRequest, actions: RepoActions): Run {
  // No run is ever re-run.
  if ((req.c.req.param('attempt') ?? '1') !== '1') notFound();
  return req.byId(listedRuns(actions));
}

/** For links that `gh` follows, because it sends its token only to the host name that it used. */
export function originOf({ c }: RepoRequest): string {
  return new URL(c.req.url).origin;
}

/** Handlers that also get what Actions keeps for the repository. */
export type ActionsTable = Record<string, (req: RepoRequest, actions: RepoActions) => unknown>;
