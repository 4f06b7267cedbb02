import { isTransient } from '../github/status.js';
import type { Cause, FailureEvidence } from '../model/results.js';

type Details = Partial<Pick<TestFailure, 'evidence' | 'isTransient'>>;

/** Ends a test as failed, before its outputs can be checked. */
export class TestFailure extends Error {
  override readonly name = 'TestFailure';
  override readonly cause: Cause;
  readonly evidence?: FailureEvidence;
  /** It says nothing about the workflow, so the test deserves another attempt. */
  readonly isTransient: boolean;

  constructor(cause: Cause, message: string, { evidence, isTransient = false }: Details = {}) {
    super(message);
    this.cause = cause;
    this.evidence = evidence;
    this.isTransient = isTransient;
  }
}

export function deservesRetry(error: unknown): boolean {
  return error instanceof TestFailure ? error.isTransient : isTransient(error);
}

/** Ends a test as aborted before its trigger, while those in flight go on. */
export class OverBudget extends Error {
  override readonly name = 'OverBudget';
}
