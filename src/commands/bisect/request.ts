import type { RunInfo } from '../../model/history.js';
import type { Host } from '../../model/host.js';
import type { Results, TestResult } from '../../model/results.js';
import { shaOf } from '../../report/bisection.js';
import { versionOf } from '../../report/blame.js';
import { lastPasses } from '../../report/history/trends.js';
import { lastRunIn } from '../../report/read.js';
import { selectTests } from '../../suite/select.js';
import type { Suite } from '../../suite/suite.js';
import { UsageError } from '../../util/errors.js';
import { openHistory } from '../history/index.js';
import type { Options } from '../options/options.js';
import { baseFilters } from '../selection.js';

/** Both ends, and the settings of every probe. */
export type Request = Options & { good: string; bad: string };

/** Fills in what was not given. Returns a sentence if it is right that there is nothing to do. */
export async function requestOf(
  options: Options,
  suite: Suite,
  host: Host,
): Promise<Request | string> {
  const { runtime, filters } = options;
  const results = options.bad === undefined && !runtime ? lastRunIn(options.out) : undefined;
  if (results) return requestAfter(results, options, suite);
  const bad = options.bad ?? (runtime ? 'HEAD' : 'main');
  if (options.good !== undefined) return { ...options, bad, good: options.good };

  const passes = lastPasses(
    (await openHistory(options, host)).earlier,
    ({ offline, live, faults }) =>
      offline === options.offline && live !== options.useSamples && faults.length === 0,
  );
  const tests = selectTests(suite, baseFilters(filters));
  const good = earliest(
    tests.map((name) => passes.get(name)),
    runtime,
  );
  if (good !== undefined) return { ...options, bad, good };
  throw new UsageError(
    'No earlier pass of these tests is known. Name a version of gh-aw on which they pass: --good REF',
  );
}

/** The failures of a run, as it ran them. Without `good`, only those that passed the time before. */
function requestAfter(results: Results, options: Options, suite: Suite): Request | string {
  const selected =
    options.filters.length > 0 ? selectTests(suite, baseFilters(options.filters)) : undefined;
  const isWanted = ({ name, guardrail, history, trend }: TestResult): boolean =>
    (selected?.includes(guardrail?.test ?? name) ?? true) &&
    (options.good !== undefined || (history === 'new' && trend?.lastPass !== undefined));
  const failed = results.tests
    .filter(({ status, cause }) => status === 'failed' && cause !== 'infrastructure')
    .filter(isWanted);
  const good = options.good ?? earliest(failed.map(({ trend }) => trend?.lastPass));
  if (failed.length === 0 || good === undefined) {
    return `The last run has no ${options.good ? 'failure' : 'new failure of a test that once passed'}.`;
  }
  const sha = shaOf(results);
  if (sha === undefined) return 'The last run tested no known commit of gh-aw.';
  if (failed.every(({ trend }) => trend?.lastPass?.sha === sha) && !options.good) {
    return 'gh-aw has not changed since these tests last passed.';
  }
  return {
    ...options,
    good,
    bad: versionOf({ entry: results.entry, records: [results] }) ?? sha,
    filters: failed.map(({ name }) => name),
    repository: options.repository ?? results.repository,
    useSamples: results.useSamples,
    workflowDispatchOnly: results.triggersLimitedBy === 'workflow-dispatch-only',
  };
}

function earliest(passes: (RunInfo | undefined)[], runtime?: string): string | undefined {
  const [first] = passes
    .filter((pass) => pass !== undefined)
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return runtime ? first?.runtimeCommit : (first?.ghAw ?? first?.sha);
}
