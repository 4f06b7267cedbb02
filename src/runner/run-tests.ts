import { mustRunApart } from '../plan/exposure.js';
import type { Plan } from '../plan/plan.js';
import type { Entry } from '../sandbox/journal.js';
import { unique } from '../suite/values.js';
import type { AbortedError } from '../support/errors.js';
import type { Ledger } from './ledger.js';
import { runPool } from './pool.js';
import type { Session } from './session.js';
import { TestRun } from './test.js';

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
  const { clock, signal, cleaner, progress } = session;
  const unstarted = new Set(tests.values());
  const run = async ([plan, entry]: [Plan, Entry]): Promise<void> => {
    unstarted.delete(entry);
    const startedAt = clock.now();
    const test = new TestRun(session, plan, entry);
    const outcome = await test.execute(abort);
    const durationMs = Math.round(clock.now() - startedAt);
    for (const { what, reason } of await test.cleanUp()) {
      progress.detail(`Could not yet clean up ${what}: ${reason}`);
    }

    const simulated = outcome.runs.flatMap(({ id }) => session.describeRun?.(id) ?? []);
    const handlers = simulated.flatMap((one) => one.handlers);
    const notes = unique(simulated.flatMap((one) => one.notes));
    ledger.record(
      plan.name,
      { ...outcome, handlers, notes, startedAt: new Date(startedAt).toISOString(), durationMs },
      plan,
    );
    ledger.checkpoint();
  };
  await runPool([...tests], {
    size,
    signal,
    run,
    mustRunApart: ([one], [other]) => mustRunApart(one, other),
  });
  for (const entry of unstarted) cleaner.journal.settle(entry);
}
