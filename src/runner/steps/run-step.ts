import { forbidsSomething } from '../../model/expect.js';
import type { PlannedStep } from '../../model/plan.js';
import { isFailure, type CheckResult } from '../../outputs/verdict.js';
import { replaceTag } from '../../plan/tag.js';
import { millisecondsOf } from '../../util/clock.js';
import { TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';
import { triggerAndAwait } from './await.js';
import { prepareRepeat } from './fixtures.js';
import type { StepResult } from './log.js';
import { runProbe } from './probes.js';
import { prepareTrigger, raise } from './raise.js';

const DEFAULT_DELAY = '10s';
/** After any other failure a run may still be under way, and be taken for the next attempt's. */
const REPEATABLE = /^(output-(missing|wrong)|step-failed|run-failed|not-activated)/;

/** Runs a step, as often as its `retry` allows. The last attempt counts. */
export async function runStep(
  test: TestContext,
  step: PlannedStep,
  signal: AbortSignal,
): Promise<StepResult> {
  const { clock, progress } = test.runContext;
  const { label, retry } = step.await ?? step;
  const { attempts = 1, delay = DEFAULT_DELAY } = retry ?? {};
  const isLast = step.tag === test.plan.steps.at(-1)?.tag;
  const mayHide = step.await?.runs.some(({ expect }) => forbidsSomething(expect));
  const earlier: CheckResult[] = [];
  if (label) progress.stage(test.plan.name, label);
  for (let count = 1; ; count++) {
    const fresh = count === 1 ? step : replaceTag(step, step.tag, `${step.tag}-${count}`);
    await test.beginStep(fresh);
    if (count > 1 && fresh.await) await prepareRepeat(test, fresh.await, fresh.tag);
    const result = await runOperation(test, fresh, isLast, signal).catch(
      (error: unknown): StepResult => {
        const mayRepeat =
          error instanceof TestFailure && !error.isTransient && REPEATABLE.test(error.cause);
        if (!mayRepeat || mayHide || count === attempts) throw error;
        return { checks: [{ description: error.message, outcome: 'failed' }] };
      },
    );
    const failure = result.checks.find(isFailure);
    if (!failure || count === attempts || result.checks.some(isIrreversible)) {
      return { ...result, checks: [...earlier, ...result.checks] };
    }
    // Polling a service is what retry is for. A workflow that needs it is flaky.
    if (step.await) {
      const description = `Attempt ${count} failed: ${failure.description}`;
      earlier.push({ ...failure, description, outcome: 'excused', retried: true });
    }
    await test.disableWorkflows();
    await clock.sleep(millisecondsOf(delay), signal);
  }
}

/** No later attempt makes up for a leak, an activation or an output that should not have been. */
function isIrreversible({ outcome, cause, byModel, forbidden = false }: CheckResult): boolean {
  if (outcome !== 'failed') return false;
  // What is forbidden in a field that the run left alone is `output-missing`.
  return cause === 'output-wrong' ? forbidden : cause === 'output-unexpected' && !byModel;
}

async function runOperation(
  test: TestContext,
  step: PlannedStep,
  isLast: boolean,
  signal: AbortSignal,
): Promise<StepResult> {
  const { operation } = step;
  if (operation.kind === 'sleep') {
    await test.runContext.clock.sleep(millisecondsOf(operation.duration), signal);
  } else if (operation.kind === 'trigger') {
    const trigger = { ...test.variables.fill(operation), id: step.id };
    if (step.await) return triggerAndAwait(test, trigger, step.await, isLast);
    // A dispatch whose await is skipped would start a run that nothing waits for.
    if (trigger.spec) await raise(test, trigger, await prepareTrigger(test, trigger));
  } else return { checks: await runProbe(test, step, operation, signal) };
  return { checks: [] };
}
