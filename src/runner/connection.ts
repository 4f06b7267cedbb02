import { randomUUID } from 'node:crypto';
import type { Host } from '../commands/host.js';
import { createGitHub, type GitHub, type GitHubOptions } from '../github/client.js';
import { WriteGuard } from '../github/guard.js';
import type { Leftover } from '../report/results.js';
import { undoAll, type Cleaner } from '../sandbox/cleanup.js';
import { Clone } from '../sandbox/git.js';
import { Journal } from '../sandbox/journal.js';
import { Lease } from '../sandbox/lease.js';
import { lend } from '../sandbox/lending.js';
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
}

export interface Tenancy {
  /** Sessions that are known to be dead. */
  ended?: string[];
  onLost: (error: AbortedError) => void;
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

  constructor(options: ConnectionOptions) {
    const { host, repository, token, listed, journalFolder } = options;
    this.#options = options;
    this.github = this.actingAs(token);
    this.stamp = stamper(this.github, repository, this.session);
    const github = this.github.withSignal(new AbortController().signal);
    this.cleaner = {
      github,
      clock: host.clock,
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
      warn: (text) => progress.warn(text),
    });
  }

  sandbox(): Promise<Repository> {
    return this.cleaner.sandboxes.admit(this.#options.repository);
  }

  lendToken(name: string, lease: Lease): Promise<void> {
    const { repository, token } = this.#options;
    const share = (): Promise<void> => lease.renew();
    return lend({ ...this.cleaner, github: this.github, share, repository, name, token });
  }

  async clone(): Promise<Clone> {
    const { host, token } = this.#options;
    return Clone.create(await this.sandbox(), { ...host, token, guard: this.#guard });
  }

  /**
   * Runs `work` with the sandbox to itself. What an earlier run still owed is undone before it, and
   * all that the journal holds after it, however it ends.
   */
  async withLease(work: (lease: Lease) => Promise<void>, tenancy: Tenancy): Promise<void> {
    const { progress } = this.#options.host;
    const { journal } = this.cleaner;
    const lease = await this.#acquire(tenancy);
    try {
      if (journal.pending().length > 0) progress.phase('Cleaning up after an earlier run');
      await undoAll(this.cleaner, journal.pending());
      await work(lease);
    } finally {
      progress.phase('Putting the sandbox back');
      // This finds out if we were taken over while the machine slept.
      await Promise.allSettled([lease.renew()]);
      const leftovers = await undoAll(this.cleaner, journal.pending());
      await lease.release().catch((error: unknown) => {
        leftovers.push({
          what: 'the lease, which expires within minutes',
          reason: messageOf(error),
        });
      });
      journal.compact();
      tenancy.onLeftovers(leftovers);
    }
  }

  async #acquire({ ended = [], onLost }: Tenancy): Promise<Lease> {
    const { host, repository } = this.#options;
    const { clock, signal, progress, job } = host;
    const { journal, github } = this.cleaner;
    return Lease.acquire({
      clone: await this.clone(),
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
