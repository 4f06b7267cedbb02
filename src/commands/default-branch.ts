import { createGitHub, type GitHubOptions } from '../github/create-client.js';
import { branchHead } from '../github/files.js';
import { at } from '../github/repository-name.js';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { FAILS_FILE } from '../report/fails.js';
import { Checkout } from '../sandbox/git/checkout.js';
import { CONFIG_FILE } from '../suite/config.js';
import { lockFileOf } from '../suite/lock.js';
import type { Suite } from '../suite/suite.js';
import { filesOfTest, originalsOf } from '../suite/tests.js';
import { messageOf } from '../util/errors.js';
import type { Options } from './options/options.js';

export type Tested = Pick<Results, 'defaultBranch' | 'offDefaultBranch'>;

/**
 * Whether `files` are those of the default branch of `repository`, unedited. Ask before the run,
 * because a self-hosted run pushes to that branch.
 */
export async function compareWithDefaultBranch(
  { files, repository }: { files: string[]; repository?: string },
  options: Options,
  host: Host,
  observe?: GitHubOptions['observe'],
): Promise<Tested> {
  const no = (offDefaultBranch: string): Tested => ({ offDefaultBranch });
  const { job, clock, signal } = host;
  if (repository === undefined) return no('the working directory has no remote on GitHub');
  if (job && job.branch === undefined) return no('the job is not for a branch');
  const checkout = new Checkout(options.workingDirectory, host);
  // Every run rewrites fails.txt, and some projects commit it.
  const local = await checkout.status(FAILS_FILE).catch(() => undefined);
  if (!local) return no('the working directory is no git checkout');
  const { commit, isEdited } = local;
  const branch = job?.branch ?? local.branch;
  if (branch === undefined) return no('no branch is checked out');
  if (isEdited || (await checkout.withHiddenEdits(files)).length > 0) {
    return no('the checkout has uncommitted changes');
  }
  // Other untracked files do not matter, and a job's earlier steps may leave some.
  const [untracked] = await checkout.untrackedAmong(files);
  if (untracked !== undefined) return no(`git does not track ${untracked}`);

  const token = options.githubToken ?? options.token;
  const github = createGitHub({ ...host.github, token, clock, signal, observe });
  try {
    const { default_branch: name } = (await github.rest.repos.get({ ...at(repository) })).data;
    if (branch !== name) return no(`${branch} is not the default branch of ${repository}`);
    // The branch may have moved on while the job was queued.
    const isCurrent =
      commit === job?.sha || commit === (await branchHead(github, repository, name));
    if (!isCurrent) return no(`the checkout is not at the latest commit of ${name}`);
    return { defaultBranch: { repository, name, commit } };
  } catch (error) {
    return no(`${repository} could not be read (${messageOf(error)})`);
  }
}

export function testedFiles(suite: Suite, names: string[], { compile }: Options): string[] {
  const locks = compile ? [] : originalsOf(suite, names).map(lockFileOf);
  return [CONFIG_FILE, ...locks, ...names.flatMap((name) => filesOfTest(suite, name))];
}
