import type { PastResult, RunInfo } from '../../model/history.js';
import type { TestResult } from '../../model/results.js';
import { duration, moment, shortVersion } from '../text.js';

/** One flake in a month of nights does not make a test flaky. */
const FLAKY_RATE = 0.1;

export function isOftenFlaky({ trend }: TestResult): boolean {
  return (trend?.flakeRate ?? 0) >= FLAKY_RATE;
}

/** Without the queue, if the run's jobs were seen. */
export function timeOf({ runningMs, durationMs }: PastResult): number {
  return runningMs ?? durationMs;
}

/** What is worth saying of a test's past, in sentences of plain text. */
export function describeTrend(test: TestResult): string | undefined {
  if (!test.trend) return undefined;
  const { nights, lastPass, failingSince, flakeRate, usualMs = 0, slower } = test.trend;
  const [current] = nights.slice(-1);
  const verb = test.history === 'fixed' ? 'It had failed' : 'Still failing';
  const sentences = [
    test.history !== 'new' && failingSince && `${verb} since ${describeRun(failingSince)}.`,
    test.status === 'failed' && lastPass && `Last passed ${describeRun(lastPass)}.`,
    isOftenFlaky(test) && `Flaky in ${Math.round(flakeRate * 100)}% of its recent runs.`,
    slower &&
      current &&
      `Slower than usual: ${duration(timeOf(current))}, against ${duration(usualMs)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

function describeRun({ at, ghAw }: RunInfo): string {
  return `${moment(at)}${ghAw === undefined ? '' : ` (gh-aw ${shortVersion(ghAw)})`}`;
}
