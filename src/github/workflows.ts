import { posix } from 'node:path';
import { messageOf } from '../util/errors.js';
import type { GitHub } from './client.js';
import { at } from './repository-name.js';
import { ifFound, statusOf } from './status.js';

/** Those that GitHub has registered. */
export async function listWorkflows(
  github: GitHub,
  repository: string,
): Promise<{ id: number; name: string; path: string; state: string }[]> {
  const query = { ...at(repository), per_page: 100 };
  const workflows = await github.paginate(github.rest.actions.listRepoWorkflows, query);
  return workflows.filter(({ state }) => state !== 'deleted');
}

/** Whether each of those is enabled, by its path. */
export async function workflowStates(
  github: GitHub,
  repository: string,
): Promise<Map<string, boolean>> {
  const workflows = await listWorkflows(github, repository);
  return new Map(workflows.map(({ path, state }) => [path, state === 'active']));
}

/** The paths in a folder of the default branch. GitHub gives the first 1,000. */
export async function filesInFolder(
  github: GitHub,
  repository: string,
  path: string,
): Promise<string[]> {
  const reply = await ifFound(github.rest.repos.getContent({ ...at(repository), path }));
  return Array.isArray(reply?.data) ? reply.data.map((entry) => entry.path) : [];
}

/** Skips the write if the state is already right. False if GitHub knows no such workflow. */
export async function setWorkflowEnabled(
  github: GitHub,
  repository: string,
  file: string,
  enabled: boolean,
): Promise<boolean> {
  const wasEnabled = await isEnabled(github, repository, file);
  if (wasEnabled === undefined) return false;
  return wasEnabled === enabled || switchWorkflow(github, repository, file, enabled);
}

/** Writes without reading the state first. False if GitHub knows no such workflow. */
export async function switchWorkflow(
  github: GitHub,
  repository: string,
  file: string,
  enabled: boolean,
): Promise<boolean> {
  const where = { ...at(repository), workflow_id: posix.basename(file) };
  const { enableWorkflow, disableWorkflow } = github.rest.actions;
  try {
    return Boolean(await ifFound(enabled ? enableWorkflow(where) : disableWorkflow(where)));
  } catch (error) {
    // GitHub refuses to disable a workflow that is not active.
    if (statusOf(error) === 403 && (await isEnabled(github, repository, file)) === enabled) {
      return true;
    }
    throw error;
  }
}

/** Undefined if GitHub knows no such workflow. */
export async function isEnabled(
  github: GitHub,
  repository: string,
  file: string,
): Promise<boolean | undefined> {
  const where = { ...at(repository), workflow_id: posix.basename(file) };
  const workflow = await ifFound(github.rest.actions.getWorkflow(where));
  return workflow ? workflow.data.state === 'active' : undefined;
}

/** Returns the id of the new run, if the server reports it. */
export async function dispatchWorkflow(
  github: GitHub,
  repository: string,
  file: string,
  request: { ref: string; inputs: Record<string, string> },
): Promise<number | undefined> {
  const send = async (extra: object): Promise<number | undefined> => {
    const reply = await github.rest.actions.createWorkflowDispatch({
      ...at(repository),
      workflow_id: posix.basename(file),
      ...request,
      ...extra,
    });
    return (reply.data as { workflow_run_id?: number } | undefined)?.workflow_run_id;
  };
  try {
    return await send({ return_run_details: true });
  } catch (error) {
    const refusesFlag =
      [400, 422].includes(statusOf(error) ?? 0) &&
      /return_run_details|not a permitted key/.test(messageOf(error));
    if (!refusesFlag) throw error;
    return send({});
  }
}
