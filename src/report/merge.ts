import type { Entry } from '../model/matrix.js';
import type { CompilerInfo, Results } from '../model/results.js';
import { describeShard } from '../suite/select.js';
import type { Column, MergedResults } from './merged-results.js';

export const COMMITTED_LOCKS = 'committed locks';

/** For a run that names no gh-aw ref. */
const LABELS: Partial<Record<CompilerInfo['kind'], string>> = {
  binary: 'local',
  'committed-locks': COMMITTED_LOCKS,
};

export interface Found {
  /** The name of its folder, which tells two runs of one ref apart. */
  source: string;
  results: Results;
}

interface Draft extends Column {
  source: string;
}

export function mergedOf(results: Results): MergedResults {
  const { source, ...column } = draftOf({ source: '', results });
  return [{ ...column, records: [results] }];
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
  const drafts: Draft[] = [];
  const place = (fresh: Draft, results?: Results): Draft => {
    const fitting = drafts.find((draft) => isSame(draft, fresh) && !overlaps(draft, results));
    if (!fitting) drafts.push(fresh);
    return fitting ?? fresh;
  };
  for (const entry of expected) {
    const limit = found.find(({ results }) => results.entry?.label === entry.label)?.results
      .triggersLimitedBy;
    const draft = place({
      ...heading(entry.label, entry.mode === 'live', limit),
      entry,
      source: '',
    });
    const isHere = ({ results }: Found): boolean =>
      results.entry?.name === entry.name && results.entry.sha === entry.sha;
    if (!found.some(isHere)) {
      draft.missing.push(`${entry.name} left no results. See its job's log.`);
    }
  }
  const hasRun = found.some(({ results }) => !results.dryRun);
  for (const each of found) {
    const draft = place(draftOf(each), each.results);
    draft.records.push(each.results);
    draft.source ||= each.source;
    if (hasRun && each.results.dryRun) draft.missing.push(`${each.source} was only a dry run.`);
  }
  for (const source of lost) {
    const missing = [`${source} left no results. See the log in that folder.`];
    drafts.push({ ...heading(source, false), missing, source });
  }
  return drafts.map((draft) => {
    const { source, missing, ...column } = draft;
    return {
      ...column,
      title: titleAmong(drafts, draft),
      missing: missing.length > 0 ? missing : missingShards(column.records),
    };
  });
}

function draftOf({ source, results }: Found): Draft {
  return { ...columnOf(results), entry: results.entry, source };
}

export function columnOf({
  entry,
  ghAwRef,
  compiler,
  useSamples,
  triggersLimitedBy,
}: Results): Column {
  // The label omits the locks' version, so that an issue still matches after an upgrade.
  const ref = entry?.label ?? ghAwRef ?? LABELS[compiler?.kind ?? 'release'] ?? 'default';
  return heading(ref, !useSamples, triggersLimitedBy);
}

function heading(ref: string, live: boolean, limit?: string): Column {
  const label = `${ref}${live ? ' (live)' : ''}${limit ? ` with --${limit}` : ''}`;
  return { label, title: label, live, records: [], missing: [] };
}

function isSame(one: Draft, other: Draft): boolean {
  return one.label === other.label && one.entry?.sha === other.entry?.sha;
}

/** Shards never share a test. Runs that do get separate columns, so that both verdicts show. */
function overlaps({ records }: Draft, results: Results | undefined): boolean {
  const names = new Set(results?.tests.map(({ name }) => name));
  return records.some(({ tests }) => tests.some(({ name }) => names.has(name)));
}

function titleAmong(drafts: readonly Draft[], draft: Draft): string {
  const sameLabel = drafts.filter(({ label }) => label === draft.label);
  if (sameLabel.length === 1) return draft.label;
  const sources = new Set(sameLabel.map(({ source }) => source).filter(Boolean));
  const mark = sources.size === sameLabel.length ? draft.source : sameLabel.indexOf(draft) + 1;
  return `${draft.label} · ${mark}`;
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
