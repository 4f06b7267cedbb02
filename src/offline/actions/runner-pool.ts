import type { Cancellation } from './cancellation.js';

/** The account's cap on concurrent jobs. Jobs get a runner in the order in which they ask. */
export class RunnerPool {
  readonly #size: number;
  /** The first `size` have a runner. */
  readonly #line: { admit: () => void }[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  /** Returns nothing if the job is cancelled before it has a runner. */
  async occupy<T>(cancellation: Cancellation, work: () => Promise<T>): Promise<T | undefined> {
    const job = { admit: (): void => undefined };
    const turn = new Promise<void>((resolve) => (job.admit = resolve));
    try {
      if (this.#line.push(job) > this.#size) {
        await cancellation.until(turn);
        if (cancellation.isRequested()) return undefined;
      }
      return await work();
    } finally {
      this.#line.splice(this.#line.indexOf(job), 1);
      this.#line[this.#size - 1]?.admit();
    }
  }
}
