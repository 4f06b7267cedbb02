import { Untestable, type Plan } from '../model/plan.js';
import { describeFinding, type TestResult } from '../model/results.js';
import type { Compiled } from '../suite/lock.js';
import type { Scenario } from '../suite/scenario/read.js';
import { needsOf } from '../suite/scenario/steps/needs.js';
import { originalOf, type Suite } from '../suite/suite.js';
import { testOf } from '../suite/tests.js';
import type { PlanOptions } from './options.js';
import { checkPaidWork } from './paid-work.js';
import { planLongForm } from './steps/long-form.js';
import { planShortForm } from './steps/short-form.js';
import { checkTrackers } from './trackers.js';
import { droppedSamples } from './workflows.js';

export type Refusal = Pick<TestResult, 'status' | 'cause' | 'message' | 'findings'>;

/** A test either has a plan, or ends before it starts. */
export function planTest(
  suite: Suite,
  name: string,
  planOptions: PlanOptions,
  compiled?: Compiled,
): Plan | Refusal {
  const untestable = suite.guardrails.has(name) && suite.scenarios.get(name)?.skipReason;
  if (untestable) return { status: 'skipped', message: untestable };
  const broken = brokenContract(suite, name);
  if (broken) return broken;
  if (
    !planOptions.compile &&
    testOf(suite, name).workflows.some((one) => suite.originals.has(one))
  ) {
    const reason = suite.scenarios.has(name)
      ? 'Its scenario changes a workflow'
      : 'The numbers in its samples must be replaced';
    const message = `${reason}, so no committed lock will do. Run it without --no-compile.`;
    return { status: 'skipped', message };
  }
  if (planOptions.useSamples && suite.scenarios.get(name)?.definition['live-only']) {
    const message = 'It needs an engine. Run it with --live (use-samples: false).';
    return { status: 'skipped', message };
  }
  const problem = testOf(suite, name)
    .workflows.map((one) => suite.workflows.get(one)?.problem)
    .find(Boolean);
  if (problem) {
    return compiled
      ? { status: 'failed', cause: 'compile', message: problem }
      : { status: 'skipped', message: problem };
  }
  const error = compiled ? compileError(suite, name, compiled) : undefined;
  if (error && planOptions.rehearsal && isAboutRemoteImport(suite, name, error)) {
    const message =
      'It imports from another repository, which a rehearsal cannot reach. Run "gh aw compile" and commit .github/aw/imports, or run it on GitHub.';
    return { status: 'skipped', message };
  }
  if (error) return { status: 'failed', cause: 'compile', message: error };
  try {
    const known = { ...planOptions, locks: compiled?.locks ?? planOptions.locks };
    const planOf = suite.scenarios.get(name)?.definition.steps ? planLongForm : planShortForm;
    const plan = planOf(suite, name, known);
    checkPaidWork(plan, suite, planOptions);
    checkTrackers(plan, suite, planOptions);
    return { ...plan, needs: needsOf(suite, name) };
  } catch (thrown) {
    if (thrown instanceof Untestable) return { status: 'skipped', message: thrown.message };
    throw thrown;
  }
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

function isAboutRemoteImport(suite: Suite, test: string, error: string): boolean {
  return testOf(suite, test)
    .workflows.flatMap((name) => suite.workflows.get(name)?.unresolvedImports ?? [])
    .some((spec) => error.includes(spec));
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
