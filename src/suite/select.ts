import picomatch from 'picomatch';
import { UsageError } from '../support/errors.js';
import { WORKFLOWS_FOLDER } from './imports.js';
import type { Suite } from './suite.js';

/** The engine keeps production agents such as `test-improver` from being taken for tests. */
const TEST_NAME = /^test-(copilot|claude|codex|gemini)-./;

export function isNamedAsTest(name: string): boolean {
  return TEST_NAME.test(name);
}

/** The names of the tests to run. One may lack `on:`, so that a slip there is not passed over. */
export function selectTests(suite: Suite, filters: readonly string[]): string[] {
  const helpers = new Set(
    [...suite.workflows.values()].flatMap(({ name, workers }) => workers.filter((w) => w !== name)),
  );
  const candidates = [...suite.workflows.keys(), ...suite.fragments.filter(isNamedAsTest)].sort();
  const tests = candidates.filter((name) => !helpers.has(name));
  const excluded = filters.filter((filter) => filter.startsWith('!')).map((f) => f.slice(1));
  const included = filters.filter((filter) => !filter.startsWith('!')).map(asPattern);

  const matchesOf = (pattern: string): string[] => {
    if (candidates.includes(pattern)) return [pattern];
    const matches = tests.filter((name) => matchesGlob(name, pattern));
    if (matches.length > 0) return matches;
    throw new UsageError(
      `The filter "${pattern}" matches no workflow in ${WORKFLOWS_FOLDER}. A dry run with the filter "*" lists them.`,
    );
  };
  const wanted = included.length > 0 ? included.flatMap(matchesOf) : tests.filter(isNamedAsTest);
  const selected = candidates.filter(
    (name) => wanted.includes(name) && !excluded.some((glob) => matchesGlob(name, asPattern(glob))),
  );
  if (selected.length > 0) return selected;
  throw new UsageError(
    wanted.length > 0
      ? `The filters "${filters.join(' ')}" exclude every test.`
      : `${WORKFLOWS_FOLDER} has no test-<engine>-<feature>.md. Add one, or name other workflows in a filter.`,
  );
}

export function matchesGlob(name: string, glob: string): boolean {
  return glob !== '' && picomatch.isMatch(name, glob, { dot: true });
}

/** Shell completion gives file names. */
function asPattern(filter: string): string {
  return filter.replace(/^(.*\/)?\.github\/workflows\//, '').replace(/\.md$/, '');
}
