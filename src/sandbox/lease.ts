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
  /** Sessions that are known to have ended, whose lease need not run out first. */
  ended: string[];
  onWait(holder: string): void;
}

/**
 * One run at a time in a sandbox, since each switches workflows off and on. The lease is a commit
 * message under a ref of its own: git compares and swaps it, and no event is raised.
 */
export class Lease {
  readonly #request: LeaseRequest;
  readonly #released = new AbortController();
  #commit?: string;
  #emptyTree?: string;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(request: LeaseRequest) {
    this.#request = request;
  }

  /** What a dead holder still owed goes into the journal. */
  static async acquire(request: LeaseRequest): Promise<Lease> {
    const { clock, signal, clone } = request;
    const lease = new Lease(request);
    const polling = { clock, signal, every: 30 * SECOND, atMost: LONGEST_WAIT };
    const holder = await pollUntil(
      () => lease.#tryToTake(),
      (other) => other === undefined,
      polling,
    );
    if (holder === undefined) return lease;
    throw new AbortedError(
      `${clone.repository.name} is still in use by ${holder}. Try later, or use another sandbox.`,
    );
  }

  /** Renews it until it is released. `onLost` is told if another run has taken over. */
  keepAlive(onLost: (error: AbortedError) => void, warn: (error: unknown) => void): void {
    const { clock, clone } = this.#request;
    const beat = async (): Promise<void> => {
      for (;;) {
        await clock.sleep(RENEW_EVERY, this.#released.signal);
        await this.renew().catch((error: unknown) => {
          if (!isOvertaken(error)) warn(error);
          else onLost(new AbortedError(`Another run has taken over ${clone.repository.name}.`));
        });
      }
    };
    beat().catch(() => undefined);
  }

  /** Also brings the copy of the journal up to date. */
  renew(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#released.signal.aborted) await this.#write(this.#request.github.time() + LIFETIME);
    });
  }

  /** If something is still owed, the lease stays, expired, for the next run to find. */
  release(): Promise<void> {
    const { clone, journal, github } = this.#request;
    this.#released.abort();
    return this.#inTurn(() =>
      journal.pending().length > 0
        ? this.#write(github.time())
        : clone.push(LEASE_REF, { from: this.#commit }),
    );
  }

  /** Gives the holder, if there is a live one. */
  async #tryToTake(): Promise<string | undefined> {
    const { clone, github, journal, ended } = this.#request;
    this.#commit = await clone.fetch(LEASE_REF);
    const terms = this.#commit ? await readTerms(clone, this.#commit) : undefined;
    // Any reply tells GitHub's time.
    await github.rest.repos.get(at(clone.repository.name));
    if (terms && terms.expiresAt > github.time() && !ended.includes(terms.session)) {
      this.#request.onWait(terms.holder);
      return terms.holder;
    }
    // The journal of a session on this machine is newer than the copy in its lease.
    const inherited = terms && !ended.includes(terms.session) ? terms.owed : [];
    const until = Math.min(terms?.expiresAt ?? Infinity, github.time());
    try {
      await this.#write(
        github.time() + LIFETIME,
        inherited.map((entry) => bounded(entry, until)),
      );
    } catch (error) {
      if (isOvertaken(error)) return 'another run';
      throw error;
    }
    for (const entry of [...inherited, ...journal.pending()])
      journal.add(bounded(entry, until).undo, entry.id);
    return undefined;
  }

  async #write(expiresAt: number, inherited: Entry[] = []): Promise<void> {
    const { clone, session, holder, journal } = this.#request;
    const owed = [...inherited, ...journal.pending()];
    const terms: Terms = { version: LEASE_VERSION, session, holder, expiresAt, owed };
    this.#emptyTree ??= await clone.git(['write-tree']);
    const commit = await clone.commit(this.#emptyTree, JSON.stringify(terms));
    await clone.push(LEASE_REF, { from: this.#commit, to: commit });
    this.#commit = commit;
  }

  #inTurn(write: () => Promise<void>): Promise<void> {
    const turn = this.#writing.then(write);
    this.#writing = turn.catch(() => undefined);
    return turn;
  }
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
