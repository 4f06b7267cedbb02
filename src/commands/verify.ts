import { getItem } from '../github/any-item.js';
import { createGitHub, type GitHub } from '../github/client.js';
import { nameOf, type Item } from '../github/items.js';
import { runsSince } from '../github/runs.js';
import { CLOCK_SLACK } from '../github/time.js';
import type { Host } from '../host/host.js';
import { fingerprintOf, restore } from '../keep/reading.js';
import { readKept, type KeptRun, type KeptTest } from '../keep/record.js';
import type { Options } from '../options/options.js';
import { verdictOf, type Verdict } from '../outputs/verdict.js';
import type { Plan } from '../plan/plan.js';
import { RESULTS_VERSION, type Results } from '../report/results.js';
import { Ledger } from '../runner/ledger.js';
import { verify } from '../runner/verify.js';
import type { Fixtures } from '../sandbox/fixtures.js';
import { selectTests } from '../suite/select.js';
import { readSuite, type Suite } from '../suite/suite.js';
import { testOf } from '../suite/tests.js';
import { messageOf, UsageError } from '../support/errors.js';
import { VERSION } from '../support/version.js';
import { watchTraffic } from './traffic.js';
import { requireToken } from './venue.js';

interface Kept {
  run: KeptRun;
  test: KeptTest;
}

interface Review {
  options: Options;
  host: Host;
  suite: Suite;
  github: GitHub;
}

const RUN_AGAIN = 'Run it again with --keep.';

/** Reads kept outputs back once more, against what the checkout expects now. It writes nothing. */
export async function verifyCommand(options: Options, host: Host): Promise<Results> {
  const { clock, signal, progress } = host;
  const suite = readSuite(options.workingDirectory);
  const kept = selectKept(suite, options, host);
  const token = requireToken(options);
  const { observe, requests } = watchTraffic(options, host);
  const github = createGitHub({ ...host.github, token, clock, signal, observe });
  const newest = kept.at(-1)?.run;
  const ledger = new Ledger(
    {
      ...{ version: RESULTS_VERSION, offline: false, dryRun: false, requests },
      ...{ faults: [], leftovers: [], assumptions: [] },
      runId: newest?.runId,
      repository: newest?.sandbox,
      useSamples: newest?.useSamples ?? true,
    },
    {
      names: kept.map(({ test }) => test.name).sort(),
      fileOf: (name) => testOf(suite, name).file,
      clock,
      progress,
      secrets: [token],
      save: () => undefined,
    },
  );
  try {
    for (const one of kept) {
      const verdict = await judgeAgain(one, { options, host, suite, github });
      ledger.record(one.test.name, { ...verdict, runs: one.test.runs }, one.test.reading?.plan);
    }
    return ledger.results();
  } catch (error) {
    return ledger.results(messageOf(signal.aborted ? signal.reason : error));
  }
}

/** The newest that was kept of each test. */
function selectKept(suite: Suite, { out, filters }: Options, host: Host): Kept[] {
  const all = readKept(out, host.github.apiUrl).flatMap((run) =>
    run.tests.map((test): [string, Kept] => [test.name, { run, test }]),
  );
  const newest = new Map(all);
  const onlyExcludes = filters.every((filter) => filter.startsWith('!'));
  const wanted =
    filters.length > 0 ? selectTests(suite, onlyExcludes ? ['*', ...filters] : filters) : undefined;
  const kept = [...newest.values()].filter(({ test }) => wanted?.includes(test.name) ?? true);
  const idle = filters.find(
    (one) => !one.startsWith('!') && !selectTests(suite, [one]).some((name) => newest.has(name)),
  );
  if (kept.length > 0 && idle === undefined) return kept;
  throw new UsageError(
    newest.size > 0
      ? `No kept test matches "${idle ?? filters.join(' ')}". ${out} has: ${[...newest.keys()].join(', ')}.`
      : `${out} holds no kept test. Run the tests with --keep first, or point --out at that run's folder.`,
  );
}

async function judgeAgain({ run, test }: Kept, review: Review): Promise<Verdict> {
  const { options, host, suite, github } = review;
  const { name, status, cause, reading: stored } = test;
  const skip = (message: string): Verdict => ({ status: 'skipped', message, checks: [] });
  if (fingerprintOf(suite, name) !== test.fingerprint) {
    return skip(`More than its expectations has changed since its run. ${RUN_AGAIN}`);
  }
  if (!stored) {
    return status === 'failed'
      ? { status, cause, message: test.message, checks: [] }
      : skip('Only the outputs of a single trigger can be checked again.');
  }
  if (run.writtenBy !== VERSION) return skip(`gh-aw-e2e ${run.writtenBy} kept it. ${RUN_AGAIN}`);
  if (await hasRunSince(github, stored.plan, test.endedAt)) {
    return skip(`Its workflow has run again, and that could be taken for this run. ${RUN_AGAIN}`);
  }

  const { plan, performances, ...reading } = restore(stored, testOf(suite, name).expect);
  const session = { ...host, lenientModel: run.lenientModel || options.lenientModel };
  const setting = { ...reading, github, undoLater: () => undefined };
  const verdict = verdictOf(await verify(session, plan, performances, setting, 0));
  if (verdict.status !== 'passed') return verdict;
  // Such a change could be anybody's, and would be taken for the run's.
  const changed = await changedSince(github, reading.fixtures, test.endedAt);
  return changed ? skip(`Its ${nameOf(changed)} has changed since its run. ${RUN_AGAIN}`) : verdict;
}

async function changedSince(
  github: GitHub,
  { items }: Fixtures,
  time: number,
): Promise<Item | undefined> {
  const now = await Promise.all(items.map(({ item }) => getItem(github, item)));
  return now.find((item) => item && item.updatedAt > time + CLOCK_SLACK);
}

async function hasRunSince(github: GitHub, plan: Plan, time: number): Promise<boolean> {
  const lists = await Promise.all(
    plan.scripts.map(({ file }) => runsSince(github, plan.repository, file, time)),
  );
  return lists
    .flat()
    .some(({ createdAt, conclusion }) => createdAt > time && conclusion !== 'skipped');
}
