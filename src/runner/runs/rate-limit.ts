import type { TestResult } from '../../model/results.js';
import { MINUTE } from '../../util/clock.js';
import { JOB_THAT_WARNS } from './diagnosis.js';

/** Only the workflow's own token can ask when its quota refills, so these are the usual spans. */
const LIMITS = [
  // A request without a token uses up only the quota of one runner's address.
  { words: 'Authenticated requests get a higher rate limit', span: MINUTE },
  { words: 'API rate limit exceeded', span: 60 * MINUTE },
  { words: 'exceeded a secondary rate limit', span: MINUTE },
];

type Result = Partial<Pick<TestResult, 'cause' | 'evidence' | 'checks'>>;

/** How long a rate limit lasts that explains the failure of any of these, if there is one. */
export function rateLimitBehind(results: readonly Result[]): number | undefined {
  const lines = results
    .filter(({ cause }) => cause === 'run-failed' || (cause && cause in JOB_THAT_WARNS))
    .flatMap(({ evidence, checks = [] }) => [
      ...(evidence?.lines ?? []),
      // A guardrail's check quotes the log. Any other text that was found may be a user's.
      ...checks.flatMap(({ found }) => (found?.startsWith('##[') ? [found] : [])),
    ]);
  const spans = lines.flatMap(
    (line) => LIMITS.find(({ words }) => line.includes(words))?.span ?? [],
  );
  return spans.length > 0 ? Math.max(...spans) : undefined;
}
