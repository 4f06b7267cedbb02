import type { GitHub } from '../github/client.js';
import { createGitHub } from '../github/create-client.js';
import { uniqueNames } from '../github/repository-name.js';
import type { Host } from '../model/host.js';
import type { Entry, Layout } from '../model/matrix.js';
import { parseRef, resolveRef } from '../sandbox/compiler/ref.js';
import { NoPrerelease } from '../sandbox/compiler/release.js';
import { UsageError } from '../util/errors.js';
import { unique } from '../util/values.js';
import type { Options } from './options/options.js';

const SELECTIONS = {
  quick: ['main'],
  release: ['latest'],
  prerelease: ['prerelease'],
  full: ['main', 'prerelease', 'latest'],
} as const;

/** GitHub's limit for one matrix. */
const MOST_JOBS = 256;
const LONGEST_LABEL = 60;

export interface Dimensions {
  modes: readonly Entry['mode'][];
  shards: number;
  guardrails?: boolean;
  /** Without any, each entry uses the sandbox of the job that runs it. */
  sandboxes: readonly string[];
}

export type PinnedRef = Pick<Entry, 'label' | 'ref' | 'sha'>;

/** It only reads github/gh-aw, so it needs no token for a sandbox. */
export async function matrixCommand(options: Options, host: Host): Promise<Layout> {
  const { clock, signal } = host;
  const { warn } = host.progress;
  const github = createGitHub({ ...host.github, token: options.githubToken, clock, signal, warn });
  return layOut(await pinRefs(options, github, warn), options);
}

/** Resolves each ref once, so that no job sees another commit than the rest. */
async function pinRefs(
  { selection, refs }: Options,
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

/** Crosses refs with modes and shards, and spreads the entries over the sandboxes. */
export function layOut(
  refs: readonly PinnedRef[],
  { modes, shards, sandboxes, guardrails }: Dimensions,
): Layout {
  const parts = Array.from({ length: shards }, (_, index) => `${index + 1}/${shards}`);
  const cells = refs.flatMap((ref) =>
    unique(modes).flatMap((mode) =>
      parts.map((shard) => ({
        ...ref,
        mode,
        ...(guardrails && mode === 'samples' && { guardrails }),
        ...(shards > 1 && { shard }),
      })),
    ),
  );
  if (cells.length === 0) throw new UsageError('There is no mode. Name samples, live or both.');
  if (cells.length > MOST_JOBS) {
    throw new UsageError(
      `The matrix would have ${cells.length} jobs, and GitHub allows ${MOST_JOBS}. Use fewer refs or shards.`,
    );
  }

  const distinct = uniqueNames(sandboxes);
  // Actions starts jobs in this order, so neighbours must not share a sandbox.
  const include = cells.map((cell, index): Entry => {
    const repository = distinct[index % distinct.length];
    return { name: nameOf(cell), ...cell, ...(repository !== undefined && { repository }) };
  });
  const maxParallel = new Set(include.map(({ repository }) => repository)).size;
  return { matrix: { include }, maxParallel };
}

/** Such as `e2e-main-1a2b3c4d5e6f-samples-1-of-3` and `e2e-latest-v0.90.3-live`. */
function nameOf({ label, ref, sha, mode, shard }: Omit<Entry, 'name'>): string {
  const exact = ref === sha ? sha.slice(0, 12) : ref;
  const asked = ref.startsWith(label) ? undefined : label.slice(0, LONGEST_LABEL);
  const words = ['e2e', asked, exact, mode, shard?.replace('/', '-of-')].filter(Boolean);
  return words.join('-').replace(/[^\w.-]+/g, '-');
}
