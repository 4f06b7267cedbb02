import { mustRunApart } from '../plan/exposure.js';
import type { Plan } from '../plan/plan.js';
import type { Entry } from '../sandbox/journal.js';
import { unmetNeed } from '../steps/needs.js';
import type { AbortedError } from '../support/errors.js';
import type { Ledger } from './ledger.js';
import { runPool, type Slot } from './pool.js';
import { runWithRetry } from './retry.js';
import type { Session } from './session.js';

export interface Batch {
  /** Each with the journal entry that stands for all that it will make. */
  tests: Map<Plan, Entry>;
  size: number;
  ledger: Ledger;
  abort: (error: AbortedError) => void;
}

export async function runTests(
  session: Session,
  { tests, size, ledger, abort }: Batch,
): Promise<void> {
  const { signal, cleaner } = session;
  const unstarted = new Set(tests.values());
  const run = async ([plan, entry]: [Plan, Entry], slot: Slot): Promise<void> => {
    const halted = session.budget.objection();
    if (halted !== undefined) {
      ledger.record(plan.name, { status: 'aborted', message: halted }, plan);
      return;
    }
    const unmet = plan.needs?.length && unmetNeed(plan.needs, ledger.results().tests);
    if (unmet) {
      ledger.record(plan.name, { status: 'skipped', message: unmet }, plan);
      return;
    }
    unstarted.delete(entry);
    const outcome = await runWithRetry(session, { plan, entry, slot, abort });
    ledger.record(plan.name, { ...outcome, usage: session.budget.usageOf(plan.name) }, plan);
    ledger.checkpoint();
  };
  await runPool([...tests], {
    size,
    signal,
    run,
    isReady: ([{ needs = [] }]) => !needs.some((name) => ledger.open().includes(name)),
    mustRunApart: ([one], [other]) => mustRunApart(one, other),
  });
  for (const entry of unstarted) cleaner.journal.settle(entry);
  await session.keeper?.keepShared();
  // It only saves cleanup from looking at each workflow.
  await Promise.allSettled([session.switchboard.signOff()]);
}
