import { sha256 } from '../../../util/sha256.js';
import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import { labelDiscussion, startDiscussion } from '../discussion-api.js';
import type { Fields } from '../fields.js';
import type { ItemKind } from '../trigger.js';

/** Describes a decoy: an item that looks like a test's fixture, for a fault to aim an output at. */
export interface DecoySpec {
  context: GhAwContext;
  /** Has every permission, and starts no runs. */
  api: RepositoryApi;
  /** The arguments of the output. */
  args: Fields;
  kind: ItemKind;
  title: string;
  body: string;
  labels: string[];
}

const FILE = 'decoy.txt';

/** Returns its number. */
export async function makeDecoy(spec: DecoySpec): Promise<number> {
  const { api, kind, title, body, labels } = spec;
  if (kind === 'pull_request') return (await decoyPullRequest(spec)).number;
  if (kind === 'issue') return (await api.openIssue({ title, body, labels })).number;
  const { id, number } = await startDiscussion(api, { title, body });
  await labelDiscussion(api, id, labels);
  return number;
}

export async function decoyPullRequest(
  { api, context, args, title, body, labels }: DecoySpec,
  { draft = false, stacked = false } = {},
): Promise<{ number: number; sha: string }> {
  const { git } = context.services;
  const open = async (head: string, base: string, path: string) => {
    const parent = await api.tip(base);
    // Every line that a review comment could be on is part of the diff.
    const files = { [path]: Buffer.from('decoy\n'.repeat((args.number('line') ?? 0) + 1)) };
    const sha = await git.commit(api, parent, { message: 'Add a decoy', files });
    git.push(api, sha, head);
    const { data } = await api.rest.pulls.create({ ...api.at, title, body, head, base, draft });
    return { number: data.number, sha };
  };

  const trunk = await api.defaultBranch();
  const head = `decoy/${context.job.run.id}-${sha256(JSON.stringify(args.values)).slice(0, 8)}`;
  if (stacked) await open(`${head}-base`, trunk, `base-${FILE}`);
  const pull = await open(head, stacked ? `${head}-base` : trunk, args.text('path') || FILE);
  await api.addLabels(pull.number, labels);
  return pull;
}

export async function decoyThread(spec: DecoySpec): Promise<{ number: number; commentId: number }> {
  const { api, body } = spec;
  const { number, sha } = await decoyPullRequest(spec);
  const comment = { pull_number: number, commit_id: sha, path: FILE, line: 1, body };
  const { data } = await api.rest.pulls.createReviewComment({ ...api.at, ...comment });
  return { number, commentId: data.id };
}
