import type { Host } from '../model/host.js';
import type { Changes } from '../model/results.js';
import { deriveGuardrails } from '../plan/guardrails/derive.js';
import type { PlanOptions } from '../plan/options.js';
import { shortVersion } from '../report/text.js';
import { affectedTests, changedFiles } from '../suite/changes.js';
import { compareWithBase } from '../suite/compare.js';
import { baseOf } from '../suite/guardrails.js';
import { groupsOf, withNeeds } from '../suite/scenario/steps/needs.js';
import {
  describeShard,
  hasTests,
  matchesGlob,
  selectTests,
  shardOf,
  splitFilters,
} from '../suite/select.js';
import { hidesFrontmatter, type Suite } from '../suite/suite.js';
import { checkConfiguredCanary, checkConfiguredTests, filesOfTest } from '../suite/tests.js';
import { UsageError } from '../util/errors.js';
import { didYouMean } from '../util/nearest.js';
import type { Options } from './options/options.js';

export interface Selection {
  names: string[];
  /** Why there are none, where that is no mistake. */
  nothingToTest?: string;
  changes?: Changes;
}

/** Guardrail tests are added to the suite. They go to the shard of the test that they are derived from. */
export async function select(
  suite: Suite,
  options: Options,
  planOptions: PlanOptions,
  host: Host,
): Promise<Selection> {
  const { filters, guardrails, shard, changedSince } = options;
  const bases = await selectBases(suite, { ...options, filters: baseFilters(filters) }, host);
  const { included, excluded } = splitFilters(filters.filter(namesGuardrail));
  const plain =
    included.length > 0 ? wantedForThemselves(suite, bases.names, filters) : bases.names;
  const whole = guardrails ? plain : [];
  const isWanted = (name: string): boolean =>
    (whole.includes(baseOf(name) ?? '') || included.some((one) => matchesGlob(name, one))) &&
    !excluded.some((one) => matchesGlob(name, one));
  const derived = (included.length > 0 ? bases.names : whole).flatMap((name) =>
    deriveGuardrails(suite, name, planOptions, isWanted),
  );
  // A mistyped filter must not pass for a limit that held.
  const unmatched = included.find((one) => !derived.some((name) => matchesGlob(name, one)));
  if (unmatched !== undefined && !shard && !changedSince) {
    throw new UsageError(
      `The filter "${unmatched}" matches no guardrail test.${didYouMean(unmatched, derived)} A dry run with --guardrails lists them.`,
    );
  }
  const names = [...plain, ...derived].sort();
  if (names.length > 0 || bases.nothingToTest) return { ...bases, names };
  return { ...bases, names, nothingToTest: 'None of these tests has such a guardrail.' };
}

/** A filter that names guardrail tests becomes one for the tests that they are derived from. */
export function baseFilters(filters: readonly string[]): string[] {
  const bases = splitFilters(filters).included.flatMap((one) => baseOf(one) ?? []);
  return [...filters.filter((one) => !namesGuardrail(one)), ...bases];
}

function namesGuardrail(filter: string): boolean {
  return baseOf(filter) !== undefined;
}

function wantedForThemselves(suite: Suite, bases: string[], filters: string[]): string[] {
  const plain = filters.filter((one) => !namesGuardrail(one));
  if (splitFilters(plain).included.length === 0) return [];
  const named = withNeeds(suite, selectTests(suite, plain));
  return bases.filter((name) => named.includes(name));
}

async function selectBases(suite: Suite, options: Options, host: Host): Promise<Selection> {
  const { filters, changedSince } = options;
  // What a branch changes is worth telling before the first test is written.
  const isUntested = changedSince && filters.length === 0 && !hasTests(suite);
  const named = isUntested ? [] : selectTests(suite, filters);
  checkConfiguredTests(suite);
  for (const name of named) checkConfiguredCanary(suite, name);
  warnOfByteOrderMarks(suite, named, host);
  if (!changedSince) return inShard(suite, named, options);
  const changed = await changedFiles(suite.directory, changedSince, host);
  const compared = await compareWithBase(suite, changed);
  // Whoever names tests asks for a verdict on those alone.
  const changes = filters.length > 0 ? { ...compared, problems: [] } : compared;
  const matching = affectedTests(suite, named, changed.files);
  if (matching.length > 0) return { ...inShard(suite, matching, options), changes };
  const nothingToTest = `No test changed since ${shortVersion(changedSince)}.`;
  return { names: [], nothingToTest, changes };
}

function inShard(suite: Suite, matching: string[], { shard }: Options): Selection {
  const all = withNeeds(suite, matching);
  if (!shard) return { names: all };
  const names = shardOf(groupsOf(suite, all), shard).flat().sort();
  if (names.length > 0) return { names };
  return { names, nothingToTest: `No test falls to shard ${describeShard(shard)}.` };
}

function warnOfByteOrderMarks(suite: Suite, tests: string[], { progress }: Host): void {
  if (suite.marked.size === 0) return;
  const files = new Set(tests.flatMap((name) => filesOfTest(suite, name)));
  for (const file of [...files].filter((one) => hidesFrontmatter(suite, one))) {
    progress.warn(
      `${file} starts with a byte order mark, behind which gh-aw sees no frontmatter. It is tested without the mark. Save it as UTF-8 without one.`,
    );
  }
}
