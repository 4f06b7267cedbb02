import type { GitHub } from '../../github/client.js';
import { at } from '../../github/repository-name.js';
import type { Host } from '../../model/host.js';
import type { Leftover } from '../../model/results.js';
import type { Undo } from '../../model/undo.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import { pollUntil } from '../../util/poll.js';
import { GitError, type Clone } from '../git/clone.js';
import type { Entry, Journal } from '../journal.js';
import {
  inheritedUndos,
  LEASE_REF,
  LEASE_VERSION,
  staysValid,
  readLease,
  type LeaseTerms,
} from './terms.js';

export const LIFETIME = 6 * MINUTE;
const RENEW_EVERY = 2 * MINUTE;
/** Undos that are not urgent are copied this often: sooner than any workflow run has outputs. */
const COPY_EVERY = 30 * SECOND;
/** An event that a run raised as it died still starts a workflow run. */
const EVENT_GRACE = 10 * SECOND;

export interface LeaseRequest {
  host: Host;
  github: GitHub;
  clone: Clone;
  journal: Journal;
  runId: string;
  /** How long to wait for another run to finish. */
  maxWait: number;
  /** The ids of runs that are known to be dead, whose lease need not expire first. */
  ended?: string[];
  onWait: (terms: LeaseTerms) => void;
  /** Another run has taken over, with a copy of our journal. */
  onLost: () => void;
}

/**
 * One run at a time in a sandbox, since each disables and enables workflows. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
export class Lease {
  readonly #request: LeaseRequest;
  readonly #over = new AbortController();
  #commit?: string;
  #sides: string[] = [];
  /** How far GitHub's clock was ahead of ours when we took the lease. */
  #skew = 0;
  #writing: Promise<unknown> = Promise.resolve();
  /** What the last renewal set out to copy, and when, on our clock. */
  #copy = { undos: new Set<Entry['undo']>(), at: 0 };
  #renewing: Promise<void> = Promise.resolve();

  private constructor(request: LeaseRequest) {
    this.#request = request;
  }

  /** Adds a dead holder's undos to the journal. The lease is then renewed until it is released. */
  static async acquire(request: LeaseRequest): Promise<Lease> {
    const { clone, maxWait } = request;
    const { clock, signal } = request.host;
    const lease = new Lease(request);
    const polling = { clock, signal, every: 30 * SECOND, atMost: maxWait };
    const holder = await pollUntil(
      () => lease.#tryToTake(),
      (other) => other === undefined,
      polling,
    );
    if (holder !== undefined) {
      throw new AbortedError(
        `${clone.repository.name} is still in use by ${holder}. Try later, or use another sandbox.`,
      );
    }
    lease.#keepAlive().catch(() => undefined);
    return lease;
  }

  /** The side repositories that we lease, and those that a dead holder did. */
  get sides(): string[] {
    return this.#sides;
  }

  async listSides(names: string[]): Promise<void> {
    const added = names.filter((name) => !this.#sides.includes(name));
    if (added.length === 0) return;
    this.#sides = [...this.#sides, ...added];
    await this.renew();
  }

  /** Also brings the copy of the journal up to date. */
  renew(): Promise<void> {
    this.#noteCopy(this.#request.journal.pending());
    return this.#enqueue(() => this.#write(this.#now() + LIFETIME));
  }

  /**
   * Called before each write. It copies any undo that a successor could not do without, and after a
   * long pause finds out whether the sandbox is still ours.
   */
  renewIfDue(): Promise<void> {
    const { clock } = this.#request.host;
    const isUrgent = this.#uncopied().some(({ undo }) => !isRecoverable(undo));
    if (isUrgent || clock.now() >= this.#copy.at + LIFETIME - MINUTE) {
      this.#renewing = this.#renewOrWarn();
    }
    return this.#renewing;
  }

  /** If the journal is not empty, the lease stays, expired, for the next run to find. */
  async release(): Promise<Leftover[]> {
    const { clone, journal } = this.#request;
    try {
      await this.#enqueue(async () => {
        this.#over.abort();
        if (journal.pending().length > 0) await this.#write(this.#now());
        else await clone.pushMessage(LEASE_REF, this.#commit);
      });
      journal.noteLease(false);
      return [];
    } catch (error) {
      const what = `the lease on ${clone.repository.name}, which expires within minutes`;
      return [{ what, reason: messageOf(error) }];
    }
  }

  async #keepAlive(): Promise<never> {
    const { clock } = this.#request.host;
    for (;;) {
      await clock.sleep(COPY_EVERY, this.#over.signal);
      if (this.#uncopied().length > 0 || clock.now() >= this.#copy.at + RENEW_EVERY) {
        await this.#renewOrWarn();
      }
    }
  }

  /** A renewal that fails is tried again soon. */
  #renewOrWarn(): Promise<void> {
    return this.renew().catch((error: unknown) =>
      this.#request.host.progress.warn(`Could not renew the lease: ${messageOf(error)}`),
    );
  }

  #noteCopy(entries: Entry[]): void {
    const at = this.#request.host.clock.now();
    this.#copy = { undos: new Set(entries.map(({ undo }) => undo)), at };
  }

  #uncopied(): Entry[] {
    const pending = this.#request.journal.pending();
    return pending.filter(({ undo }) => !this.#copy.undos.has(undo));
  }

  /** Returns the holder, if there is a live one. */
  async #tryToTake(): Promise<string | undefined> {
    const { clone, github, host, journal, ended = [] } = this.#request;
    const terms = await this.#read();
    // Any reply tells GitHub's time.
    await github.rest.repos.get(at(clone.repository.name));
    this.#skew = github.time() - host.clock.now();
    if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
      this.#request.onWait(terms);
      return terms.holder;
    }

    // The holder may have used the same folder while we waited.
    journal.compact();
    const until = Math.min(terms?.expiresAt ?? Infinity, github.time() + EVENT_GRACE);
    const inherited = inheritedUndos(journal, terms, until);
    this.#sides = terms?.sides ?? [];
    journal.noteLease(true);
    try {
      await this.#write(this.#now() + LIFETIME, inherited);
    } catch (error) {
      if (!isOvertaken(error)) throw error;
      journal.noteLease(false);
      return 'another run';
    }
    journal.replace(inherited);
    this.#noteCopy(inherited);
    return undefined;
  }

  /** A rate limit can keep us from learning GitHub's time for longer than the lease lasts. */
  #now(): number {
    const { github, host } = this.#request;
    return Math.max(github.time(), host.clock.now() + this.#skew);
  }

  async #read(): Promise<LeaseTerms | undefined> {
    const terms = await readLease(this.#request.clone);
    this.#commit = terms?.commit;
    return terms;
  }

  async #write(expiresAt: number, owed = this.#request.journal.pending()): Promise<void> {
    const { clone, runId: session, host } = this.#request;
    const holder = host.job?.runUrl ?? 'a run from a terminal';
    const sides = this.#sides;
    const terms: LeaseTerms = { version: LEASE_VERSION, session, holder, expiresAt, owed, sides };
    this.#commit = await clone.pushMessage(LEASE_REF, this.#commit, JSON.stringify(terms));
  }

  #enqueue(write: () => Promise<void>): Promise<void> {
    const { runId, journal, onLost } = this.#request;
    const isOver = (): boolean => this.#over.signal.aborted;
    const turn = this.#writing.then(async () => {
      if (isOver()) return;
      try {
        await write();
      } catch (error) {
        if (!isOvertaken(error)) throw error;
        // It may have been moved by a push of our own whose reply was lost.
        if ((await this.#read())?.session === runId) return write();
        // A release that got through can be followed at once by the next run's lease.
        if (isOver() && journal.pending().length === 0) return;
        this.#over.abort();
        journal.replace(journal.pending().filter(staysValid));
        onLost();
      }
    });
    this.#writing = turn.catch(() => undefined);
    return turn;
  }
}

/** A test's tag finds its items, but only its baseline tells its branches from older ones. */
function isRecoverable(undo: Undo): boolean {
  return undo.kind === 'item' || (undo.kind === 'test' && undo.branches.length === 0);
}

function isOvertaken(error: unknown): boolean {
  return (
    error instanceof GitError &&
    /stale info|cannot lock ref|failed to (update|lock)/.test(error.message)
  );
}
