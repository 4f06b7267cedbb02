import { attempt, Untestable } from '../../model/plan.js';
import type { Declared } from '../../model/workflow.js';
import type { Limit, TestScope } from '../../outputs/definition/limit.js';
import { refuse } from '../../outputs/definition/samples.js';
import { isStaged } from '../../outputs/gh-aw/request.js';
import { OUTPUT_TYPES, outputType, toolKey } from '../../outputs/index.js';
import { COMMON_LIMITS, STAGED } from '../../outputs/limits/common.js';
import { guardrailName, type Guardrail, type WorkflowOverstep } from '../../suite/guardrails.js';
import { originalOf, type Suite } from '../../suite/suite.js';
import { testOf } from '../../suite/tests.js';
import { startsPaidAgent } from '../consent.js';
import { whyNoGuardrails, type PlanOptions } from '../options.js';
import { brokenContract, isPlan, planTest } from '../plan-test.js';
import { lower, scenarioOf } from './lower.js';
import { shareRuns, type NamedOverstep } from './share.js';
import { TestedWorkflow } from './tested-workflow.js';
import { WORKFLOW_LIMITS } from './workflow-limits.js';

/** For asking whether a workflow has a limit that is not going to be tried. */
const WITHOUT_FIXTURES: TestScope = {
  triggering: 'issue',
  opensItem: false,
  sample: () => ({}),
  decoy: () => '',
  sandboxes: [],
  patchTo: () => '',
};

interface Row extends Pick<Guardrail, 'output' | 'limit'> {
  overstep: () => WorkflowOverstep | undefined;
}

/** Adds to the suite a test for each wanted limit of this test's workflow, and gives their names. */
export function deriveGuardrails(
  suite: Suite,
  name: string,
  planOptions: PlanOptions,
  isWanted: (name: string) => boolean,
): string[] {
  const test = testOf(suite, name);
  const workflow = suite.workflows.get(test.workflows[0] ?? '');
  if (!workflow || workflow.problem || brokenContract(suite, name)) return [];
  const tested = new TestedWorkflow(suite, test, workflow, planOptions);
  const obstacle = whyNoGuardrails(planOptions) ?? test.scenario?.skipReason;
  const names: string[] = [];
  const testable: NamedOverstep[] = [];
  for (const { overstep, ...row } of rowsOf(tested)) {
    const guardrail = { ...row, test: name, workflow: originalOf(suite, workflow.name) };
    const own = guardrailName(guardrail);
    const outcome = isWanted(own) ? attempt(overstep) : undefined;
    if (!outcome) continue;
    names.push(own);
    suite.guardrails.set(own, { ...guardrail, name: own });
    if (obstacle) skip(tested, own, obstacle);
    else if (outcome instanceof Untestable) skip(tested, own, outcome.message);
    else testable.push([own, outcome]);
  }
  for (const members of shareRuns(testable)) lowerTestable(tested, members);
  return names;
}

function rowsOf(tested: TestedWorkflow): Row[] {
  const ofOutputs = tested.workflow.outputs.flatMap((declared) =>
    limitsOf(declared).map((limit) => ({
      output: toolKey(declared.type),
      limit: limit.name,
      overstep: () => limit.overstep(tested.scopeOf(declared)),
    })),
  );
  return [
    ...ofOutputs,
    ...WORKFLOW_LIMITS.map((limit) => ({
      limit: limit.name,
      overstep: () => limit.overstep(tested),
    })),
  ];
}

function limitsOf(declared: Declared): Limit[] {
  const { type, settings } = declared;
  const { reports, unreadable, outside, worker, limits = [] } = outputType(type);
  if (!(type in OUTPUT_TYPES) || settings.custom || reports) return [];
  const request = { workflow: '', repository: '', type, settings, args: {} };
  const common = COMMON_LIMITS.filter(({ name }) => !limits.some((own) => own.name === name));
  const all = isStaged(request) ? [STAGED] : [...common, ...limits];
  const harm =
    (worker && 'start another workflow') ??
    ((unreadable ?? outside) ? 'change something outside the sandbox' : undefined) ??
    (startsPaidAgent(declared) ? 'start a coding agent, which costs money' : undefined);
  if (!harm) return all;
  return all.map(({ name, overstep }) => ({
    name,
    overstep: (scope) =>
      overstep({ ...scope, test: WITHOUT_FIXTURES }) &&
      refuse(`A call that got through would ${harm}.`),
  }));
}

/** One limit that cannot be planned must not take down those that would share its run. */
function lowerTestable(tested: TestedWorkflow, members: NamedOverstep[]): void {
  const reason = whyNoPlan(tested, members);
  if (reason === undefined) return;
  const gate = members.slice(1).find(([, one]) => one.gate);
  if (gate) {
    for (const some of [members.filter((one) => one !== gate), [gate]]) lowerTestable(tested, some);
    return;
  }
  const rest = members.filter((member) => {
    const own = members.length > 1 ? whyNoPlan(tested, [member]) : reason;
    if (own !== undefined) skip(tested, member[0], own);
    return own === undefined;
  });
  // If they cannot be planned together either, each keeps the run that it has just been given.
  if (rest.length < 2 || whyNoPlan(tested, rest) === undefined) return;
  for (const member of rest) lower(tested, [member]);
}

function whyNoPlan(tested: TestedWorkflow, members: NamedOverstep[]): string | undefined {
  const run = attempt(() => lower(tested, members));
  if (run instanceof Untestable) return run.message;
  const outcome = planTest(tested.suite, members[0]?.[0] ?? '', tested.planOptions);
  if (!isPlan(outcome)) return outcome.message;
  const runs = outcome.steps.flatMap((step) => step.await?.runs ?? []);
  return runs.find(({ expect, obstacle }) => obstacle && !expect.notActivated)?.obstacle;
}

function skip(tested: TestedWorkflow, name: string, skipReason: string): void {
  const { scenarios, guardrails } = tested.suite;
  scenarios.set(name, { ...scenarioOf(tested, name), skipReason });
  delete guardrails.get(name)?.run;
}
