import { z } from 'zod';
import type { GitHub } from '../github/client.js';
import { at } from '../github/repository-name.js';
import { mappingOf, parseJson } from '../suite/values.js';
import { MINUTE, SECOND, type Clock } from '../support/clock.js';
import { AbortedError } from '../support/errors.js';
import { pollUntil } from '../support/poll.js';
import { GitError, type Clone } from './git.js';
import { entrySchema, type Entry, type Journal } from './journal.js';

export const LEASE_REF = 'refs/gh-aw-e2e/lease';
const LEASE_VERSION = 1;
const LIFETIME = 6 * MINUTE;
const RENEW_EVERY = 2 * MINUTE;
const LONGEST_WAIT = 60 * MINUTE;
const LONGEST_JOB = 360 * MINUTE;

const termsSchema = z.object({
  version: z.literal(LEASE_VERSION),
  session: z.string(),
  holder: z.string(),
  /** On GitHub's clock. */
  expiresAt: z.number(),
  /** A copy of the journal, for a successor on another machine. */
  owed: z.array(entrySchema),
});
type Terms = z.infer<typeof termsSchema>;

export interface LeaseRequest {
  /** One with nothing checked out. */
  clone: Clone;
  github: GitHub;
  clock: Clock;
  signal: AbortSignal;
  journal: Journal;
  session: string;
  /** Who to name to somebody who has to wait. */
  holder: string;
  /** Waits as long as a job can last. The entries of a matrix queue here. */
  patient?: boolean;
  /** Sessions that are known to have ended, whose lease need not run out first. */
  ended: string[];
  onWait: (holder: string) => void;
  /** Another run has taken over, with a copy of what we owed. */
  onLost: () => void;
  /** A renewal has failed, and will be tried again. */
  onTrouble: (error: unknown) => void;
}

/**
 * One run at a time in a sandbox, since each switches workflows off and on. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
export class Lease {
  readonly #request: LeaseRequest;
  readonly #over = new AbortController();
  #commit?: string;
  #emptyTree?: string;
  /** How far GitHub's clock was ahead of ours when we took the lease. */
  #skew = 0;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(request: LeaseRequest) {
    this.#request = request;
  }

  /** What a dead holder still owed goes into the journal. It is then renewed until it is released. */
  static async acquire(request: LeaseRequest): Promise<Lease> {
    const { clock, signal, clone, patient } = request;
    const lease = new Lease(request);
    const polling = {
      clock,
      signal,
      every: 30 * SECOND,
      atMost: patient ? LONGEST_JOB : LONGEST_WAIT,
    };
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

  /** Also brings the copy of the journal up to date. */
  renew(): Promise<void> {
    return this.#inTurn(() => this.#write(this.#now() + LIFETIME));
  }

  /** If something is still owed, the lease stays, expired, for the next run to find. */
  release(): Promise<void> {
    const { clone, journal } = this.#request;
    return this.#inTurn(async () => {
      this.#over.abort();
      if (journal.pending().length > 0) await this.#write(this.#now());
      else await clone.push(LEASE_REF, { from: this.#commit });
    });
  }

  async #keepAlive(): Promise<never> {
    const { clock, onTrouble } = this.#request;
    for (;;) {
      await clock.sleep(RENEW_EVERY, this.#over.signal);
      await this.renew().catch(onTrouble);
    }
  }

  /** Gives the holder, if there is a live one. */
  async #tryToTake(): Promise<string | undefined> {
    const { clone, github, clock, journal, ended } = this.#request;
    const terms = await this.#read();
    // Any reply tells GitHub's time.
    await github.rest.repos.get(at(clone.repository.name));
    this.#skew = github.time() - clock.now();
    if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
      this.#request.onWait(terms.holder);
      return terms.holder;
    }

    // Our journal is newer than the copy in its own session's lease. With any other lease, or none,
    // a run has taken over since, and what it has put right may have been changed on purpose.
    const isOurs = terms && journal.sessions().includes(terms.session);
    const kept = journal.pending().filter((entry) => isOurs === true || namesWhatWeMade(entry));
    const until = Math.min(terms?.expiresAt ?? Infinity, github.time());
    const owed = [...(isOurs ? [] : (terms?.owed ?? [])), ...kept].map((entry) =>
      bounded(entry, until),
    );
    try {
      await this.#write(github.time() + LIFETIME, owed);
    } catch (error) {
      if (isOvertaken(error)) return 'another run';
      throw error;
    }
    journal.replace(owed);
    return undefined;
  }

  /** A rate limit can keep us from hearing GitHub's time for longer than the lease lasts. */
  #now(): number {
    const { github, clock } = this.#request;
    return Math.max(github.time(), clock.now() + this.#skew);
  }

  async #read(): Promise<Terms | undefined> {
    const { clone } = this.#request;
    this.#commit = await clone.fetch(LEASE_REF);
    return this.#commit ? readTerms(clone, this.#commit) : undefined;
  }

  async #write(expiresAt: number, owed = this.#request.journal.pending()): Promise<void> {
    const { clone, session, holder } = this.#request;
    const terms: Terms = { version: LEASE_VERSION, session, holder, expiresAt, owed };
    this.#emptyTree ??= await clone.git(['write-tree']);
    const commit = await clone.commit(this.#emptyTree, JSON.stringify(terms));
    await clone.push(LEASE_REF, { from: this.#commit, to: commit });
    this.#commit = commit;
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const { session, journal, onLost } = this.#request;
    const turn = this.#writing.then(async () => {
      if (this.#over.signal.aborted) return;
      try {
        await write();
      } catch (error) {
        if (!isOvertaken(error)) throw error;
        // It may have been moved by a push of our own whose reply was lost.
        if ((await this.#read())?.session === session) return write();
        this.#over.abort();
        journal.replace(journal.pending().filter(namesWhatWeMade));
        onLost();
      }
    });
    this.#writing = turn.catch(() => undefined);
    return turn;
  }
}

/** Such an undo is right however late it comes, and whoever has had the sandbox meanwhile. */
function namesWhatWeMade({ undo }: Entry): boolean {
  return undo.kind === 'item' || undo.kind === 'file' || undo.kind === 'secret';
}

async function readTerms(clone: Clone, commit: string): Promise<Terms> {
  const value = parseJson(
    await clone.git(['show', '--no-patch', '--no-show-signature', '--format=%B', commit]),
  );
  const terms = termsSchema.safeParse(value).data;
  if (terms) return terms;
  const { name, cloneUrl } = clone.repository;
  throw new AbortedError(
    Number(mappingOf(value).version) > LEASE_VERSION
      ? `A newer gh-aw-e2e holds ${name}. Upgrade, or run its clean command.`
      : `${LEASE_REF} in ${name} is no lease. Remove it: git push ${cloneUrl} :${LEASE_REF}`,
  );
}

/** Whatever happened after a run's end is not that run's to clean up. */
function bounded({ id, undo }: Entry, until: number): Entry {
  return { id, undo: undo.kind === 'test' ? { ...undo, until: undo.until ?? until } : undo };
}

function isOvertaken(error: unknown): boolean {
  return (
    error instanceof GitError &&
    /stale info|cannot lock ref|failed to (update|lock)/.test(error.message)
  );
}
