import {
  attempt,
  awaitedRuns,
  Untestable,
  type Await,
  type Plan,
  type PlannedStep,
  type RunPlan,
} from '../../model/plan.js';
import type { Candidate } from '../../suite/candidates.js';
import { fittingCandidates } from '../../suite/scenario/fitting.js';
import type { Suite } from '../../suite/suite.js';
import { testOf } from '../../suite/tests.js';
import type { Workflow } from '../../suite/workflow.js';
import { describeTrigger } from '../describe.js';
import { planOf } from '../merge.js';
import type { PlanOptions } from '../options.js';
import { planRun } from '../plan-run.js';
import { tagOf } from '../tag.js';
import { usableCandidates } from '../triggers/item-events.js';
import { plannedWorkflowsOf } from '../workflows.js';
import { awaitsOfGuardrail } from './gate.js';
import { deriveAwaits, type Replan } from './repeats.js';

/**
 * Lowers a test without `steps:` to steps that raise its event and await its workflow. A scenario says
 * itself what to expect, so only a test without one gets more than one.
 */
export function planShortForm(suite: Suite, name: string, planOptions: PlanOptions): Plan {
  const { run, workflow, replan } = chooseRun(suite, name, planOptions);
  const guardrails = suite.guardrails.get(name)?.run;
  const awaits = (replan &&
    (suite.scenarios.has(name)
      ? awaitsOfGuardrail(guardrails, testOf(suite, name), run, replan)
      : deriveAwaits(workflow, run, replan))) ?? [{ runs: [run] }];
  const steps = awaits.map(stepOf);
  return planOf(name, run, steps, awaitedRuns({ steps }));
}

function stepOf(awaiting: Omit<Await, 'existingItems'>): PlannedStep {
  const [run] = awaiting.runs;
  const { tag, trigger, items } = run;
  return {
    summary: `${describeTrigger(run)}${awaiting.overlap ? ', twice at once' : ''}`,
    isFinal: false,
    tag,
    operation: { kind: 'trigger', trigger, spec: trigger.on === 'item' ? items[0] : undefined },
    await: { ...awaiting, existingItems: [] },
    items,
  };
}

/** The first run of a test in the short form. Throws `Untestable` if it has none. */
export function deriveRun(suite: Suite, name: string, planOptions: PlanOptions): RunPlan {
  return chooseRun(suite, name, planOptions).run;
}

/** Picks the first way to start the test's workflow that works. Throws `Untestable` if none does. */
export function chooseRun(
  suite: Suite,
  name: string,
  planOptions: PlanOptions,
): { run: RunPlan; workflow: Workflow; candidate?: Candidate; replan?: Replan } {
  const test = testOf(suite, name);
  if (test.scenario?.skipReason) throw new Untestable(test.scenario.skipReason);
  const workflow = suite.workflows.get(test.workflow ?? '');
  if (!workflow) {
    throw new Untestable('Its frontmatter has no "on:", so nothing can start it. Add one.');
  }
  // A workflow that cannot run at all is reported before any trouble with its triggers.
  plannedWorkflowsOf(suite, workflow.name, planOptions);

  const definition = test.scenario?.definition ?? {};
  const tag = tagOf(planOptions.session, name);
  const candidates = fittingCandidates(
    usableCandidates(workflow, planOptions),
    definition,
    (path, message) =>
      new Untestable(`Its scenario's "${path.join('.')}" does not fit. ${message}`),
  );
  const outcomes: (RunPlan | Untestable)[] = [];
  for (const candidate of candidates) {
    const run = attempt(() => planRun(candidate, { suite, test, workflow, planOptions, tag }));
    if (!(run instanceof Untestable) && (!run.rejection || test.expect.notActivated)) {
      const replan: Replan = (more, ownTag, changes) => {
        const expecting = { ...test, expect: { ...test.expect, ...more }, ...changes };
        return planRun(candidate, { suite, test: expecting, workflow, planOptions, tag: ownTag });
      };
      return { run, workflow, candidate, replan };
    }
    outcomes.push(run);
  }
  const rejected = outcomes.find((one): one is RunPlan => !(one instanceof Untestable));
  // A scenario says that this event starts the workflow. If it no longer does, that is a failure.
  if (rejected?.rejection && (definition.given ?? definition.event)) {
    const run = { ...rejected, warnings: [rejected.rejection, ...rejected.warnings] };
    return { run, workflow };
  }
  const [reason] = outcomes;
  throw reason instanceof Untestable ? reason : new Untestable(reason?.rejection);
}
