const MAX_QUEUE = 100;

interface Claim {
  group: string;
  cancelInProgress: boolean;
  queue: 'single' | 'max';
  /** Asks the claimant to stop. It keeps its place until it leaves. */
  cancel(): void;
}

export interface Place {
  /** Whether another member has to leave first. */
  pending: boolean;
  turn: Promise<void>;
  leave(): void;
}

interface Member {
  claim: Claim;
  admit: () => void;
}

/** One repository's concurrency groups. In each, the first member runs and the rest are pending. */
export class ConcurrencyGroups {
  readonly #groups = new Map<string, Member[]>();

  join(claim: Claim): Place {
    const key = claim.group;
    const ahead = this.#groups.get(key) ?? [];
    const member: Member = { claim, admit: () => undefined };
    const turn = new Promise<void>((resolve) => (member.admit = resolve));
    const [running, ...pending] = ahead;

    if (!running) {
      this.#groups.set(key, [member]);
      member.admit();
    } else if (claim.queue === 'single') {
      this.#groups.set(key, [running, member]);
      for (const displaced of claim.cancelInProgress ? ahead : pending) displaced.claim.cancel();
    } else if (pending.length < MAX_QUEUE) {
      ahead.push(member);
    } else {
      claim.cancel();
    }
    return { pending: running !== undefined, turn, leave: () => this.#remove(key, member) };
  }

  #remove(key: string, member: Member): void {
    const rest = (this.#groups.get(key) ?? []).filter((other) => other !== member);
    if (rest.length === 0) this.#groups.delete(key);
    else this.#groups.set(key, rest);
    rest[0]?.admit();
  }
}
