import { z } from 'zod';
import { mapValues } from '../../../util/values.js';
import { repositoryRoutes } from '../../server/http.js';
import type { Access } from '../../world/access.js';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { emit, eventOf } from '../../world/events.js';
import type { Json } from '../../world/json/values.js';
import { resolveInputs } from '../inputs.js';
import { workflowJson } from '../json.js';
import type { Listener } from '../listeners.js';
import type { RepoActions } from '../model.js';
import type { Scheduler } from '../scheduler.js';
import type { Workflow } from '../workflows.js';
import { workflowAt, type ActionsTable } from './lookup.js';

const DEFAULT_VERSION = '2022-11-28';
/** This version always answers with the run. */
const NEWER_VERSION = '2026-03-10';
const MAX_INPUTS_LENGTH = 65_535;
const NO_TRIGGER = "Workflow does not have 'workflow_dispatch' trigger";

const properties = (most: number) =>
  z.record(z.string(), z.unknown()).refine((value) => Object.keys(value).length <= most, {
    error: `no more than ${most} properties are allowed`,
  });

const olderDispatch = z.strictObject({ ref: z.string(), inputs: properties(25).nullish() });
const dispatch = olderDispatch.extend({ return_run_details: z.boolean().optional() });

type Dispatch = z.infer<typeof dispatch>;

const repositoryDispatch = z.strictObject({
  event_type: z.string().min(1).max(100),
  client_payload: properties(10).optional(),
});

export const repositoryDispatchRoutes = repositoryRoutes('contents', {
  'POST /dispatches'(req) {
    const { event_type: action, client_payload = null } = req.body(repositoryDispatch);
    emit(req, 'repository_dispatch', { action, branch: req.repo.defaultBranch, client_payload });
  },
});

export function workflowRoutes(scheduler: Scheduler): ActionsTable {
  return {
    'GET /actions/workflows': (req, { workflows }) =>
      req.countedPage('workflows', workflows.listed(), workflowJson),
    'GET /actions/workflows/:workflow': (req, actions) => workflowJson(workflowAt(req, actions)),
    'PUT /actions/workflows/:workflow/enable'(req, actions) {
      const workflow = workflowAt(req, actions);
      if (workflow.state === 'deleted') {
        throw new ApiError(403, 'Unable to enable a workflow that is deleted.');
      }
      Object.assign(workflow, { state: 'active', updatedAt: req.world.clock.now() });
    },
    'PUT /actions/workflows/:workflow/disable'(req, actions) {
      const workflow = workflowAt(req, actions);
      if (workflow.state !== 'active') {
        throw new ApiError(403, 'Unable to disable a workflow that is not active.');
      }
      Object.assign(workflow, { state: 'disabled_manually', updatedAt: req.world.clock.now() });
    },

    'POST /actions/workflows/:workflow/dispatches'(req, actions) {
      const { world, repo, c } = req;
      const isOlderServer = world.faults.has('no-dispatch-id');
      const version = c.req.header('x-github-api-version') ?? DEFAULT_VERSION;
      if (version !== DEFAULT_VERSION && (isOlderServer || version !== NEWER_VERSION)) {
        throw new ApiError(400, `The API version "${version}" is not a supported version.`);
      }
      const workflow = workflowAt(req, actions);
      if (!workflow.onDefaultBranch) notFound();
      const body = req.body<Dispatch>(isOlderServer ? olderDispatch : dispatch);
      const { id } = scheduler.start(listenerOf(req, actions, workflow, body));
      if (!body.return_run_details && version !== NEWER_VERSION) return undefined;
      return req.json({
        workflow_run_id: id,
        run_url: `${repo.apiUrl}/actions/runs/${id}`,
        html_url: `${repo.htmlUrl}/actions/runs/${id}`,
      });
    },
  };
}

function listenerOf(
  access: Access,
  { workflows }: RepoActions,
  { state, path }: Workflow,
  body: Dispatch,
): Listener {
  const { git } = access.repo;
  if (state !== 'active') {
    unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  }
  const ref = git.findRef(body.ref) ?? '';
  const sha = /^refs\/(heads|tags)\//.test(ref) ? git.resolve(ref) : undefined;
  if (!sha) unprocessable(`No ref found for: ${body.ref}`);

  const file = workflows.fileAt(sha, path) ?? unprocessable(NO_TRIGGER);
  if ('error' in file) unprocessable(`Invalid Argument - failed to parse workflow: ${file.error}`);
  const declared = file.definition.on.workflow_dispatch?.inputs ?? unprocessable(NO_TRIGGER);
  const { values, inputs } = resolveInputs(
    declared,
    textsOf(body.inputs ?? {}),
    'workflow_dispatch',
  );
  const payload = { inputs: Object.keys(declared).length > 0 ? values : null, ref, workflow: path };
  return {
    file,
    trigger: { ...eventOf(access, 'workflow_dispatch', payload, { ref, sha }), inputs },
  };
}

function textsOf(given: Json): Record<string, string> {
  if (JSON.stringify(given).length > MAX_INPUTS_LENGTH) unprocessable('inputs are too large.');
  return mapValues(given, (value, name) =>
    typeof value === 'string' ? value : unprocessable(`Invalid value for input '${name}'`),
  );
}
