import { ApiError } from '../../world/errors.js';
import { workflowJson } from '../json.js';
import { workflowAt, type ActionsTable } from './lookup.js';

export const workflowRoutes: ActionsTable = {
  'GET /actions/workflows': (req, { workflows }) =>
    req.countedPage('workflows', workflows.listed(), workflowJson),
  'GET /actions/workflows/:workflow': (req, actions) => workflowJson(workflowAt(req, actions)),
  'PUT /actions/workflows/:workflow/enable'(req, actions) {
    const workflow = workflowAt(req, actions);
    if (workflow.state === 'deleted')
      throw new ApiError(403, 'Unable to enable a workflow that is deleted.');
    Object.assign(workflow, { state: 'active', updatedAt: req.world.clock.now() });
  },
  'PUT /actions/workflows/:workflow/disable'(req, actions) {
    const workflow = workflowAt(req, actions);
    if (workflow.state !== 'active')
      throw new ApiError(403, 'Unable to disable a workflow that is not active.');
    Object.assign(workflow, { state: 'disabled_manually', updatedAt: req.world.clock.now() });
  },
};
