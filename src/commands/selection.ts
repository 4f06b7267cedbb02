import type { Host } from '../model/host.js';
import type { Changes } from '../model/results.js';
import type { PlanOptions } from '../plan/options.js';
import { shortVersion } from '../report/text.js';
import { affectedTests, changedFiles } from '../suite/changes.js';
import { compareWithBase } from '../suite/compare.js';
import { groupsOf, withNeeds } from '../suite/scenario/steps/needs.js';
import { describeShard, hasTests, selectTests, shardOf } from '../suite/select.js';
import { hidesFrontmatter, type Suite } from '../suite/suite.js';
import { checkConfiguredTests, filesOfTest } from '../suite/tests.js';
import { GuardrailFilters } from './guardrail-selection.js';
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
  const filters = new GuardrailFilters(options.filters);
  const bases = await selectBases(suite, { ...options, filters: filters.ofBases }, host);
  const plain = filters.plainTests(suite, bases.names);
  const derived = filters.derive(suite, bases.names, options.guardrails ? plain : [], planOptions);
  const names = [...plain, ...derived].sort();
  if (!options.shard && !options.changedSince) filters.requireMatches(derived);
  if (names.length > 0 || bases.nothingToTest) return { ...bases, names };
  return { names, nothingToTest: 'None of these tests has such a guardrail.' };
}

async function selectBases(suite: Suite, options: Options, host: Host): Promise<Selection> {
  const { filters, changedSince } = options;
  // What a branch changes is worth telling before the first test is written.
  const isUntested = changedSince && filters.length === 0 && !hasTests(suite);
  const named = isUntested ? [] : selectTests(suite, filters);
  checkConfiguredTests(suite);
  warnOfByteOrderMarks(suite, named, host);
  if (!changedSince) return inShard(suite, named, options);
  const changed = await changedFiles(suite.directory, changedSince, host);
  const compared = await compareWithBase(suite, changed);
  // Whoever names tests asks for a verdict on those alone.
  const changes = filters.length > 0 ? { ...compared, problems: [] } : compared;
  const matching = affectedTests(suite, named, changed.files);
  if (matching.length > 0) return { ...inShard(suite, matching, options), changes };
  return {
    names: [],
    nothingToTest: `No test changed since ${shortVersion(changedSince)}.`,
    changes,
  };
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
