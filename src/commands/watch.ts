import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { watch } from 'chokidar';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { removeReports } from '../report/files.js';
import { affectedTests } from '../suite/changes.js';
import { readSuite } from '../suite/read-suite.js';
import { selectTests } from '../suite/select.js';
import { messageOf } from '../util/errors.js';
import type { Options } from './options/options.js';
import { runCommand } from './run.js';
import { baseFilters } from './selection.js';

export interface Watcher {
  onResults(results: Results): void;
  /** For a mistake in a file, which the next save may mend. */
  onError(error: unknown): void;
}

/** gh-aw reads sources and imports only from these. */
const WATCHED = /^(\.github|\.agents)(\/|$)/;
/** Swap, backup and lock files. */
const EDITORS_OWN = /(~|\.(sw.|tmp)|___jb_\w+)$|[/\\](\.?#[^/\\]*|\d+)$/;
/** One save can be several writes, and "save all" several files. */
const QUIET_MS = 200;

/** Rehearses the tests, and then those that each saved file affects, until the signal aborts. */
export async function watchCommand(options: Options, host: Host, watcher: Watcher): Promise<void> {
  const { signal, progress } = host;
  // Until a rehearsal has started, all tests are due. After that, those of the files not yet tried.
  let due: Set<string> | undefined;
  for await (const files of savedFiles(options, host)) {
    for (const file of files) due?.add(file);
    try {
      const narrowed = due ? narrowedTo(due, options) : options;
      if (narrowed) {
        removeReports(options.out);
        watcher.onResults(await runCommand(narrowed, host));
      } else progress.phase(`No test depends on ${[...(due ?? [])].join(', ')}.`);
      due = new Set();
    } catch (error) {
      if (!signal.aborted) watcher.onError(error);
    }
    if (!signal.aborted) progress.phase('Watching for changes. Stop with Ctrl-C.');
  }
}

/** Yields no files once it is watching, and then those of each save, until the signal aborts. */
async function* savedFiles({ workingDirectory, out }: Options, { signal, progress }: Host) {
  const nameOf = (path: string): string => relative(workingDirectory, path).replaceAll(sep, '/');
  const ignored = (path: string): boolean =>
    nameOf(path) !== '' && (!WATCHED.test(nameOf(path)) || path === out);
  const files = watch(workingDirectory, { ignoreInitial: true, ignored });
  const changed: string[] = [];
  const saved = new EventTarget();
  files.on('error', (error) => progress.warn(`A save may go unnoticed: ${messageOf(error)}`));
  files.on('all', (event, path) => {
    if (event.endsWith('Dir') || EDITORS_OWN.test(path)) return;
    changed.push(nameOf(path));
    saved.dispatchEvent(new Event('save'));
  });
  await new Promise<void>((resolve) => files.once('ready', resolve));
  try {
    for (let seen = 0; !signal.aborted;) {
      if (seen === changed.length) yield changed.splice(0);
      if (changed.length === 0) await once(saved, 'save', { signal }).catch(() => undefined);
      seen = changed.length;
      await sleep(QUIET_MS);
    }
  } finally {
    await files.close();
  }
}

function narrowedTo(files: Set<string>, options: Options): Options | undefined {
  const suite = readSuite(options.workingDirectory);
  const ofBases = baseFilters(options.filters);
  const tests = affectedTests(suite, selectTests(suite, ofBases), files);
  if (tests.length === 0) return undefined;
  // Filters that name guardrails would be lost.
  const filters = isDeepStrictEqual(ofBases, options.filters) ? tests : options.filters;
  return { ...options, filters, changedSince: undefined, shard: undefined };
}
