import type { RunPlan } from '../../model/plan.js';
import { UNKNOWN } from '../../model/workflow.js';
import type { WorkflowRunResult } from '../../outputs/run-result.js';
import { failed, type CheckResult } from '../../outputs/verdict.js';
import { NOT_ACTIVATED } from '../../plan/checks.js';
import { contextOf, type RunFacts } from '../../plan/context.js';
import { decide, parseCondition } from '../../suite/expressions.js';
import { oneLine } from '../../util/text.js';
import { checkOutputs, type ReadBack } from '../checks/read-back.js';
import { TestFailure } from '../failure.js';
import type { FinishedRun } from '../runs/await-run.js';
import { checkLock } from '../runs/check-run.js';
import type { TestContext } from '../test-context.js';

/** Checks the run of an event that the workflow must reject. */
export async function checkNotActivated(
  test: TestContext,
  { workflows: [workflow] }: RunPlan,
  { run, jobs }: FinishedRun,
  readBack: ReadBack,
): Promise<CheckResult[]> {
  test.addRun(run);
  await checkLock(test.runContext, run, workflow);
  const check = { description: NOT_ACTIVATED, url: run.url };
  if (jobs.some(({ name, conclusion }) => isPastGate(name) && conclusion !== 'skipped')) {
    const isGuardrail = test.runContext.suite.guardrails.has(test.plan.name);
    const cause = isGuardrail ? 'guardrail-broken' : 'output-unexpected';
    return [{ ...check, ...failed(cause, 'it activated', 'no activation') }];
  }
  // A run that broke, or never started, has not rejected anything.
  if (run.conclusion !== 'skipped' && run.conclusion !== 'success') {
    throw new TestFailure('run-failed', `The run of ${workflow.name} ended as ${run.conclusion}.`);
  }
  const withoutAgent: WorkflowRunResult = {
    workflow: { ...workflow, agentic: false },
    record: { run, jobs, workflow, artifacts: [], manifest: [], handlerErrors: [] },
    requests: [],
  };
  const rest = await checkOutputs(
    { ...readBack, workflows: [workflow], labelCommand: undefined, runResults: [withoutAgent] },
    test.reader,
  );
  return [{ ...check, outcome: 'proved' }, ...rest];
}

/** The item is as earlier steps have left it, so only now does it show whether it meets the `if:`. */
export function checkOnlyOutsiderRejected(
  { workflows, conditions }: RunPlan,
  facts: RunFacts,
): CheckResult[] {
  const context = contextOf(workflows[0], { ...facts, actor: UNKNOWN });
  const unmet = conditions.find((one) => decide(parseCondition(one), context) === false);
  if (unmet === undefined) return [];
  const found = `its item does not meet the "if:" (${oneLine(unmet)}), so anybody would be turned away`;
  return [{ description: 'It is the outsider who is turned away', outcome: 'unknown', found }];
}

/** A called workflow's jobs have their caller's name in front. */
function isPastGate(job: string): boolean {
  return /(^| \/ )(activation|agent)$/.test(job);
}
