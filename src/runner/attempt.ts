import type { TestResult } from '../report/results.js';
import { unique } from '../suite/values.js';
import { AbortedError, messageOf } from '../support/errors.js';
import { Halted, TestFailure } from './failure.js';
import { perform } from './perform.js';
import type { TestRun } from './test.js';
import type { Verdict } from './verdict.js';

export type Outcome = Verdict &
  Pick<TestResult, 'runs' | 'handlers' | 'notes' | 'startedAt' | 'durationMs'>;

/** Never rejects. `onAbort` is told of an error that must stop the other tests too. */
export async function attempt(
  test: TestRun,
  onAbort: (error: AbortedError) => void,
): Promise<Outcome> {
  const { session } = test;
  const { clock, signal } = session;
  const startedAt = clock.now();
  let verdict: Verdict;
  try {
    await test.begin();
    verdict = await perform(test);
  } catch (error) {
    if (error instanceof AbortedError) onAbort(error);
    verdict = verdictOfError(error, signal);
  }
  const simulated = test.runs.flatMap(({ id }) => session.describeRun?.(id) ?? []);
  return {
    ...verdict,
    runs: test.runs,
    handlers: simulated.flatMap((one) => one.handlers),
    notes: unique(simulated.flatMap((one) => one.notes)),
    startedAt: new Date(startedAt).toISOString(),
    durationMs: Math.round(clock.now() - startedAt),
  };
}

function verdictOfError(error: unknown, signal: AbortSignal): Verdict {
  if (signal.aborted) return { status: 'aborted', message: messageOf(signal.reason), checks: [] };
  const message = messageOf(error);
  if (error instanceof Halted) return { status: 'aborted', message, checks: [] };
  const cause = error instanceof TestFailure ? error.cause : 'infrastructure';
  return { status: 'failed', cause, message, checks: [] };
}
