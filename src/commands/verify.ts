import { createGitHub } from '../github/create-client.js';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { secretsOf } from '../model/settings.js';
import { connectTrackers } from '../outputs/trackers/index.js';
import { readKept } from '../runner/keep/record.js';
import { verifyKept, type Kept } from '../runner/keep/verify.js';
import { ResultsRecorder } from '../runner/recorder.js';
import { baseOf } from '../suite/guardrails.js';
import { readSuite } from '../suite/read-suite.js';
import { selectTests, splitFilters } from '../suite/select.js';
import type { Suite } from '../suite/suite.js';
import { messageOf, UsageError } from '../util/errors.js';
import { requireToken, trackerAccessOf } from './backend.js';
import type { Options } from './options/options.js';
import { watchTraffic } from './traffic.js';

/** Reads kept outputs back once more, against what the checkout expects now. It writes nothing. */
export async function verifyCommand(options: Options, host: Host): Promise<Results> {
  const { clock, signal } = host;
  const suite = readSuite(options.workingDirectory);
  const kept = selectKept(suite, options, host);
  const [token, secrets] = [requireToken(options), secretsOf(options)];
  const { observe, requests } = watchTraffic(options, host);
  const github = createGitHub({ ...host.github, token, clock, signal, observe });
  const newest = kept.at(-1)?.run;
  const recorder = new ResultsRecorder(
    {
      offline: false,
      dryRun: false,
      requests,
      faults: [],
      runId: newest?.runId,
      repository: newest?.sandbox,
      useSamples: newest?.useSamples ?? true,
    },
    { suite, tests: kept.map(({ test }) => test.name).sort(), host, secrets },
  );
  try {
    for (const one of kept) {
      const verdict = await verifyKept(one, suite, {
        github,
        trackers: connectTrackers(trackerAccessOf(options), clock),
        clock,
        signal,
        lenientModel: options.lenientModel,
        undoLater: () => undefined,
      });
      recorder.record(one.test.name, { ...one.test.planned, ...verdict, runs: one.test.runs });
    }
    return recorder.results();
  } catch (error) {
    return recorder.results(messageOf(signal.aborted ? signal.reason : error));
  }
}

/** The newest that was kept of each test. */
function selectKept(suite: Suite, { out, filters }: Options, host: Host): Kept[] {
  const all = readKept(out, host.github.apiUrl).flatMap((run) =>
    run.tests.map((test): [string, Kept] => [test.name, { run, test }]),
  );
  const newest = new Map(all);
  const { included } = splitFilters(filters);
  const ofGuardrail = included.find((one) => baseOf(one) !== undefined);
  if (ofGuardrail) {
    throw new UsageError(
      `${ofGuardrail}: a guardrail test has no expectations to edit. Run it again.`,
    );
  }
  const wanted =
    filters.length > 0 && selectTests(suite, included.length > 0 ? filters : ['*', ...filters]);
  const kept = [...newest.values()].filter(({ test }) => !wanted || wanted.includes(test.name));
  const unmatched = included.find(
    (one) => !selectTests(suite, [one]).some((name) => newest.has(name)),
  );
  if (kept.length > 0 && unmatched === undefined) return kept;
  throw new UsageError(
    newest.size > 0
      ? `No kept test matches "${unmatched ?? filters.join(' ')}". ${out} has: ${[...newest.keys()].join(', ')}.`
      : `${out} holds no kept test. Run the tests with --keep first, or point --out at that run's folder.`,
  );
}
