import { CLOCK_SLACK } from '../../github/time.js';
import type { Plan } from '../../model/plan.js';
import { needsCopilot } from '../../plan/consent.js';
import { listensToItems, mustRunApart } from '../../plan/exposure.js';
import { undoOf } from '../../sandbox/baseline.js';
import { provideBaseBranches, pushFixtureBranches } from '../../sandbox/fixtures/branches.js';
import type { Entry } from '../../sandbox/journal.js';
import { provideNamed } from '../../sandbox/named.js';
import { unmetNeed } from '../../suite/scenario/steps/needs.js';
import { plural } from '../../util/text.js';
import { readBackBatcher } from '../checks/batcher.js';
import type { RunContext } from '../context.js';
import { runPool, type Slot } from '../pool.js';
import { runTest } from '../run-test.js';
import { startingOrder } from '../schedule.js';

/**
 * Each event starts a run of every workflow that listens, so runs grow with the square. They lengthen
 * the lists that we poll, and spend the quota of the workflows' token.
 */
const MOST_LISTENERS = 13;

/** Creates what the tests share, and runs them in a rolling pool. */
export async function runTests(runContext: RunContext): Promise<void> {
  const { github, signal, progress, budget, sandbox, plans, actor, recorder } = runContext;
  const size = runContext.settings.batchSize;
  await provideNamed(sandbox, plans);
  // The lease's copy of the journal lags, so it is given every test's undo before the first starts.
  const tests = new Map(
    plans.map((plan) => [plan, sandbox.journal.add(undoOf(plan, actor, github.time()))]),
  );
  await sandbox.leases.saveJournal();

  progress.phase(`Running ${plural(recorder.open().length, 'test')}`);
  await provideBaseBranches(runContext, plans);
  const unstarted = new Set(tests.values());
  const joinBatch = readBackBatcher(runContext, size);
  const pushedAhead = await pushFixtureBranches(runContext, plans);
  const run = async ([plan, entry]: [Plan, Entry], slot: Slot): Promise<void> => {
    const halted = budget.whyExhausted();
    if (halted !== undefined) {
      recorder.record(plan.name, { status: 'aborted', message: halted }, plan);
      return;
    }
    const unmet = plan.needs?.length && unmetNeed(plan.needs, recorder.results().tests);
    if (unmet) {
      recorder.record(plan.name, { status: 'skipped', message: unmet }, plan);
      return;
    }
    unstarted.delete(entry);
    const since = github.time() - CLOCK_SLACK;
    const outcome = await runTest(runContext, { plan, entry, slot, joinBatch, pushedAhead });
    await budget.chargeRest(plan, since);
    recorder.record(plan.name, { ...outcome, usage: budget.usageOf(plan.name) }, plan);
    recorder.checkpoint();
  };
  const inOrder = startingOrder([...tests], size, ([plan]) => ({
    expectedMs: runContext.expected.get(plan.name)?.usualMs,
    // Cleanup waits for Copilot's pull request.
    lingers: plan.prerequisites.some(needsCopilot),
  }));
  await runPool(inOrder, {
    size,
    signal,
    run,
    isReady: ([{ needs = [] }]) => !needs.some((name) => recorder.open().includes(name)),
    limit: { most: MOST_LISTENERS, appliesTo: ([plan]) => listensToItems(plan) },
    mustRunApart: ([one], [other]) => mustRunApart(one, other),
  });
  for (const [{ items }, entry] of tests) {
    const hasBranch = items.some(({ branch }) => pushedAhead.has(branch));
    if (unstarted.has(entry) && !hasBranch) sandbox.journal.settle(entry);
  }
  await runContext.keeper?.keepShared();
  // It only saves cleanup from looking at each workflow.
  await Promise.allSettled([runContext.toggles.settleDisabled()]);
}
