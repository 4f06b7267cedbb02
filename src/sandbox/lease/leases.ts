import type { WriteGuard } from '../../github/guard.js';
import { LONGEST_JOB } from '../../github/time.js';
import type { Leftover } from '../../model/results.js';
import { repositoriesOf, type Undo } from '../../model/undo.js';
import { MINUTE } from '../../util/clock.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import { unique } from '../../util/values.js';
import type { Clone } from '../git/clone.js';
import { Journal, type Entry } from '../journal.js';
import { Lease, LIFETIME, type LeaseRequest } from './lease.js';

const LONGEST_WAIT = 60 * MINUTE;

interface LeasesOptions extends Pick<LeaseRequest, 'host' | 'runId' | 'github' | 'journal'> {
  sandbox: string;
  guard: WriteGuard;
  /** Its clones must go on after a cancellation, so that leases can still be released. */
  clone: (repository: string) => Promise<Clone>;
  hurried?: boolean;
}

interface Claim extends Pick<LeaseRequest, 'ended'> {
  /** Another run has taken over, or the write guard has refused a request. */
  onLost: (error: AbortedError) => void;
}

/**
 * The lease on the sandbox, and those on its side repositories. Sandboxes may share a side
 * repository, in which each run disables workflows and creates labels.
 */
export class Leases {
  /** What earlier runs had not undone when we got the lease. */
  inherited: Entry[] = [];
  readonly #options: LeasesOptions;
  #own?: { lease: Lease; claim: Claim };
  readonly #sides = new Map<string, Lease>();
  /** The side repositories that we could not lease, or have lost, and why. */
  readonly #unavailable = new Map<string, string>();

  constructor(options: LeasesOptions) {
    this.#options = options;
  }

  /** Waits for the sandbox. The journal takes on what its last holder did not undo. */
  async acquire(claim: Claim): Promise<void> {
    const { host, sandbox, guard, journal, clone } = this.#options;
    const { refused } = guard;
    refused.addEventListener('abort', () => claim.onLost(refused.reason as AbortedError));
    const lease = await Lease.acquire({
      ...this.#options,
      ended: claim.ended,
      clone: await clone(sandbox),
      maxWait: this.#maxWait(),
      onWait: ({ holder }) =>
        host.progress.phase(`Waiting for the sandbox, which ${holder} is using`),
      onLost: () => {
        // Even our cleanup would now stop the other run's tests.
        guard.revokeAll();
        const message = `Another run has taken over ${sandbox}, and cleans up after this one.`;
        claim.onLost(new AbortedError(message));
      },
    });
    this.#own = { lease, claim };
    this.inherited = journal.pending();
  }

  /** Waits for these side repositories. Without the sandbox's lease, as in a dry run, it does nothing. */
  async acquireSides(repositories: string[]): Promise<void> {
    for (const name of await this.#listSides(repositories)) {
      await this.#acquireSide(name, this.#maxWait());
    }
  }

  /** Leases the side repositories that earlier runs used. Cleanup does without those that are busy. */
  async acquireInheritedSides(): Promise<void> {
    const { hurried } = this.#options;
    const used = this.inherited.flatMap(({ undo }) => repositoriesOf(undo));
    for (const name of await this.#listSides([...(this.#own?.lease.sides ?? []), ...used])) {
      await this.#acquireSide(name, hurried ? 0 : LIFETIME).catch((error: unknown) => {
        this.#unavailable.set(name, messageOf(error));
      });
    }
  }

  /** Why an undo has to wait for a later run, if it does. */
  obstacleTo(undo: Undo): string | undefined {
    return repositoriesOf(undo)
      .map((name) => this.#unavailable.get(name.toLowerCase()))
      .find(Boolean);
  }

  /** Renews the sandbox's lease, and so copies the journal to where another machine can find it. */
  async saveJournal(): Promise<void> {
    await this.#own?.lease.renew();
  }

  async renewIfDue(): Promise<void> {
    await this.#own?.lease.renewIfDue();
    for (const lease of this.#sides.values()) await lease.renewIfDue();
  }

  /** Finds out if another run took over while this machine slept. */
  async refresh(): Promise<void> {
    const sides = [...this.#sides.values()].map((lease) => lease.renewIfDue());
    await Promise.allSettled([this.saveJournal(), ...sides]);
  }

  async release(): Promise<Leftover[]> {
    if (!this.#own) return [];
    const sides = await Promise.all([...this.#sides.values()].map((lease) => lease.release()));
    const own = await this.#own.lease.release();
    this.#options.journal.compact();
    return [...sides.flat(), ...own];
  }

  throwIfWriteRefused(): void {
    this.#options.guard.refused.throwIfAborted();
  }

  /** The entries of a matrix queue for the lease, so a job waits for as long as it can last. */
  #maxWait(): number {
    const { hurried, host } = this.#options;
    if (hurried) return 0;
    return host.job ? LONGEST_JOB : LONGEST_WAIT;
  }

  /**
   * Notes side repositories in the sandbox's lease, so that a successor can release them. Returns
   * those not leased yet, sorted, because two runs that took them in different orders could deadlock.
   */
  async #listSides(repositories: string[]): Promise<string[]> {
    const names = unique(repositories.map((name) => name.toLowerCase()))
      .filter((name) => name !== this.#options.sandbox.toLowerCase() && !this.#sides.has(name))
      .sort();
    await this.#own?.lease.listSides(names);
    return names;
  }

  async #acquireSide(name: string, maxWait: number): Promise<void> {
    if (!this.#own) return;
    const { claim } = this.#own;
    const { host, runId } = this.#options;
    const sandbox = this.#options.sandbox.toLowerCase();
    const clone = await this.#options.clone(name);
    // It may be another suite's sandbox. The undos that a dead run left there are only passed on.
    const scope = { server: host.github.apiUrl, sandbox: name, session: runId };
    const lease = await Lease.acquire({
      ...this.#options,
      ended: claim.ended,
      clone,
      journal: new Journal(clone.directory, scope),
      maxWait,
      onWait: ({ holder, sides }) => {
        // If each run's sandbox is the other's side repository, one of the two has to give up.
        if (sides.includes(sandbox) && name <= sandbox) {
          throw new AbortedError(
            `${name} is in use by ${holder}, which is waiting for ${this.#options.sandbox}. Try again when it has finished.`,
          );
        }
        host.progress.phase(`Waiting for ${name}, which ${holder} is using`);
      },
      onLost: () => {
        const reason = `Another run has taken over ${name}.`;
        this.#sides.delete(name);
        this.#unavailable.set(name, reason);
        claim.onLost(new AbortedError(reason));
      },
    });
    this.#sides.set(name, lease);
    this.#unavailable.delete(name);
  }
}
