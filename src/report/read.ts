import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { RESULTS_VERSION, resultsSchema, type Results, RESULTS_FILE } from '../model/results.js';
import { decodeText } from '../util/encoding.js';
import { messageOf, UsageError } from '../util/errors.js';
import { mappingOf, unique } from '../util/values.js';
import type { Found } from './merge.js';

export function entriesOf(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : []).sort().map((name) => join(folder, name));
}

/** Reads each file once. With `onUnreadable`, a bad file is reported and skipped. */
export function readAll(
  files: readonly string[],
  onUnreadable?: (problem: string) => void,
): Found[] {
  return unique(files.map((file) => realpathSync(file))).flatMap((file) => {
    try {
      return { source: basename(dirname(file)), results: readResults(file) };
    } catch (error) {
      if (!onUnreadable) throw error;
      onUnreadable(messageOf(error));
      return [];
    }
  });
}

export function readResults(file: string): Results {
  let record: unknown;
  try {
    record = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}. Run its tests again.`);
  }
  const version = Number(mappingOf(record).version);
  if (version > RESULTS_VERSION) {
    throw new UsageError(
      `${file} has version ${version}, and this gh-aw-e2e reads up to ${RESULTS_VERSION}. Report with the release that ran the tests, or a newer one.`,
    );
  }
  const { data, error } = resultsSchema.safeParse(record);
  if (data) return data;
  throw new UsageError(
    `${file} is not a results record${describeMismatch(error)}. Name the "out" folder of a run.`,
  );
}

/** The results of a run on GitHub. Those of a rehearsal may name commits that only it had. */
export function lastRunIn(out: string): Results | undefined {
  const file = join(out, RESULTS_FILE);
  const results = existsSync(file) ? readResults(file) : undefined;
  return results?.offline || results?.dryRun ? undefined : results;
}

/** Finds a file in a folder and its subfolders, which is where downloaded artifacts go. */
export function filesNamed(name: string, folder: string): string[] {
  return [folder, ...entriesOf(folder)].map((each) => join(each, name)).filter(existsSync);
}

/** Such as " at tests.0.name: Invalid input". */
export function describeMismatch({ issues: [issue], message }: z.ZodError): string {
  const place = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : '';
  return `${place}: ${issue?.message ?? message}`;
}
