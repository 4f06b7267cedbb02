import { createGitHub } from '../../github/create-client.js';
import type { Host } from '../../model/host.js';
import { resolveRef } from '../../sandbox/compiler/ref.js';
import { GH_AW } from '../../sandbox/compiler/release.js';
import { emptyClone } from '../../sandbox/runtime/download.js';
import { AbortedError, messageOf, UsageError } from '../../util/errors.js';
import { plural, shortSha } from '../../util/text.js';
import type { Options } from '../options/options.js';

export interface Commit {
  sha: string;
  subject: string;
  /** The tag of its release, if it is one. */
  release?: string;
}

export interface Line {
  /** From the good end to the bad one. */
  commits: Commit[];
  /** The good end is the newer one, so what lies between them is a fix. */
  isReversed: boolean;
}

/** The versions of gh-aw that a bisection goes through. */
export interface Versions extends Line {
  /** The page of their repository. */
  url?: string;
  isDownload(commit: Commit): boolean;
  /** Whether its files alone show that it will probably give no verdict. */
  looksBroken?(commit: Commit): Promise<boolean>;
  /** The settings that test a commit, best first. Files go to the host's temporary folder. */
  settingsFor(commit: Commit, host: Host): Promise<Partial<Options>[]>;
  /** Completes the line `gh-aw-e2e run …` so that it tests a commit. */
  commandFor(commit: Commit, run: string): string;
}

type Git = (args: string[]) => Promise<string>;

const COMMIT = /^commit (\w+)\n(\w*).*\0(.*)$/gm;
const RELEASE_TAG = /^(\w+) (\w*) (v\d+\.\d+\.\d+(?:-[\w.-]+)?)$/gm;
const TAG_FORMAT = '--format=%(objectname) %(*objectname) %(refname:strip=2)';

export async function lineBetween(
  git: Git,
  { good, bad }: { good: string; bad: string },
): Promise<Line> {
  const forwards = await commitsBetween(git, good, bad);
  const commits = forwards ?? (await commitsBetween(git, bad, good))?.reverse();
  if (commits) return { commits, isReversed: !forwards };
  throw new UsageError(
    good === bad
      ? `Both ends are ${shortSha(bad)}. Name an earlier commit as good.`
      : `${shortSha(good)} and ${shortSha(bad)} share no history. In a shallow clone, run "git fetch --unshallow".`,
  );
}

/**
 * The first-parent commits up to `newer`. If `older` is on another line, they start where that line
 * left, so that each commit follows its parent.
 */
async function commitsBetween(
  git: Git,
  older: string,
  newer: string,
): Promise<Commit[] | undefined> {
  const walk = ['rev-list', '--first-parent', '--reverse', '--format=%P%x00%s'];
  const rows = [...(await git([...walk, `${older}..${newer}`, '--'])).matchAll(COMMIT)];
  const base = rows[0]?.[2];
  if (!base) return undefined;
  const tags = await git(['for-each-ref', '--sort=-version:refname', TAG_FORMAT, 'refs/tags']);
  // An annotated tag has its commit in the second field. Of two tags, the earlier release wins.
  const releases = new Map(
    [...tags.matchAll(RELEASE_TAG)].map(([, own, peeled = '', tag]) => [peeled || own, tag]),
  );
  return [
    { sha: base, subject: '' },
    ...rows.map(([, sha = '', , subject = '']) => ({ sha, subject })),
  ].map((commit) => ({ ...commit, release: releases.get(commit.sha) }));
}

/** From the subjects that GitHub gives to a squashed pull request and to a merged one. */
export function pullRequestOf({ subject }: Commit): number | undefined {
  const [, merged, squashed] =
    /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject) ?? [];
  return Number(merged ?? squashed) || undefined;
}

/** Goes by the subject that git or GitHub gives to a revert. GitHub's lacks the pull request. */
export function revertOf(commits: readonly Commit[], at: number): number | undefined {
  const subject = commits[at]?.subject ?? '';
  const starts = [subject, subject.replace(/ \(#\d+\)$/, '')].map((title) => `Revert "${title}"`);
  const found = commits.findLastIndex((one) =>
    starts.some((start) => one.subject.startsWith(start)),
  );
  return found > at ? found : undefined;
}

export function nameOf({ sha, release }: Commit): string {
  return release ?? shortSha(sha);
}

/** Such as "the 3 commits after v1.0.0, up to 1234567". */
export function describeLine({ commits, isReversed }: Line): string {
  const names = (isReversed ? commits.toReversed() : commits).map(nameOf);
  return `the ${plural(names.length - 1, 'commit')} after ${names[0] ?? ''}, up to ${names.at(-1) ?? ''}`;
}

/** The releases and commits of github/gh-aw. */
export async function versionsOfGhAw(
  ends: { good: string; bad: string },
  { githubToken, token }: Options,
  host: Host,
): Promise<Versions> {
  const { clock, signal } = host;
  const github = createGitHub({ ...host.github, token: githubToken ?? token, clock, signal });
  const [good, bad] = [await resolveRef(ends.good, github), await resolveRef(ends.bad, github)];
  const url = `${host.github.serverUrl}/${GH_AW.owner}/${GH_AW.repo}`;
  const { git } = await emptyClone(`${url}.git`, host);
  // The API cannot follow first parents. Without their trees, the commits are small.
  await git(['fetch', '--quiet', '--tags', '--filter=tree:0', 'origin', good.sha, bad.sha]).catch(
    (error: unknown) => {
      throw new AbortedError(`Could not fetch the commits of ${url}: ${messageOf(error)}`);
    },
  );
  // The bad end is tested as it was named, since a build and a release may differ.
  const tagOf = ({ sha, release }: Commit): string | undefined =>
    sha === bad.sha ? bad.release?.tag_name : release;
  return {
    ...(await lineBetween(git, { good: good.sha, bad: bad.sha })),
    url,
    isDownload: (commit) => tagOf(commit) !== undefined,
    // gh-aw blocks some releases but never a build, and not every tag has a download.
    settingsFor: (commit) =>
      Promise.resolve([tagOf(commit) ?? [], commit.sha].flat().map((ghAwRef) => ({ ghAwRef }))),
    commandFor: ({ sha }, run) => `${run} --gh-aw-ref ${sha}`,
  };
}
