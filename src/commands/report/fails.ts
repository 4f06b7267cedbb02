import type { Host } from '../../model/host.js';
import { bareResult, RESULTS_VERSION, type Results, type TestResult } from '../../model/results.js';
import { FAILS_FILE, selectFails } from '../../report/fails.js';
import type { Change } from '../../report/issues/sync.js';
import { mergedOf } from '../../report/merge.js';
import { lastRunIn } from '../../report/read.js';
import { WORKFLOWS_FOLDER } from '../../suite/files.js';
import { AbortedError, UsageError } from '../../util/errors.js';
import { requireRepository } from '../backend.js';
import { currentRepositories } from '../current-repository.js';
import { compareWithDefaultBranch } from '../default-branch.js';
import type { Options } from '../options/options.js';
import { reportIssues } from './issues.js';

const FOLDER_HINT = ' To merge results instead, name folders that exist.';

/** Files issues for tests in `fails.txt`, with the details of the last run where it has them. */
export async function reportFailsCommand(
  filters: readonly string[],
  options: Options,
  host: Host,
): Promise<Change[]> {
  const fails = selectFails(options.failsFile, filters, FOLDER_HINT);
  const last = lastRunIn(options.out);
  const [current] = await currentRepositories(options.workingDirectory, host);
  const repository = requireRepository(options.repository ?? last?.repository ?? current);
  const runsUrl = `${host.github.serverUrl}/${repository}/actions/runs`;
  const tests = [...fails].map(
    ([name, runs]) =>
      last?.tests.find((test) => test.name === name && test.status === 'failed') ??
      listed(name, runs.at(-1), runsUrl),
  );
  // fails.txt does not say what was checked out. The last run does, or else the checkout itself.
  const run = last ?? {
    ...unknownRun(host),
    ...(await compareWithDefaultBranch({ files: [], repository: current }, options, host)),
  };
  const results = { ...run, repository, tests };
  // These are only some of the tests, so the status issue is not updated.
  const { changes, problems, declined } = await reportIssues(mergedOf(results), options, host, {
    withStatus: false,
  });
  if (declined !== undefined) {
    throw new UsageError(
      `No issues were filed, because ${declined}. Run the tests on the default branch first.`,
    );
  }
  if (problems.length > 0) throw new AbortedError('Not every failure was filed as an issue.');
  return changes;
}

function listed(name: string, run: string | undefined, runsUrl: string): TestResult {
  return {
    ...bareResult({ name, file: `${WORKFLOWS_FOLDER}/${name}.md`, status: 'failed' }),
    message: `${FAILS_FILE} lists this test, and does not say why it failed.`,
    runs: run === undefined ? [] : [{ id: Number(run), workflow: name, url: `${runsUrl}/${run}` }],
  };
}

function unknownRun({ clock }: Host): Omit<Results, 'tests'> {
  const now = new Date(clock.now()).toISOString();
  return {
    version: RESULTS_VERSION,
    offline: false,
    dryRun: false,
    useSamples: true,
    faults: [],
    startedAt: now,
    finishedAt: now,
    requests: { total: 0, charged: 0, writes: 0 },
    leftovers: [],
    assumptions: [],
  };
}
