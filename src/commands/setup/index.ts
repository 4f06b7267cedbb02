import { createGitHub } from '../../github/create-client.js';
import { WriteGuard } from '../../github/guard.js';
import type { Host } from '../../model/host.js';
import { readIdentity } from '../../sandbox/preflight/token.js';
import { AbortedError, messageOf, UsageError } from '../../util/errors.js';
import { requireRepository, requireToken } from '../backend.js';
import { homesOf, readRemotes } from '../current-repository.js';
import type { Options } from '../options/options.js';
import { isCheckout, localChanges, type Change } from './local.js';
import { remoteChanges } from './remote.js';

export interface Setup {
  repository: string;
  done: string[];
  failed: { what: string; reason: string; byHand: string }[];
}

const SELF_HOSTING =
  'This is the repository that you work in. Tests will commit their workflows to its default branch, and their issues, branches and releases will start its other workflows. For a separate sandbox, use --create --repository owner/repo.';

/** Makes only the changes that are missing, so a second time it asks nothing and writes nothing. */
export async function setupCommand(options: Options, host: Host): Promise<Setup> {
  const { workingDirectory: directory, create, yes, action } = options;
  const { clock, signal, progress } = host;
  if (create && options.repository === undefined) {
    throw new UsageError('--create needs the name of the new repository: --repository owner/repo');
  }
  if (action !== undefined && !isCheckout(directory)) {
    throw new UsageError(`--action writes a workflow, and ${directory} is no repository's root.`);
  }
  const remotes = await readRemotes(directory, host);
  const name = requireRepository(options.repository ?? homesOf(remotes)[0]);
  const local = isCheckout(directory) ? localChanges(directory, name, action) : [];

  const guard = new WriteGuard();
  const { warn } = progress;
  const token = requireToken(options);
  const github = createGitHub({ ...host.github, token, clock, signal, guard, warn });
  const { actor } = await readIdentity(github);
  const remote = await remoteChanges(
    { github, guard, clock, signal, name, actor, remotes },
    create,
  );

  const changes = [...remote.changes, ...local];
  if (remote.isSelfHosted && remote.changes.length > 0) warn(SELF_HOSTING);
  if (changes.length > 0 && !yes) await askFor(changes, host);
  return { repository: name, ...(await applyAll(changes, host)) };
}

async function askFor(changes: Change[], { confirm }: Host): Promise<void> {
  const list = ['setup would:', ...changes.map(({ what }) => `- ${what}`)].join('\n');
  if (!confirm) {
    throw new UsageError(`${list}\nThere is no terminal to ask in. To agree, add --yes.`);
  }
  if (!(await confirm(`${list}\nGo ahead?`))) throw new AbortedError('Nothing was changed.');
}

/** A setting that the token may not change keeps none of the others from being made. */
async function applyAll(changes: Change[], { signal }: Host): Promise<Omit<Setup, 'repository'>> {
  const outcome: Omit<Setup, 'repository'> = { done: [], failed: [] };
  for (const change of changes) {
    const { what, byHand } = change;
    try {
      await change.apply();
      outcome.done.push(what);
    } catch (error) {
      if (byHand === undefined || signal.aborted || error instanceof AbortedError) throw error;
      outcome.failed.push({ what, reason: messageOf(error), byHand });
    }
  }
  return outcome;
}
