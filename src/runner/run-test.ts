import { forbidsSomething } from '../model/expect.js';
import { awaitedRuns, callsEngine, Untestable } from '../model/plan.js';
import type { TestResult } from '../model/results.js';
import { replaceTag, tagOf } from '../plan/tag.js';
import { undoOf } from '../sandbox/baseline.js';
import { MINUTE, SECOND } from '../util/clock.js';
import { AbortedError, messageOf } from '../util/errors.js';
import { pollUntil } from '../util/poll.js';
import { unique } from '../util/values.js';
import type { RunContext } from './context.js';
import { deservesRetry, OverBudget, TestFailure } from './failure.js';
import { warningsBehind } from './runs/diagnosis.js';
import { rateLimitBehind } from './runs/rate-limit.js';
import { provideRetagged } from './steps/fixtures.js';
import type { LastAwait, StepsVerdict } from './steps/log.js';
import { runSteps } from './steps/run-steps.js';
import { TestContext, type TestSetup } from './test-context.js';

/** Long enough for GitHub's lists to show all of the first attempt, and for its times to differ. */
const PAUSE = 30 * SECOND;
const LONGEST_RECOVERY = 30 * MINUTE;
const RATE_LIMITED =
  "The workflow's token met GitHub's rate limit. Run the test again later, or spread the suite over more sandboxes.";

type Outcome = StepsVerdict &
  Pick<TestResult, 'flaky' | 'runs' | 'handlers' | 'notes' | 'startedAt' | 'durationMs' | 'timing'>;

interface Attempt {
  outcome: Outcome;
  isTransient: boolean;
  lastAwait?: LastAwait;
}

/**
 * Runs a test and cleans up. After a transient failure it does so once more, from the start. An
 * error that must stop the other tests too aborts the run. Never rejects.
 */
export async function runTest(
  runContext: RunContext,
  setup: TestSetup,
): Promise<Outcome & Pick<TestResult, 'attempts'>> {
  const test = new TestContext(runContext, setup);
  const first = await runAttempt(test);
  if (!first.isTransient) return finish(test, first);

  runContext.progress.detail(
    `${test.plan.name} will be tried again. ${first.outcome.message ?? ''}`,
  );
  const fresh = await startOver(test).catch(() => undefined);
  if (!fresh) return first.outcome;
  const again = new TestContext(runContext, { ...setup, ...fresh });
  const second = await runAttempt(again);
  const { status, cause, message, evidence, checks, runs, startedAt, durationMs } = first.outcome;
  return {
    ...(await finish(again, second)),
    flaky: second.outcome.status === 'passed',
    attempts: [{ status, cause, message, evidence, checks, runs, startedAt, durationMs }],
  };
}

async function runAttempt(test: TestContext): Promise<Attempt> {
  const { runContext, plan } = test;
  const { clock, signal, budget, workflowQuota } = runContext;
  await workflowQuota.refilled();
  const startedAt = clock.now();
  let result: { verdict: StepsVerdict; lastAwait?: LastAwait };
  let mayRetry = false;
  try {
    await test.begin();
    result = await runSteps(test);
  } catch (error) {
    if (error instanceof AbortedError) runContext.abort(error);
    result = { verdict: verdictOfError(error, signal) };
    mayRetry = deservesRetry(error);
  }
  const { verdict, lastAwait } = result;
  await budget.charge(plan, test.runs);
  const simulated = test.runs.flatMap(({ id }) => runContext.describeRun?.(id) ?? []);
  const outcome: Outcome = {
    flaky: false,
    ...verdict,
    evidence: verdict.evidence ?? (await warningsBehind(runContext, test.runs, verdict.cause)),
    runs: test.runs.map(({ id, url, workflow }) => ({ id, url, workflow })),
    handlers: simulated.flatMap((one) => one.handlers),
    notes: unique([verdict, ...simulated].flatMap((one) => one.notes ?? [])),
    startedAt: new Date(startedAt).toISOString(),
    durationMs: Math.round(clock.now() - startedAt),
    timing: runContext.jobLists.timingOf(test.runs),
  };
  // A workflow that GitHub has stopped answering has shown nothing about itself or about gh-aw.
  const limit = rateLimitBehind([outcome, ...(verdict.shares?.values() ?? [])]);
  if (limit !== undefined && verdict.status === 'failed') {
    workflowQuota.exhausted(limit);
    mayRetry = true;
    outcome.cause = 'infrastructure';
    outcome.message = `${RATE_LIMITED} ${outcome.message ?? ''}`;
  }
  // A model that did something forbidden need not do it again, so a second attempt could hide it.
  const mayHide = awaitedRuns(plan).some(
    ({ workflows, expect }) => workflows.some(callsEngine) && forbidsSomething(expect),
  );
  return { outcome, lastAwait, isTransient: mayRetry && !mayHide && verdict.status === 'failed' };
}

async function finish(test: TestContext, { outcome, lastAwait }: Attempt): Promise<Outcome> {
  const { keeper } = test.runContext;
  if (keeper && outcome.status !== 'aborted') {
    await test.disableWorkflows();
    await keeper.keep(test.plan, test.pendingUndos, outcome, lastAwait);
  }
  await test.cleanUp();
  return outcome;
}

/** Gives nothing while anything of the attempt is left, since that could count for the next. */
async function startOver(
  test: TestContext,
): Promise<Pick<TestSetup, 'plan' | 'entry'> | undefined> {
  const { github, clock, signal, sandbox, actor } = test.runContext;
  await Promise.allSettled([test.disableWorkflows(), clock.sleep(PAUSE, signal)]);
  const leftovers = await pollUntil(
    () => test.cleanUp(),
    (left) => left.length === 0,
    { clock, signal, every: MINUTE, atMost: LONGEST_RECOVERY },
  );
  if (leftovers.length > 0 || signal.aborted) return undefined;

  const plan = replaceTag(test.plan, test.plan.tag, tagOf(test.plan.tag, 'again'));
  const entry = sandbox.journal.add(undoOf(plan, actor, github.time()));
  await provideRetagged(test.runContext, plan, plan.tag);
  await sandbox.leases.saveJournal();
  return { plan, entry };
}

function verdictOfError(error: unknown, signal: AbortSignal): StepsVerdict {
  if (signal.aborted) return { status: 'aborted', message: messageOf(signal.reason), checks: [] };
  const message = messageOf(error);
  if (error instanceof OverBudget) return { status: 'aborted', message, checks: [] };
  if (error instanceof Untestable) return { status: 'skipped', message, checks: [] };
  const failure = error instanceof TestFailure ? error : undefined;
  const cause = failure?.cause ?? 'infrastructure';
  return { status: 'failed', cause, message, evidence: failure?.evidence, checks: [] };
}
