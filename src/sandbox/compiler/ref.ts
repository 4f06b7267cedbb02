import type { GitHub } from '../../github/client.js';
import { UsageError } from '../../util/errors.js';
import { findRelease, GH_AW, orUsageError, type Release } from './release.js';

export interface GhAwRef {
  name: string;
  /** From source, rather than downloaded. */
  build: boolean;
}

const SOURCE_SUFFIX = /:source$/;
const RELEASE = /^(latest|prerelease|v\d+\.\d+\.\d+(-[\w.-]+)?)$/;
/** The version that a source build gives itself, as in `v0.80.4-9-gd47a0379bf-dirty`. */
const DESCRIBED_COMMIT = /^v\d.*-\d+-g([0-9a-f]{7,40})(?:-dirty)?$/;

export function parseRef(ref: string): GhAwRef {
  const written = ref.replace(SOURCE_SUFFIX, '');
  if (!/^[^\s:~^?*[\\-][^\s:~^?*[\\]*$/.test(written) || written.includes('..')) {
    throw new UsageError(
      `"${ref}" is no gh-aw ref. Use latest, prerelease, a release tag, a branch, a SHA or REF:source.`,
    );
  }
  const name = DESCRIBED_COMMIT.exec(written)?.[1] ?? written;
  return { name, build: written !== ref || !RELEASE.test(name) };
}

/** Stands for a release that changes with time. */
export function isAlias(name: string): boolean {
  return name === 'latest' || name === 'prerelease';
}

export interface ResolvedRef {
  /** A release's tag in place of `latest` or `prerelease`, and else as it was written. */
  name: string;
  sha: string;
  /** What to download. Without one, the commit is to be built. */
  release?: Release;
}

/** Pins a ref, which may move, to what it stands for now. */
export async function resolveRef(ref: string, github: GitHub): Promise<ResolvedRef> {
  const { name, build } = parseRef(ref);
  if (build && !isAlias(name)) return { name, sha: await commitOf(name, github) };
  const release = await findRelease(name, github);
  // Qualified, because a branch may have the same name.
  const sha = await commitOf(`tags/${release.tag_name}`, github);
  return { name: release.tag_name, sha, ...(!build && { release }) };
}

async function commitOf(ref: string, { rest }: GitHub): Promise<string> {
  const { data } = await orUsageError(
    rest.repos.getCommit({ ...GH_AW, ref, per_page: 1 }),
    `github/gh-aw has no branch, tag or commit "${ref}". Check the gh-aw ref.`,
  );
  return data.sha;
}
