import type { GitHub } from '../../github/client.js';
import type { Entry } from '../../model/matrix.js';
import { parseRef, resolveRef } from '../../sandbox/compiler/ref.js';
import { NoPrerelease } from '../../sandbox/compiler/release.js';

const SELECTIONS = {
  quick: ['main'],
  release: ['latest'],
  prerelease: ['prerelease'],
  full: ['main', 'prerelease', 'latest'],
} as const;

export interface WantedRefs {
  selection: keyof typeof SELECTIONS;
  /** If there are any, they replace the selection. */
  refs: readonly string[];
}

export type PinnedRef = Pick<Entry, 'label' | 'ref' | 'sha'>;

/** Resolves each ref once, so that no job sees another commit than the rest. */
export async function pinRefs(
  { selection, refs }: WantedRefs,
  github: GitHub,
  warn: (text: string) => void,
): Promise<PinnedRef[]> {
  const waiting = new Set((refs.length > 0 ? refs : SELECTIONS[selection]).map(labelOf));
  const pinned = new Map<string, PinnedRef>();
  for (const label of waiting) {
    try {
      const { name, sha, release } = await resolveRef(label, github);
      // A release and a build of its commit differ: their locks use different actions.
      const ref = release ? name : sha;
      if (!pinned.has(ref)) pinned.set(ref, { label, ref, sha });
    } catch (error) {
      if (refs.length > 0 || !(error instanceof NoPrerelease)) throw error;
      warn('gh-aw has no pre-release, so the latest release takes its place.');
      waiting.add('latest');
    }
  }
  return [...pinned.values()];
}

/** `main:source` is `main`, and must share its failure issues. */
function labelOf(ref: string): string {
  const { name, build } = parseRef(ref);
  return build === parseRef(name).build ? name : ref;
}
