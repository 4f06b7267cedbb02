import { at } from '../github/repository-name.js';
import { Untestable, type PlannedWorkflow } from '../model/plan.js';
import { settingNames } from '../outputs/gh-aw/names.js';
import { outputType } from '../outputs/index.js';
import { interpolate, type Context } from '../suite/expressions.js';
import type { PlanBuilder } from './builder.js';

const REPOSITORY_SETTINGS = [
  'target-repo',
  'allowed-repos',
  'pull-request-repo',
  'allowed-pull-request-repos',
  'failure-issue-repo',
];

/**
 * The write guard cannot bind a workflow's own writes. So every repository that its settings let it
 * write to joins the plan, and has to be a sandbox.
 */
export function arrangeDestinations(
  builder: PlanBuilder,
  workflow: PlannedWorkflow,
  context: Context,
): void {
  for (const declared of workflow.outputs) {
    const settings = interpolate(declared.settings, context);
    const dispatches = outputType(declared.type).dispatchesTo?.(settings);
    const named = dispatches ?? REPOSITORY_SETTINGS.map((key) => settings[key]);

    for (const name of named.flatMap(settingNames)) {
      if (!name.includes('*')) {
        const repository = name.includes('/') ? name : `${at(builder.sandbox).owner}/${name}`;
        builder.touch(repository, dispatches ? 'dispatch' : 'nothing');
        // No sample says what lands there, and it must not trigger a workflow there.
        if (settingNames(settings['failure-issue-repo']).includes(name)) {
          builder.touch(repository, 'run');
        }
        if (!workflow.replays && !dispatches) builder.mayRaiseAnything(repository);
      } else if (!workflow.replays) {
        // Samples name their destinations, and those are checked one by one.
        throw new Untestable(
          `An engine could write to any of "${name}". List the sandboxes by name.`,
        );
      }
    }
  }
}
