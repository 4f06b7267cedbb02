import type { Cancellation } from './cancellation.js';

/** Lets `size` runs or jobs work at a time, in the order in which they ask. */
export class Queue {
  /** The first `size` are working, and the rest are pending. */
  readonly members: { cancellation: Cancellation; start: () => void }[] = [];

  constructor(private readonly size: number) {}

  /** Returns nothing if it is cancelled while it is pending. */
  async run<T>(
    cancellation: Cancellation,
    work: () => Promise<T>,
    onPending?: () => void,
  ): Promise<T | undefined> {
    const member = { cancellation, start: (): void => undefined };
    const turn = new Promise<void>((resolve) => (member.start = resolve));
    try {
      if (this.members.push(member) > this.size) {
        onPending?.();
        await cancellation.until(turn);
        if (cancellation.isRequested()) return undefined;
      }
      return await work();
    } finally {
      this.members.splice(this.members.indexOf(member), 1);
      this.members[this.size - 1]?.start();
    }
  }
}
