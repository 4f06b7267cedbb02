import type { Cause } from '../report/results.js';

/** Ends a test as failed, before its outputs can be judged. */
export class TestFailure extends Error {
  override readonly name = 'TestFailure';
  override readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message);
    this.cause = cause;
  }
}

/** Ends a test as aborted before its trigger, while those in flight go on. */
export class Halted extends Error {
  override readonly name = 'Halted';
}
