import { defaultOrigin } from '../world/events.js';
import { passesFilters, type Filterable } from './filters.js';
import { headOf, payloadOf, shortRef } from './head.js';
import type { Cause, Site } from './model.js';
import type { WorkflowFile } from './workflow-file.js';

const SKIP_INSTRUCTION = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i;

/** These run whatever file their commit holds; the others wait for it to be registered. */
const FROM_OWN_COMMIT = /^(push|release|pull_request(_review(_comment)?)?)$/;

export interface Listener {
  file: WorkflowFile;
  cause: Cause;
}

/** The runs that an event calls for. */
export function listenersTo(site: Site, event: Cause): Listener[] {
  if (event.byGitHubToken && event.name !== 'repository_dispatch') return [];
  const causes = [event];
  if (event.name === 'pull_request') {
    causes.push({ ...event, ...defaultOrigin(site.repo), name: 'pull_request_target' });
  }
  return causes.flatMap((cause) => filesFor(site, cause).map((file) => ({ file, cause })));
}

function filesFor(site: Site, cause: Cause): WorkflowFile[] {
  // A deleted ref has no commit to run from, nor has a pull request that conflicts with its base.
  if (payloadOf(cause).deleted || !site.repo.git.resolve(cause.sha)) return [];
  if (asksToSkip(cause)) return [];
  const filterable = filterableOf(cause);
  return site.workflows.filesAt(cause.sha).filter((file) => {
    if (!isEnabled(site, file, cause)) return false;
    // Nobody can tell what an invalid file listens to, so every push reports it with a failed run.
    if ('error' in file) return cause.name === 'push' && filterable.tag === undefined;
    const trigger = file.definition.on[cause.name];
    return trigger !== undefined && passesFilters(trigger, filterable);
  });
}

function isEnabled({ workflows }: Site, file: WorkflowFile, cause: Cause): boolean {
  const workflow = workflows.find(file.path);
  if (workflow?.state === 'disabled_manually') return false;
  if (FROM_OWN_COMMIT.test(cause.name)) return true;
  return workflow !== undefined && workflows.isRegistered(workflow);
}

function asksToSkip(cause: Cause): boolean {
  if (cause.name !== 'push' && cause.name !== 'pull_request') return false;
  const { git } = cause.repository;
  return SKIP_INSTRUCTION.test(git.commit(git.resolve(headOf(cause).sha) ?? cause.sha).message);
}

function filterableOf(cause: Cause): Filterable {
  const { name, ref, changedPaths } = cause;
  const { action, workflow, workflow_run: run, pull_request: pull } = payloadOf(cause);
  if (name === 'push') {
    const kind = ref.startsWith('refs/tags/') ? 'tag' : 'branch';
    return { name, changedPaths, [kind]: shortRef(ref) };
  }
  if (run && typeof workflow === 'object') {
    return { name, action, branch: run.head_branch, workflow: workflow.name };
  }
  const hasFilters = name === 'pull_request' || name === 'pull_request_target';
  return hasFilters ? { name, action, changedPaths, branch: pull?.base.ref } : { name, action };
}
