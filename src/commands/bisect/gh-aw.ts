import { createGitHub } from '../../github/create-client.js';
import type { Host } from '../../model/host.js';
import { resolveRef } from '../../sandbox/compiler/ref.js';
import { GH_AW } from '../../sandbox/compiler/release.js';
import { emptyClone } from '../../sandbox/runtime/download.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import type { Options } from '../options/options.js';
import { lineBetween, type Commit, type Versions } from './commits.js';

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
