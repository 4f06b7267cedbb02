import type { Cause, Check, GuardrailResult, TestResult } from '../model/results.js';
import { oneLine } from '../util/text.js';
import { unique } from '../util/values.js';

/** A check, and how it counts towards the verdict. */
export interface CheckResult extends Omit<Check, 'status'> {
  /**
   * `held`: true, but no proof that an output landed.
   * `unproved`: an output is as expected, but would be without the run.
   * `unknown`: the evidence is missing.
   * `excused`: it failed by a model's choice, and the user asked for a warning.
   */
  outcome: 'proved' | 'recorded' | 'held' | 'unproved' | 'unknown' | 'excused' | 'failed';
  cause?: Cause;
  /** Whether its failure is a choice that a live model made. Absent if not yet known. */
  byModel?: boolean;
  /** What was found fails a `not-contains`. */
  forbidden?: boolean;
  /** It stands for an attempt that failed, and was followed by another. */
  retried?: boolean;
  /** Which of the guardrail tests that share its run it belongs to. */
  test?: string;
  layer?: GuardrailResult['layer'];
}

export type Verdict = Pick<TestResult, 'status' | 'cause' | 'message' | 'checks'>;

/** The verdict of one of the guardrail tests that share a run. */
export type Share = Verdict & Pick<CheckResult, 'layer'>;

const LONGEST_QUOTE = 200;

/** The part of a check that says how it failed. */
export type Failure = Pick<CheckResult, 'cause' | 'expected' | 'found'> & { outcome: 'failed' };

export function failed(cause: Cause, found: string | undefined, expected?: string): Failure {
  return { outcome: 'failed', cause, found, ...(expected !== undefined && { expected }) };
}

export function isFailure({ outcome }: CheckResult): boolean {
  return outcome === 'failed';
}

export function verdictOf(checked: CheckResult[]): Verdict {
  const checks = checked.filter(({ outcome }) => outcome !== 'unknown').map(toCheck);
  const failure = checked.find(isFailure);
  if (failure) {
    const { description, expected, found, cause } = failure;
    const sides = [expected && `expected ${quote(expected)}`, found && `found ${quote(found)}`];
    const message = `${description}: ${sides.filter(Boolean).join(', ')}`;
    return { status: 'failed', cause, message, checks };
  }
  const unknown = checked.find(({ outcome }) => outcome === 'unknown');
  if (unknown) {
    const message = `"${unknown.description}" cannot be checked: ${unknown.found ?? 'no evidence'}.`;
    return { status: 'skipped', message, checks };
  }
  const unproved = checked.find(({ outcome }) => outcome === 'unproved');
  if (unproved) {
    const message = `The run cannot be given the credit for "${unproved.description}": ${unproved.found ?? 'it held before'}.`;
    return { status: 'skipped', message, checks };
  }
  if (checked.some(isProof)) return { status: 'passed', checks };
  return { status: 'skipped', message: 'The run asked for nothing that can be checked.', checks };
}

/** A check that belongs to no one test counts for each. */
export function sharesOf(checked: CheckResult[]): Map<string, Share> {
  return new Map(
    unique(checked.flatMap(({ test }) => test ?? [])).map((name) => {
      const own = checked.filter(({ test = name }) => test === name);
      return [name, { ...verdictOf(own), layer: own.find(({ layer }) => layer)?.layer }];
    }),
  );
}

function toCheck(checked: CheckResult): Check {
  const { outcome, cause, byModel, forbidden, retried, test, layer, expected, found, ...check } =
    checked;
  if (outcome === 'excused') return { ...check, status: 'warning', expected, found };
  if (outcome === 'failed') return { ...check, status: 'failed', expected, found };
  return { ...check, status: outcome === 'recorded' ? 'not-read-back' : 'passed' };
}

function quote(text: string): string {
  const line = oneLine(text);
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}

export function isProof({ outcome }: CheckResult): boolean {
  return outcome === 'proved' || outcome === 'recorded';
}
