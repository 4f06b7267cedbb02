import { defaultOrigin } from '../world/events.js';
import { passesFilters, type Filterable } from './filters.js';
import { headOf, payloadOf, shortRef } from './head.js';
import type { Trigger, RepoActions } from './model.js';
import type { WorkflowFile } from './workflow-file.js';

const SKIP_INSTRUCTION = /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]/i;

/** These events run the workflow files of their own commit. Others need a registered workflow. */
const FROM_OWN_COMMIT = /^(push|release|pull_request(_review(_comment)?)?)$/;

export interface Listener {
  file: WorkflowFile;
  trigger: Trigger;
}

/** The runs that an event starts. */
export function listenersTo(actions: RepoActions, event: Trigger): Listener[] {
  if (!actions.repo.hasActions) return [];
  if (needsApproval(event)) {
    return filesFor(actions, event).map((file) => ({ file, trigger: event }));
  }
  if (event.byGitHubToken && event.name !== 'repository_dispatch') return [];
  const triggers = [event];
  if (event.name === 'pull_request') {
    triggers.push({
      ...event,
      ...defaultOrigin(actions.repo),
      name: 'pull_request_target',
      fork: undefined,
    });
  }
  return triggers.flatMap((trigger) =>
    filesFor(actions, trigger).map((file) => ({ file, trigger })),
  );
}

/** GITHUB_TOKEN's changes to a pull request start runs that wait for somebody to approve them. */
export function needsApproval(event: Trigger): boolean {
  if (!event.byGitHubToken || event.name !== 'pull_request') return false;
  return ['opened', 'synchronize', 'reopened'].includes(payloadOf(event).action ?? '');
}

function filesFor(actions: RepoActions, trigger: Trigger): WorkflowFile[] {
  // A deleted ref has no commit to run from, nor has a pull request that conflicts with its base.
  if (payloadOf(trigger).deleted || !actions.repo.git.resolve(trigger.sha)) return [];
  if (hasSkipInstruction(trigger)) return [];
  const filterable = filterableOf(trigger);
  return actions.workflows.filesAt(trigger.sha).filter((file) => {
    if (!isEnabled(actions, file, trigger)) return false;
    // An invalid file has no readable triggers, so GitHub reports it with a failed run on every
    // push.
    if ('error' in file) return trigger.name === 'push' && filterable.tag === undefined;
    const on = file.definition.on[trigger.name];
    return on !== undefined && passesFilters(on, filterable);
  });
}

function isEnabled({ workflows }: RepoActions, file: WorkflowFile, trigger: Trigger): boolean {
  const workflow = workflows.find(file.path);
  if (workflow?.state === 'disabled_manually') return false;
  if (FROM_OWN_COMMIT.test(trigger.name)) return true;
  return workflow !== undefined && workflows.isRegistered(workflow);
}

function hasSkipInstruction(trigger: Trigger): boolean {
  if (trigger.name !== 'push' && trigger.name !== 'pull_request') return false;
  const { git } = trigger.repository;
  return SKIP_INSTRUCTION.test(git.commit(git.resolve(headOf(trigger).sha) ?? trigger.sha).message);
}

function filterableOf(trigger: Trigger): Filterable {
  const { name, ref, changedPaths } = trigger;
  const { action, workflow, workflow_run: run, pull_request: pull } = payloadOf(trigger);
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
