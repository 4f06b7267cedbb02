import { attempt, Untestable, type RunPlan } from '../../model/plan.js';
import { candidatesOf, type Candidate } from '../../suite/candidates.js';
import { nameOf } from '../../suite/scenario/fitting.js';
import type { Given } from '../../suite/scenario/given.js';
import type { Path } from '../../suite/strict-file.js';
import { originalOf } from '../../suite/suite.js';
import type { Test } from '../../suite/tests.js';
import { planRun } from '../plan-run.js';
import {
  candidatesFor,
  eventsOfOutputs,
  triggerOf,
  whyIgnored,
  ruledOut,
  type ItemEvent,
} from '../triggers/item-events.js';
import type { AwaitedWorkflow } from '../triggers/planning.js';

/** A workflow that a scenario's `await` lists. */
export interface ListedWorkflow extends AwaitedWorkflow {
  /** Where the scenario lists it. */
  path: Path;
  isOneOfSeveral: boolean;
}

const WITHOUT_STEP = { as: undefined, given: {}, inputs: {} };

export function withTest(listed: ListedWorkflow, changes: Partial<Test>): ListedWorkflow {
  return { ...listed, test: { ...listed.test, ...changes } };
}

export function planDispatched(listed: ListedWorkflow): RunPlan {
  const options = candidatesOf(listed.workflow.triggers)
    .filter(({ event }) => event === 'workflow_dispatch')
    .map((candidate) => attempt(() => planRun(candidate, listed)));
  return choose(options, listed, 'has no workflow_dispatch in its "on:"');
}

/**
 * Plans a workflow that the step's event starts, or else one of the `earlier` runs. A dispatch step
 * has no `event`, since it reaches one workflow only.
 */
export function planStarted(
  listed: ListedWorkflow,
  event: ItemEvent | undefined,
  earlier: RunPlan[],
): RunPlan {
  const { test, workflow, planOptions } = listed;
  const sources = test.expect.notActivated ? [] : earlier;
  const optionsFor = (one: ItemEvent): (RunPlan | Untestable)[] => {
    const candidates = attempt(() => candidatesFor(workflow, one, planOptions));
    if (candidates instanceof Untestable) return [candidates];
    return candidates
      .filter(({ called }) => !(called && one.chained))
      .map((candidate) => attempt(() => planOnEvent(candidate, one, listed)));
  };
  const followsRuns = sources.length > 0 && workflow.triggers.events.workflow_run;
  const options = [
    ...(event ? optionsFor(event) : []),
    ...(followsRuns ? [attempt(() => planAfterRun(listed))] : []),
    ...sources.flatMap(eventsOfOutputs).flatMap(optionsFor),
  ];
  const ignored = [
    event && nameOf(triggerOf(event)),
    sources.length > 0 && 'anything that the workflows before it in the list do',
  ].filter(Boolean);
  const reason = `does not listen to ${ignored.join(', or to ') || "another's dispatch"}`;
  return choose(options, listed, reason);
}

function planAfterRun(listed: ListedWorkflow): RunPlan {
  const candidate = { event: 'workflow_run', action: 'completed', routed: false, indirect: true };
  if (listed.planOptions.onBranch) throw ruledOut(candidate.event, listed.planOptions);
  return { ...planRun(candidate, withTest(listed, WITHOUT_STEP)), chained: {} };
}

function planOnEvent(candidate: Candidate, event: ItemEvent, listed: ListedWorkflow): RunPlan {
  const { text, label, chained } = event;
  const given: Given = { ...(chained?.created ? {} : listed.test.given), comment: text, label };
  const run = planRun(candidate, withTest(listed, { ...(chained && WITHOUT_STEP), given }));
  const rejection = whyIgnored(event, candidate, listed.workflow) ?? run.rejection;
  return { ...run, rejection, chained };
}

/** A scenario says that the workflow starts. If it no longer does, that must not pass as a skip. */
function choose(
  options: (RunPlan | Untestable)[],
  { suite, test, workflow, path, isOneOfSeveral }: ListedWorkflow,
  whyNoOption: string,
): RunPlan {
  const name = originalOf(suite, workflow.name);
  const runs = options.filter((one): one is RunPlan => !(one instanceof Untestable));
  const best = runs.find(({ rejection }) => !rejection) ?? runs[0];
  if (!best) {
    const [reason] = options;
    if (reason instanceof Untestable) {
      throw isOneOfSeveral ? new Untestable(`${name}: ${reason.message}`) : reason;
    }
    const message = `${name} ${whyNoOption}.`;
    const isCertain = test.workflows.every(
      (one) => !suite.workflows.get(one)?.unresolvedImports[0],
    );
    throw (isCertain ? test.scenario?.error(path, message) : undefined) ?? new Untestable(message);
  }
  if (!best.rejection || test.expect.notActivated) return best;
  return { ...best, warnings: [`${name} will not activate. ${best.rejection}`, ...best.warnings] };
}
