import { sameName } from '../github/repository-name.js';
import { Untestable, type PlannedWorkflow } from '../model/plan.js';
import { hasWikiMemory, repoMemoriesOf, savesCacheMemory } from '../suite/between-runs.js';
import { textOf } from '../util/values.js';
import type { Planning } from './triggers/planning.js';

/** Records what the runs may remember, so that cleanup makes the sandbox forget it. */
export function arrangeMemory(
  { builder, suite, planOptions: { locks } }: Planning,
  workflows: PlannedWorkflow[],
): void {
  for (const { name, replays } of workflows) {
    const workflow = suite.workflows.get(name);
    if (!workflow) continue;
    // Only the lock shows the memory of a remote import.
    builder.resources.savesCaches ||= savesCacheMemory(workflow) || !!locks?.get(name)?.savesCaches;
    const memories = repoMemoriesOf(workflow);
    const isUnreachable =
      hasWikiMemory(workflow) || memories.some(({ branch }) => branch.includes('${{'));
    if (!replays && isUnreachable) {
      throw new Untestable(
        'Its repo-memory is in a wiki, or on a branch that only the run can name, so what an engine writes there could not be undone. Test it with samples.',
      );
    }
    for (const { branch, settings } of memories) {
      const repository = textOf(settings['target-repo']) ?? builder.sandbox;
      // Samples write no memory, so they need no leave for another repository.
      if (replays && !sameName(repository, builder.sandbox)) continue;
      builder.addBranch(repository, branch, true);
      // What an engine writes is undone by deleting the branch, so that must be ours.
      if (!replays) builder.require({ kind: 'no-branch', repository, name: branch });
    }
  }
}
