import type { Entry } from '../model/matrix.js';
import type { CompilerInfo, Results } from '../model/results.js';
import { describeShard } from '../suite/select.js';
import { MergedResults, testsOf, type Column } from './merged-results.js';

export const COMMITTED_LOCKS = 'committed locks';

/** For a run that names no gh-aw ref. */
const LABELS: Partial<Record<CompilerInfo['kind'], string>> = {
  binary: 'local',
  'committed-locks': COMMITTED_LOCKS,
};

export interface Found {
  /** The name of its folder. */
  source: string;
  results: Results;
}

export function mergedOf(results: Results): MergedResults {
  return new MergedResults([{ ...columnOf(results), records: [results] }]);
}

/**
 * Merges results into columns, in the order of `expected`. Entries that `found` lacks are marked as
 * missing, as are the folders named in `lost`.
 */
export function merge(
  found: readonly Found[],
  expected: readonly Entry[] = [],
  lost: readonly string[] = [],
): MergedResults {
  const columns: Column[] = [];
  const place = (fresh: Column, results?: Results): Column => {
    const fitting = columns.find((one) => isSame(one, fresh) && !overlaps(one, results));
    if (!fitting) columns.push(fresh);
    return fitting ?? fresh;
  };
  const records = found.map(({ results }) => results);
  for (const entry of expected) {
    const limit = records.find((one) => one.entry?.label === entry.label)?.triggersLimitedBy;
    const { missing } = place({ ...heading(entry.label, entry.mode === 'live', limit), entry });
    const isHere = records.some(
      (one) => one.entry?.name === entry.name && one.entry.sha === entry.sha,
    );
    if (!isHere) missing.push(`${entry.name} left no results. See its job's log.`);
  }
  const hasRun = records.some(({ dryRun }) => !dryRun);
  for (const { source, results } of found) {
    const column = place(columnOf(results), results);
    column.records.push(results);
    column.source ||= source;
    if (hasRun && results.dryRun) column.missing.push(`${source} was only a dry run.`);
  }
  for (const source of lost) {
    const missing = [`${source} left no results. See the log in that folder.`];
    columns.push({ ...heading(source, false), missing, source });
  }
  for (const column of columns) {
    column.title = titleAmong(columns, column);
    if (column.missing.length === 0) column.missing = missingShards(column.records);
  }
  return new MergedResults(columns);
}

export function columnOf(results: Results): Column {
  const { entry, ghAwRef, compiler, useSamples, triggersLimitedBy } = results;
  // The label omits the locks' version, so that an issue still matches after an upgrade.
  const ref = entry?.label ?? ghAwRef ?? LABELS[compiler?.kind ?? 'release'] ?? 'default';
  return { ...heading(ref, !useSamples, triggersLimitedBy), entry };
}

function heading(ref: string, live: boolean, limit?: string): Column {
  const label = `${ref}${live ? ' (live)' : ''}${limit ? ` with --${limit}` : ''}`;
  return { label, title: label, live, source: '', records: [], missing: [] };
}

function isSame(one: Column, other: Column): boolean {
  return one.label === other.label && one.entry?.sha === other.entry?.sha;
}

/** Shards never share a test. Runs that do get separate columns, so that both verdicts show. */
function overlaps(column: Column, results: Results | undefined): boolean {
  const names = new Set(results?.tests.map(({ name }) => name));
  return testsOf(column).some(({ name }) => names.has(name));
}

function titleAmong(columns: readonly Column[], column: Column): string {
  const sameLabel = columns.filter(({ label }) => label === column.label);
  if (sameLabel.length === 1) return column.label;
  const sources = new Set(sameLabel.map(({ source }) => source).filter(Boolean));
  const mark = sources.size === sameLabel.length ? column.source : sameLabel.indexOf(column) + 1;
  return `${column.label} · ${mark}`;
}

function missingShards(records: readonly Results[]): string[] {
  const present = new Set(
    records.flatMap(({ entry, shard }) => entry?.shard ?? (shard ? describeShard(shard) : [])),
  );
  const counts = new Set([...present].map((shard) => Number(shard.split('/')[1])));
  return [...counts]
    .flatMap((count) => Array.from({ length: count }, (_, index) => `${index + 1}/${count}`))
    .filter((shard) => !present.has(shard))
    .map((shard) => `Shard ${shard} left no results.`);
}
