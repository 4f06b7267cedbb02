import { Untestable, attempt, type Plan } from '../model/plan.js';
import { describeFinding, type TestResult } from '../model/results.js';
import type { Compiled } from '../suite/lock.js';
import type { Scenario } from '../suite/scenario/read.js';
import { needsOf } from '../suite/scenario/steps/needs.js';
import { originalOf, type Suite } from '../suite/suite.js';
import { testOf } from '../suite/tests.js';
import { checkPaidWork, checkTrackers } from './consent.js';
import type { PlanOptions } from './options.js';
import { planLongForm } from './steps/long-form.js';
import { planShortForm } from './steps/short-form.js';
import { droppedSamples } from './workflows.js';

export type Refusal = Pick<TestResult, 'status' | 'cause' | 'message' | 'findings'>;

/** A test either has a plan, or ends before it starts. */
export function planTest(
  suite: Suite,
  name: string,
  planOptions: PlanOptions,
  compiled?: Compiled,
): Plan | Refusal {
  const skip = (message: string): Refusal => ({ status: 'skipped', message });
  const { scenario, workflows } = testOf(suite, name);
  if (suite.guardrails.has(name) && scenario?.skipReason) return skip(scenario.skipReason);
  const broken = brokenContract(suite, name);
  if (broken) return broken;
  if (!planOptions.compile && workflows.some((one) => suite.originals.has(one))) {
    const reason = scenario
      ? 'Its scenario changes a workflow'
      : 'The numbers in its samples must be replaced';
    return skip(`${reason}, so no committed lock will do. Run it without --no-compile.`);
  }
  if (planOptions.useSamples && scenario?.definition['live-only']) {
    return skip('It needs an engine. Run it with --live (use-samples: false).');
  }
  if (!planOptions.useSamples && scenario?.definition.calls) {
    return skip('No engine would make its "calls". Run it without --live.');
  }
  const sources = workflows.flatMap((one) => suite.workflows.get(one) ?? []);
  const problem = sources.find((one) => one.problem)?.problem;
  if (problem && !compiled) return skip(problem);
  const error = problem ?? (compiled && compileError(suite, name, compiled));
  const remoteImports = problem ? [] : sources.flatMap((one) => one.unresolvedImports);
  if (planOptions.rehearsal && remoteImports.some((spec) => error?.includes(spec))) {
    return skip(
      'It imports from another repository, which a rehearsal cannot reach. Run "gh aw compile" and commit .github/aw/imports, or run it on GitHub.',
    );
  }
  if (error) return { status: 'failed', cause: 'compile', message: error };
  const outcome = attempt(() => {
    const known = { ...planOptions, locks: compiled?.locks ?? planOptions.locks };
    const plan = (scenario?.definition.steps ? planLongForm : planShortForm)(suite, name, known);
    checkPaidWork(plan, suite, planOptions);
    checkTrackers(plan, suite, planOptions);
    return { ...plan, needs: needsOf(suite, name) };
  });
  return outcome instanceof Untestable ? skip(outcome.message) : outcome;
}

/** A contract fails its test wherever and however that would have run, or have been skipped. */
export function brokenContract(suite: Suite, name: string): Refusal | undefined {
  const { contractChanges: findings, definition } = suite.scenarios.get(name) ?? {};
  if (definition?.contract === undefined) return undefined;
  const { workflow = '' } = definition;
  const problem = suite.workflows.get(workflow)?.problem;
  if (problem) return { status: 'failed', cause: 'compile', message: problem };
  if (!findings) return undefined;
  const remedy = suite.workflows.has(workflow)
    ? `run "gh-aw-e2e new --update ${workflow}"`
    : 'correct or delete the scenario';
  const message = [...findings.map(describeFinding), `If that is meant, ${remedy}.`].join('\n');
  return { status: 'failed', cause: 'contract-changed', message, findings };
}

export function isPlan(outcome: Plan | Refusal): outcome is Plan {
  return 'steps' in outcome;
}

function compileError(suite: Suite, test: string, { locks, errors }: Compiled): string | undefined {
  const { workflow: own, workflows, scenario } = testOf(suite, test);
  for (const name of workflows) {
    const [workflow, lock] = [suite.workflows.get(name), locks.get(name)];
    const error = errors.get(name) ?? (workflow && lock && droppedSamples(workflow, lock));
    if (!error) continue;
    const located = scenario && inScenario(scenario, originalOf(suite, name), error);
    if (located) return located;
    return name === own
      ? error
      : `Its worker ${originalOf(suite, name)} does not compile. ${error}`;
  }
  return undefined;
}

/** The compiler names a copy that the user never sees, so a refused sample is traced to its line. */
function inScenario(scenario: Scenario, workflow: string, error: string): string | undefined {
  const { definition } = scenario;
  const [, key = '', index] = /safe-outputs\.([\w-]+)\.samples\[(\d+)\]/.exec(error) ?? [];
  const isOwn = workflow === definition.workflow;
  const samples = (isOwn ? definition : definition.workflows?.[workflow])?.samples?.[key];
  if (!samples) return undefined;
  const section = [...(isOwn ? [] : ['workflows', workflow]), 'samples', key];
  const path = Array.isArray(samples) ? [...section, Number(index)] : section;
  return scenario.error(path, `The compiler refuses this sample. ${error}`).message;
}
