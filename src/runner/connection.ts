import { randomUUID } from 'node:crypto';
import type { Host } from '../commands/host.js';
import { createGitHub, type GitHub, type GitHubOptions } from '../github/client.js';
import { WriteGuard } from '../github/guard.js';
import type { Leftover } from '../report/results.js';
import type { Cleaner } from '../sandbox/cleanup.js';
import { Clone } from '../sandbox/git.js';
import { Journal, type Entry } from '../sandbox/journal.js';
import { Lease } from '../sandbox/lease.js';
import { lend } from '../sandbox/lending.js';
import { putBack } from '../sandbox/recovery.js';
import { Sandboxes, type Repository } from '../sandbox/repositories.js';
import { stamper, type Stamper } from '../sandbox/stamp.js';
import { AbortedError, messageOf } from '../support/errors.js';

export interface ConnectionOptions {
  host: Host;
  repository: string;
  token: string;
  /** The config's `sandboxes`. */
  listed?: string[] | null;
  journalFolder: string;
  observe?: GitHubOptions['observe'];
  /** The job may have been cancelled, and so have only minutes left. */
  hurried?: boolean;
}

export interface Tenancy {
  /** Sessions that are known to be dead. */
  ended?: string[];
  /** The sandbox is no longer ours, or the guard has refused a write. */
  onLost: (error: AbortedError) => void;
  /** What earlier runs still owed, before it is undone. */
  onInherited?: (entries: Entry[]) => void;
  onLeftovers: (leftovers: Leftover[]) => void;
}

/** Our line to one sandbox, which both running and cleaning need. */
export class Connection {
  readonly session = randomUUID();
  readonly github: GitHub;
  readonly cleaner: Cleaner;
  readonly stamp: Stamper;
  readonly #options: ConnectionOptions;
  readonly #guard = new WriteGuard();
  #lease?: Lease;

  constructor(options: ConnectionOptions) {
    const { host, repository, token, listed, journalFolder } = options;
    this.#options = options;
    this.github = this.actingAs(token);
    this.stamp = stamper(this.github, repository, this.session);
    const github = this.github.withSignal(new AbortController().signal);
    this.cleaner = {
      github,
      clock: host.clock,
      hurry: options.hurried ? AbortSignal.abort() : host.signal,
      sandboxes: new Sandboxes(github, this.#guard, listed),
      journal: new Journal(journalFolder, {
        server: host.github.apiUrl,
        sandbox: repository,
        session: this.session,
      }),
    };
  }

  /** Behind the same guard. */
  actingAs(token: string): GitHub {
    const { host, observe } = this.#options;
    const { clock, signal, progress } = host;
    return createGitHub({
      ...host.github,
      token,
      clock,
      signal,
      guard: this.#guard,
      observe,
      beforeWrite: async () => this.#lease?.catchUp(),
      warn: (text) => progress.warn(text),
    });
  }

  sandbox(): Promise<Repository> {
    return this.cleaner.sandboxes.admit(this.#options.repository);
  }

  lendToken(name: string, lease: Lease): Promise<void> {
    const {
      host: { signal },
      repository,
      token,
    } = this.#options;
    const share = (): Promise<void> => lease.renew();
    return lend({ ...this.cleaner, github: this.github, signal, share, repository, name, token });
  }

  clone(): Promise<Clone> {
    return this.#cloneUnder(this.#options.host.signal);
  }

  /**
   * Runs `work` with the sandbox to itself. What an earlier run still owed is undone before it, and
   * all that the journal holds after it, however it ends.
   */
  async withLease(work: (lease: Lease) => Promise<void>, tenancy: Tenancy): Promise<void> {
    const { progress, job } = this.#options.host;
    const { journal } = this.cleaner;
    const { refused } = this.#guard;
    refused.addEventListener('abort', () => tenancy.onLost(refused.reason as AbortedError));
    const lease = (this.#lease = await this.#acquire(tenancy));
    const inherited = journal.pending();
    try {
      tenancy.onInherited?.(inherited);
      if (inherited.length > 0) {
        progress.phase('Cleaning up after an earlier run');
        await putBack(this.cleaner, inherited, job);
      }
      await work(lease);
    } finally {
      progress.phase('Putting the sandbox back');
      // This finds out if we were taken over while the machine slept.
      await Promise.allSettled([lease.renew()]);
      const leftovers = await putBack(this.cleaner, inherited, job);
      await lease.release().catch((error: unknown) => {
        leftovers.push({
          what: 'the lease, which expires within minutes',
          reason: messageOf(error),
        });
      });
      journal.compact();
      tenancy.onLeftovers(leftovers);
    }
    refused.throwIfAborted();
  }

  /** Without a signal it waits out outages even after a cancellation. */
  async #cloneUnder(signal?: AbortSignal): Promise<Clone> {
    const { host, token } = this.#options;
    return Clone.create(await this.sandbox(), { ...host, signal, token, guard: this.#guard });
  }

  async #acquire({ ended = [], onLost }: Tenancy): Promise<Lease> {
    const { host, repository } = this.#options;
    const { clock, signal, progress, job } = host;
    const { journal, github } = this.cleaner;
    return Lease.acquire({
      clone: await this.#cloneUnder(),
      github,
      clock,
      signal,
      journal,
      session: this.session,
      ended,
      holder: job?.runUrl ?? 'a run from a terminal',
      patient: job !== undefined,
      onWait: (holder) => progress.phase(`Waiting for the sandbox, which ${holder} is using`),
      onTrouble: (error) => progress.warn(`Could not renew the lease: ${messageOf(error)}`),
      onLost: () => {
        // Even our cleanup would now stop the other run's tests.
        this.#guard.shut();
        onLost(
          new AbortedError(
            `Another run has taken over ${repository}, and cleans up after this one.`,
          ),
        );
      },
    });
  }
}
