import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Matchers } from '../../model/matchers.js';
import type { PlannedStep, StepHeading } from '../../model/plan.js';
import { match } from '../../outputs/matchers/match.js';
import { UnsetVariable, Variables } from '../../suite/scenario/steps/variables.js';
import { messageOf } from '../../util/errors.js';
import { textsOf } from '../../util/values.js';
import { deservesRetry, OverBudget, TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';
import { StepLog, type LastAwait, type StepsVerdict } from './log.js';
import { runStep } from './run-step.js';

/** Runs all of a test's steps, the final ones even after a failure. */
export async function runSteps(
  test: TestContext,
): Promise<{ verdict: StepsVerdict; lastAwait?: LastAwait }> {
  const { plan, runContext } = test;
  const { signal, host } = runContext;
  const scratch = plan.variables && mkdtempSync(join(host.tempDirectory, 'steps-'));
  if (scratch) test.variables = variablesOf(test, scratch);
  const log = new StepLog(plan);
  const [main] = await Promise.allSettled([runMainSteps(test, log)]);
  const overBudget = await runFinalSteps(test, log);
  if (scratch) rmSync(scratch, { recursive: true, force: true });

  if (main.status === 'rejected') {
    // A second attempt would hide that a final step failed, and start from what that left.
    const hasOwnFailure = log.failures.some(({ cause }) => cause !== 'infrastructure');
    if (!hasOwnFailure || !deservesRetry(main.reason)) throw main.reason;
    log.fail('The steps', new TestFailure('infrastructure', messageOf(main.reason)));
  }
  signal.throwIfAborted();
  if (overBudget && log.failures.length === 0) throw overBudget;
  return { verdict: log.verdict(), lastAwait: log.lastAwait(test.variables) };
}

function variablesOf({ plan, runContext }: TestContext, scratch: string): Variables {
  const { host, settings, published } = runContext;
  const ids = plan.steps.flatMap((step) => textsOf([step.id, step.await?.id]));
  return new Variables({
    ...Object.fromEntries(ids.map((id) => [id, undefined])),
    ...plan.variables,
    repository: plan.repository,
    branch: published.branch,
    tag: plan.tag,
    scratch,
    offline: settings.offline,
    live: !settings.useSamples,
    env: host.env,
  });
}

async function runMainSteps(test: TestContext, log: StepLog): Promise<void> {
  const { signal } = test.runContext;
  const steps = test.plan.steps.filter(({ isFinal }) => !isFinal);
  for (const step of steps) {
    signal.throwIfAborted();
    // One guardrail test that fails does not end those that share its plan.
    if (log.failures.some((failure) => failure.test === undefined)) return;
    await runAndLog(test, step, log, signal);
  }
  log.ranEveryStep = true;
}

/**
 * Each runs whatever became of the others. After a cancellation, only those that stay off GitHub do.
 * Gives the error if the budget stopped one.
 */
async function runFinalSteps(test: TestContext, log: StepLog): Promise<OverBudget | undefined> {
  const { signal } = test.runContext;
  let overBudget: OverBudget | undefined;
  for (const step of test.plan.steps.filter(({ isFinal }) => isFinal)) {
    const isLocal = ['shell', 'http'].includes(step.operation.kind);
    if (signal.aborted && !isLocal) continue;
    try {
      await runAndLog(test, step, log, isLocal ? new AbortController().signal : signal);
    } catch (error) {
      if (error instanceof OverBudget) overBudget = error;
      else log.fail(step.label ?? '', new TestFailure('infrastructure', messageOf(error)), step);
    }
  }
  return overBudget;
}

async function runAndLog(
  test: TestContext,
  planned: PlannedStep,
  log: StepLog,
  signal: AbortSignal,
): Promise<void> {
  const isSkipped = (heading: StepHeading): boolean => {
    const reason = whySkipped(heading, test.variables);
    if (reason) log.skip(heading, reason);
    return reason !== undefined;
  };
  let step = planned;
  try {
    if (isSkipped(step)) return;
    if (step.await && isSkipped(step.await)) step = { ...step, await: undefined };
    log.add(step, await runStep(test, step, signal));
  } catch (error) {
    // Thrown on, it would hide what has failed already.
    const { label = log.failures[0] && step.summary } = step.await ?? step;
    const failure =
      error instanceof UnsetVariable ? new TestFailure('step-failed', error.message) : error;
    if (error instanceof UnsetVariable && step.isFinal) log.skip({ label }, error.message);
    else if (label && failure instanceof TestFailure && !failure.isTransient) {
      log.fail(label, failure, step);
    } else throw error;
  }
}

function whySkipped({ onlyIf, skipIf }: StepHeading, variables: Variables): string | undefined {
  const holds = (condition: Record<string, Matchers>): boolean =>
    Object.entries(condition).every(
      ([name, matchers]) => match(variables.fillMatchers(matchers), variables.get(name)).holds,
    );
  if (onlyIf && !holds(onlyIf)) return 'its only-if does not hold';
  return skipIf && holds(skipIf) ? 'its skip-if holds' : undefined;
}
