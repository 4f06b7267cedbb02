import { z } from 'zod';
import { AbortedError } from '../../util/errors.js';
import { mappingOf, parseJson } from '../../util/values.js';
import type { Clone } from '../git/clone.js';
import { entrySchema, type Entry, type Journal } from '../journal.js';

export const LEASE_REF = 'refs/gh-aw-e2e/lease';
export const LEASE_VERSION = 1;

const termsSchema = z.object({
  version: z.literal(LEASE_VERSION),
  session: z.string(),
  holder: z.string(),
  /** On GitHub's clock. */
  expiresAt: z.number(),
  /** A copy of the journal, for a successor on another machine. */
  owed: z.array(entrySchema),
  /** The side repositories whose leases it holds, or is about to take. */
  sides: z.array(z.string()).default([]),
});
export type LeaseTerms = z.infer<typeof termsSchema>;

/** Reads the lease, if there is one, without taking it. */
export async function readLease(
  clone: Clone,
): Promise<(LeaseTerms & { commit: string }) | undefined> {
  const commit = await clone.fetchIfListed(LEASE_REF);
  return commit === undefined ? undefined : { ...(await readTerms(clone, commit)), commit };
}

/** The undos that the next holder takes on. The dead run is taken to have ended at `until`. */
export function inheritedUndos(
  journal: Journal,
  terms: LeaseTerms | undefined,
  until: number,
): Entry[] {
  // Our journal is newer than the copy in its own session's lease. With any other lease, or none,
  // a run has taken over since, and what it has restored may have been changed on purpose.
  const isOurs = terms !== undefined && journal.sessions().includes(terms.session);
  const local = journal.pending().filter((entry) => isOurs || staysValid(entry));
  return [...(isOurs ? [] : (terms?.owed ?? [])), ...local].map((entry) => bounded(entry, until));
}

/** Such an undo is right however late it comes, and whoever has had the sandbox meanwhile. */
export function staysValid({ undo }: Entry): boolean {
  return undo.kind === 'item' || undo.kind === 'file' || undo.kind === 'secret';
}

async function readTerms(clone: Clone, commit: string): Promise<LeaseTerms> {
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
  const hasEnd = undo.kind === 'test' || undo.kind === 'label' || undo.kind === 'milestone';
  return { id, undo: hasEnd ? { ...undo, until: undo.until ?? until } : undo };
}
