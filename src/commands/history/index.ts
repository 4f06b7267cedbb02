import { join } from 'node:path';
import { createGitHub } from '../../github/create-client.js';
import { statusOf } from '../../github/status.js';
import { HISTORY_FILE, type History } from '../../model/history.js';
import type { Host } from '../../model/host.js';
import type { Results } from '../../model/results.js';
import { FAILS_FILE } from '../../report/fails.js';
import { trimmed, withRuns } from '../../report/history/add.js';
import { readHistoryFile, writeHistoryFile } from '../../report/history/file.js';
import { withTrends } from '../../report/history/trends.js';
import type { MergedResults } from '../../report/merged-results.js';
import { Checkout } from '../../sandbox/git/checkout.js';
import { MINUTE } from '../../util/clock.js';
import { withDeadline } from '../../util/deadline.js';
import { AbortedError, messageOf } from '../../util/errors.js';
import { isFolder } from '../../util/is-folder.js';
import type { Options } from '../options/options.js';
import { downloadHistory } from './artifact.js';

const LONGEST_DOWNLOAD = 3 * MINUTE;

/** Neither opening a history nor adding to it ever throws: the tests matter more. */
export interface OpenHistory {
  earlier: History;
  /** Stores the results, and returns them compared with the earlier ones. */
  add(merged: MergedResults): MergedResults;
}

interface Store {
  read(): History;
  runtimeCommit?: string;
  /** Where the history goes once it has these results. Nowhere, if they are not to be kept. */
  fileFor(records: readonly Results[]): string | undefined;
}

export async function openHistory(options: Options, host: Host): Promise<OpenHistory> {
  try {
    const store = await storeOf(options, host);
    if (store) return { earlier: store.read(), add: (merged) => add(merged, store, host) };
  } catch (error) {
    explainAbsence(error, options, host);
  }
  return { earlier: [], add: (merged) => merged };
}

async function storeOf(options: Options, host: Host): Promise<Store | undefined> {
  const { history: path, historyArtifact, dryRun, offline, entry, out } = options;
  const { job, clock, progress } = host;
  if (dryRun) return undefined;
  if (path !== undefined) {
    const file = isFolder(path) ? join(path, HISTORY_FILE) : path;
    const runtimeCommit = options.runtime && (await commitOf(options.runtime, host));
    return { read: () => readHistoryFile(file, progress.warn), fileFor: () => file, runtimeCommit };
  }
  if (historyArtifact === undefined || offline || !job?.workflowPath) return undefined;

  const reason = new AbortedError('GitHub took too long');
  const earlier = await withDeadline({ clock, after: LONGEST_DOWNLOAD, reason }, (expiry) => {
    const signal = AbortSignal.any([host.signal, expiry]);
    const token = options.githubToken ?? options.token;
    const github = createGitHub({ ...host.github, token, clock, signal });
    return downloadHistory(github, job, historyArtifact, progress.warn);
  });
  // An entry leaves the history to `report`, which sees the results of every ref.
  const fileFor: Store['fileFor'] = (records) =>
    !entry && records.every(({ defaultBranch }) => defaultBranch)
      ? join(out, HISTORY_FILE)
      : undefined;
  return { read: () => earlier, fileFor };
}

/** Nothing, if the folder is in no checkout or has been edited since. */
async function commitOf(folder: string, host: Host): Promise<string | undefined> {
  const status = await new Checkout(folder, host).status(FAILS_FILE).catch(() => undefined);
  return status?.isEdited ? undefined : status?.commit;
}

function explainAbsence(error: unknown, { history: path }: Options, { progress }: Host): void {
  if (path !== undefined) {
    progress.warn(
      `The history ${path} is neither used nor changed: ${messageOf(error)}. Name another file, or delete it to start a new history.`,
    );
  } else if ([403, 404].includes(statusOf(error) ?? 0)) {
    progress.phase('There is no history. To compare with earlier runs, grant "actions: read".');
  } else {
    progress.warn(`This run has no history, and is not added to it: ${messageOf(error)}`);
  }
}

function add(merged: MergedResults, store: Store, { clock, progress }: Host): MergedResults {
  const { records } = merged;
  let history: History = [];
  try {
    // It is read again, because another shard may have added to it meanwhile.
    history = withRuns(store.read(), records, store.runtimeCommit);
    // Old results may be reported at any time, and must not be forgotten at once.
    const now = Math.min(clock.now(), ...records.map(({ startedAt }) => Date.parse(startedAt)));
    const file = store.fileFor(records);
    if (file !== undefined) writeHistoryFile(file, trimmed(history, now));
  } catch (error) {
    progress.warn(`The history was not updated: ${messageOf(error)}`);
  }
  return withTrends(merged, history);
}
