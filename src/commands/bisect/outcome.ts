import { z } from 'zod';
import type { TestResult } from '../../model/results.js';
import { shortReasonOf, signatureOf } from '../../report/causes.js';
import type { Verdict } from './search.js';

/** What a bisection keeps of a test's result. */
export const outcomeSchema = z.object({
  test: z.string(),
  status: z.enum(['passed', 'failed', 'unknown']),
  cause: z.string(),
  check: z.string(),
  expected: z.string().optional(),
  found: z.string().optional(),
  /** Which handler processed each type of output, offline. */
  handlers: z.record(z.string(), z.string()),
  /** The cause with each failed check, and the error, without what varies from run to run. */
  signatures: z.object({ checks: z.array(z.string()), error: z.string() }),
});

export type Outcome = z.infer<typeof outcomeSchema>;

export function outcomeOf(result: TestResult): Outcome {
  const { name, status, cause, evidence } = result;
  const failed = result.checks.filter((check) => check.status === 'failed');
  const [first] = failed;
  const bare = { ...result, evidence: undefined, message: '', checks: [] };
  const isJudged = status === 'passed' || (status === 'failed' && cause !== 'infrastructure');
  return {
    test: name,
    status: isJudged ? status : 'unknown',
    cause: cause ?? status,
    check: first?.description ?? shortReasonOf(result),
    expected: first?.expected,
    found: first?.found,
    handlers: Object.fromEntries(result.handlers.map(({ type, handler }) => [type, handler])),
    signatures: {
      checks: first
        ? failed.map((check) => signatureOf({ ...bare, checks: [check] }))
        : [signatureOf(bare)],
      // Jobs and steps are left out, because gh-aw renames them.
      error: signatureOf({
        ...bare,
        evidence: evidence && { lines: evidence.lines, source: evidence.source },
        message: first ? '' : result.message,
      }),
    },
  };
}

/** Handlers that do not load fail a test too, so only the failure of the bad end is bad. */
export function verdictOf(outcome: Outcome | undefined, atBadEnd: Outcome | undefined): Verdict {
  if (outcome?.status === 'passed') return lacksHandler(outcome, atBadEnd) ? 'unknown' : 'good';
  const hasSameError = outcome?.signatures.error === atBadEnd?.signatures.error;
  return hasSameError && failSameCheck(outcome, atBadEnd) ? 'bad' : 'unknown';
}

/** A built-in handler runs where a version has none of its own, and its pass says nothing of gh-aw. */
function lacksHandler({ handlers }: Outcome, atBadEnd: Outcome | undefined): boolean {
  return Object.entries(handlers).some(
    ([type, handler]) => handler === 'built-in' && atBadEnd?.handlers[type] === 'runtime',
  );
}

export function failSameCheck(one: Outcome | undefined, other: Outcome | undefined): boolean {
  if (one?.status !== 'failed' || other?.status !== 'failed') return false;
  return one.signatures.checks.some((check) => other.signatures.checks.includes(check));
}
