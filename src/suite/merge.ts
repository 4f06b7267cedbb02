import { typesWhere, toolKey } from '../outputs/index.js';
import { isMapping, mappingOf, pick, textsOf, unique, type Mapping } from '../util/values.js';

/** Of `on:`, an import may set only these. */
const SHARED_LISTS = ['skip-roles', 'skip-bots'];
const SHARED_VALUES = ['skip-if-match', 'skip-if-no-match', 'github-token', 'github-app'];
/** Under `safe-outputs:`, the entries of these are merged one by one. */
const GROUPS = ['jobs', 'scripts', 'actions', 'messages'];

/** A file whose `on:` holds only the shared keys is an import, not a workflow. */
export function hasTrigger({ on }: Mapping): boolean {
  if (!isMapping(on) || Object.keys(on).length === 0) return on !== undefined;
  return Object.keys(on).some((key) => ![...SHARED_LISTS, ...SHARED_VALUES].includes(key));
}

/**
 * Merges imports as gh-aw does, for the keys that affect a test. The nearer file wins. Conflicts,
 * such as one safe output in two imports, are left for the compiler to report.
 */
export function mergeFrontmatter(own: Mapping, imported: Mapping[]): Mapping {
  if (imported.length === 0) return own;
  const all = [own, ...imported];
  return {
    ...own,
    ...byEntry(all, ['env', 'features', 'jobs', 'tools']),
    ...first(all, ['engine', 'github-app']),
    on: isMapping(own.on) ? mergeTriggers(own.on, sections(all, 'on')) : own.on,
    'safe-outputs': mergeOutputs(sections(all, 'safe-outputs')),
  };
}

function mergeTriggers(own: Mapping, all: Mapping[]): Mapping {
  const lists = SHARED_LISTS.filter((key) => all.some((on) => key in on)).map(
    (key): [string, string[]] => [key, unique(all.flatMap((on) => textsOf(on[key])))],
  );
  return { ...own, ...first(all, SHARED_VALUES), ...Object.fromEntries(lists) };
}

/** The nearer file replaces a safe output whole, but all `protected-files` exclusions are kept. */
function mergeOutputs(all: Mapping[]): Mapping {
  const merged = { ...nearestWins(all), ...byEntry(all, GROUPS) };
  for (const type of typesWhere(({ fallback }) => fallback).map(toolKey)) {
    const exclude = sections(sections(all, type), 'protected-files').flatMap((files) =>
      textsOf(files.exclude),
    );
    if (exclude.length === 0 || merged[type] === false) continue;
    const settings = mappingOf(merged[type]);
    const files = settings['protected-files'];
    const own = typeof files === 'string' ? { policy: files } : mappingOf(files);
    merged[type] = { ...settings, 'protected-files': { ...own, exclude: unique(exclude) } };
  }
  return merged;
}

function sections(all: Mapping[], key: string): Mapping[] {
  return all.map((mapping) => mappingOf(mapping[key]));
}

/** Merges mappings. The nearer file decides both the value and the position of a key. */
function nearestWins(all: Mapping[]): Mapping {
  const entries = all.flatMap((mapping) => Object.entries(mapping));
  return Object.fromEntries([...entries, ...entries.toReversed()]);
}

function byEntry(all: Mapping[], keys: string[]): Mapping {
  return Object.fromEntries(
    keys
      .filter((key) => all.some((mapping) => isMapping(mapping[key])))
      .map((key) => [key, nearestWins(sections(all, key))]),
  );
}

function first(all: Mapping[], keys: string[]): Mapping {
  return nearestWins(all.map((mapping) => pick(mapping, keys)));
}
