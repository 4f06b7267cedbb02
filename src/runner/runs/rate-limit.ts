import type { TestResult } from '../../model/results.js';
import { MINUTE } from '../../util/clock.js';
import { JOB_THAT_WARNS } from './diagnosis.js';

/** Only the workflow's own token can ask when its quota refills, so these are the usual spans. */
const LIMITS = [
  { words: 'API rate limit exceeded', span: 60 * MINUTE },
  { words: 'exceeded a secondary rate limit', span: MINUTE },
];

/** How long a rate limit that explains this failure lasts, if there is one. */
export function rateLimitBehind({
  cause,
  evidence,
}: Pick<TestResult, 'cause' | 'evidence'>): number | undefined {
  if (cause !== 'run-failed' && !(cause && cause in JOB_THAT_WARNS)) return undefined;
  return LIMITS.find(({ words }) => evidence?.lines.some((line) => line.includes(words)))?.span;
}
