import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { BISECTION_FILE } from '../../model/bisection.js';
import type { Host } from '../../model/host.js';
import { RESULTS_FILE } from '../../model/results.js';
import { bisectionsIn, withBisections } from '../../report/bisection.js';
import { OVERVIEW_FILE, writeMergedReports, LOG_FILE } from '../../report/files.js';
import { merge } from '../../report/merge.js';
import type { MergedResults } from '../../report/merged-results.js';
import { entriesOf, filesNamed, readAll } from '../../report/read.js';
import { EXIT, type ExitCode } from '../../report/verdict.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { isFolder } from '../../util/is-folder.js';
import { unique } from '../../util/values.js';
import { openHistory } from '../history/index.js';
import type { Options } from '../options/options.js';
import { reportIssues } from './issues.js';

export interface Report {
  merged: MergedResults;
  code: ExitCode;
}

/** `folders` are absolute. */
export async function reportCommand(
  folders: string[],
  options: Options,
  host: Host,
): Promise<Report> {
  const expected = options.matrix?.include ?? [];
  // With a matrix the report itself names what is missing, so one entry cannot stop it.
  const onUnreadable = expected.length > 0 ? host.progress.warn : undefined;
  const files = folders.flatMap((folder) => {
    const found = isFolder(folder) ? filesNamed(RESULTS_FILE, folder) : [];
    if (found.length > 0 || onUnreadable) return found;
    throw new UsageError(`${folder} holds no ${RESULTS_FILE}. Name the "out" folder of a run.`);
  });
  const lost = onUnreadable ? [] : lostRunsIn(folders, options.out);
  let merged = merge(readAll(files, onUnreadable), expected, lost);
  if (merged.columns.length === 0) throw new UsageError('There are no results to report.');

  merged = (await openHistory(options, host)).add(merged);
  const answers = folders.filter(isFolder).flatMap((one) => bisectionsIn(one, host.progress));
  merged = withBisections(merged, answers);
  if (options.reportIssues) ({ merged } = await reportIssues(merged, options, host));
  try {
    writeMergedReports(options.out, merged);
    return { merged, code: merged.exitCode };
  } catch (error) {
    host.progress.warn(messageOf(error));
    return { merged, code: EXIT.aborted };
  }
}

/** The folders with a log but no results. One with a report or a bisection holds no run. */
function lostRunsIn(folders: string[], out: string): string[] {
  const isLost = (folder: string): boolean =>
    existsSync(join(folder, LOG_FILE)) &&
    ![RESULTS_FILE, OVERVIEW_FILE, BISECTION_FILE].some((name) => existsSync(join(folder, name)));
  return unique(folders.flatMap(entriesOf))
    .filter((folder) => folder !== resolve(out) && isLost(folder))
    .map((folder) => basename(folder));
}

/** Resolves the arguments of `report` as folders. Returns undefined if they are test names. */
export function asFolders({ sources, matrix }: Options, cwd: string): string[] | undefined {
  const isPath = (source: string): boolean =>
    matrix !== undefined || /[/\\]/.test(source) || isFolder(resolve(cwd, source));
  return sources.some(isPath) ? sources.map((source) => resolve(cwd, source)) : undefined;
}
