import picomatch from 'picomatch';
import { cached } from '../util/cached.js';
import { UsageError } from '../util/errors.js';
import { didYouMean } from '../util/nearest.js';
import { unique } from '../util/values.js';
import { WORKFLOWS_FOLDER } from './files.js';
import { baseOf } from './guardrails.js';
import { COPY_PREFIX } from './scenario/copy.js';
import type { Suite } from './suite.js';

const matcherOf = cached((glob) => picomatch(glob.normalize(), { dot: true }));

/** Requiring an engine keeps production agents such as `test-improver` from counting as tests. */
const TEST_NAME = /^test-(copilot|claude|codex|gemini)-./;

export interface Shard {
  /** Starts at 1. */
  index: number;
  count: number;
}

export function isNamedAsTest(name: string): boolean {
  return TEST_NAME.test(name);
}

/** True for a test workflow, and for a workflow that we generated for a test. */
export function isOnlyForTests(name: string): boolean {
  return isNamedAsTest(name) || name.startsWith(COPY_PREFIX);
}

/** Returns the tests to run. A test without `on:` is included, so that the mistake is reported. */
export function selectTests(suite: Suite, filters: readonly string[]): string[] {
  const { originals, guardrails } = suite;
  const scenarios = new Map([...suite.scenarios].filter(([name]) => !guardrails.has(name)));
  const workflows = [...suite.workflows.values()].filter(({ name }) => !originals.has(name));
  const helpers = new Set(
    workflows.flatMap(({ name, workers }) => workers.filter((worker) => worker !== name)),
  );
  const candidates = unique([
    ...workflows.map(({ name }) => name),
    ...suite.fragments.filter(isNamedAsTest),
    ...scenarios.keys(),
  ]).sort();
  // With `engines:`, a scenario's name stands for all its tests, and not for its workflow.
  const stemOf = (name: string): string => scenarios.get(name)?.stem ?? name;
  const stems = new Set([...scenarios.keys()].map(stemOf));
  const tests = candidates.filter(
    (name) => scenarios.has(name) || !(helpers.has(name) || stems.has(name)),
  );
  const matches = (name: string, pattern: string): boolean =>
    [name, stemOf(name)].some((one) => matchesGlob(one, pattern));
  const { included, excluded } = splitFilters(filters);

  const matchesOf = (pattern: string): string[] => {
    if (candidates.includes(pattern) && !stems.has(pattern)) return [pattern];
    const matching = tests.filter((name) => matches(name, pattern));
    if (matching.length > 0) return matching;
    throw new UsageError(
      `The filter "${pattern}" matches no workflow in ${WORKFLOWS_FOLDER}, and no scenario.${didYouMean(pattern, candidates)} A dry run with the filter "*" lists them.`,
    );
  };
  const usual = tests.filter((name) => scenarios.has(name) || isNamedAsTest(name));
  const wanted = new Set(included.length > 0 ? included.map(asPattern).flatMap(matchesOf) : usual);
  const selected = candidates.filter(
    (name) => wanted.has(name) && !excluded.some((glob) => matches(name, asPattern(glob))),
  );
  if (selected.length > 0) return selected;
  throw new UsageError(
    wanted.size > 0
      ? `The filters "${filters.join(' ')}" exclude every test.`
      : `${WORKFLOWS_FOLDER} has no test-<engine>-<feature>.md, and there is no scenario. Write one with "gh-aw-e2e new WORKFLOW", or name workflows in a filter.`,
  );
}

/** A name may hold a glob's special characters, and macOS may store an accent apart from its letter. */
export function matchesGlob(name: string, glob: string): boolean {
  return glob !== '' && (name === glob || matcherOf(glob)(name.normalize()));
}

/** Strips the folder and extension that shell completion adds to a filter. */
export function asPattern(filter: string): string {
  if (baseOf(filter) !== undefined) return filter;
  return filter
    .replace(/^(.*[/\\])?(workflows|e2e)[/\\]|^\.[/\\]/, '')
    .replace(/\.(md|(lock\.)?ya?ml)$/, '');
}

export function hasTests({ workflows, scenarios }: Suite): boolean {
  return scenarios.size > 0 || [...workflows.keys()].some(isNamedAsTest);
}

/** Assigns tests round-robin, because neighbours in name order take about as long. */
export function shardOf<T>(tests: readonly T[], { index, count }: Shard): T[] {
  return tests.filter((_test, position) => position % count === index - 1);
}

/** Such as `1/3`. */
export function describeShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}

/** A leading `!` excludes. */
export function splitFilters(filters: readonly string[]): {
  included: string[];
  excluded: string[];
} {
  return {
    included: filters.filter((filter) => !filter.startsWith('!')),
    excluded: filters.filter((filter) => filter.startsWith('!')).map((filter) => filter.slice(1)),
  };
}
