import { setMaxListeners } from 'node:events';
import { obtainCompiler } from '../compiler/index.js';
import type { Compiler } from '../compiler/types.js';
import { createGitHub } from '../github/client.js';
import { sameName } from '../github/repository-name.js';
import type { Options } from '../options/options.js';
import type { Circumstances } from '../plan/circumstances.js';
import { checkpoints } from '../report/checkpoints.js';
import { RESULTS_VERSION, type Results } from '../report/results.js';
import { Connection } from '../runner/connection.js';
import { forecast } from '../runner/forecast.js';
import { Ledger } from '../runner/ledger.js';
import { outsiderOf } from '../runner/outsider.js';
import { runPipeline } from '../runner/pipeline.js';
import { readLocks } from '../runner/triage.js';
import { readTolerantly } from '../suite/files.js';
import { compilerVersionOf, lockFileOf } from '../suite/lock.js';
import { readSuite, type Suite } from '../suite/suite.js';
import { originalsOf, testOf, workflowsOf } from '../suite/tests.js';
import { unique } from '../suite/values.js';
import { messageOf, UsageError } from '../support/errors.js';
import { currentRepositories } from './current-repository.js';
import type { Host } from './host.js';
import { reportRun } from './report-run.js';
import { withScratch } from './scratch.js';
import { select } from './selection.js';
import { watchTraffic, type Traffic } from './traffic.js';
import { liveVenue, requireRepository, type Venue } from './venue.js';

/** For a dry run or a rehearsal of a suite that is in no repository. */
const PLACEHOLDER_SANDBOX = 'example/sandbox';

interface Assignment {
  options: Options;
  suite: Suite;
  names: string[];
  circumstances: Omit<Circumstances, 'session'>;
  /** The repositories that the suite lives in. */
  current: string[];
  traffic: Traffic;
}

/** Throws only for a mistake in what was asked. Any other early end is in the results. */
export async function runCommand(options: Options, host: Host): Promise<Results> {
  const { offline, dryRun, useSamples, compile } = options;
  const traffic = watchTraffic(options, host);
  const suite = readSuite(options.workingDirectory);
  const { names, nothingToTest } = await select(suite, options, host);
  const current = await currentRepositories(suite.directory, host);
  const named =
    options.repository ?? (offline ? suite.config.sandboxes?.[0] : undefined) ?? current[0];
  const repository = offline || dryRun ? (named ?? PLACEHOLDER_SANDBOX) : requireRepository(named);
  const circumstances = {
    repository,
    useSamples,
    compile,
    selfHosted: !offline && current.some((name) => sameName(name, repository)),
    dispatchOnly: options.workflowDispatchOnly,
    onBranch: options.branch !== undefined,
  };
  const assignment = { options, suite, names, circumstances, current, traffic };

  const results =
    dryRun || nothingToTest
      ? { ...planOnly(assignment, host), nothingToTest }
      : await withScratch(host, (lent) => runAt(assignment, lent));
  return reportRun(results, options, host);
}

function planOnly(assignment: Assignment, host: Host): Results {
  const { options, suite, names } = assignment;
  const ledger = openLedger(assignment, host);
  const locks = options.compile
    ? undefined
    : readLocks(suite.directory, workflowsOf(suite, names)).locks;
  const circumstances = { ...assignment.circumstances, session: 'dry run', locks };
  for (const name of names)
    ledger.record(name, ...forecast(suite, name, circumstances, names.length));
  return ledger.results();
}

async function runAt(assignment: Assignment, outerHost: Host): Promise<Results> {
  const { options, suite } = assignment;
  const { repository } = assignment.circumstances;
  const stop = new AbortController();
  const signal = AbortSignal.any([outerHost.signal, stop.signal]);
  // Every test in flight waits on it.
  setMaxListeners(0, signal);
  // The offline GitHub is large, so it is loaded only when it is wanted.
  const openVenue = options.offline ? (await import('./rehearsal.js')).startRehearsal : liveVenue;
  const venue = await openVenue(options, { ...outerHost, signal }, repository);
  const { host, token, journalFolder, colleagueToken, describeRun } = venue;
  const ledger = openLedger(assignment, host);
  try {
    const connection = new Connection({
      host,
      repository,
      token,
      journalFolder,
      observe: assignment.traffic.observe,
      listed: suite.config.sandboxes,
    });
    ledger.heading.runId = connection.session;
    await runPipeline({
      options,
      host,
      suite,
      connection,
      ledger,
      colleagueToken,
      meetOutsider: outsiderOf(connection, venue.outsiderToken),
      describeRun,
      // A rehearsal's sandbox is always a separate one, whatever it is called.
      current: options.offline ? [] : assignment.current,
      circumstances: { ...assignment.circumstances, session: connection.session },
      abort: (error) => stop.abort(error),
      obtainCompiler: () => compilerFor(assignment, venue),
    });
    return ledger.results(signal.aborted ? messageOf(signal.reason) : undefined);
  } catch (error) {
    if (error instanceof UsageError && !signal.aborted) throw error;
    return ledger.results(messageOf(signal.aborted ? signal.reason : error));
  } finally {
    await venue.close?.();
  }
}

function openLedger(
  { options, suite, names, circumstances, traffic }: Assignment,
  { clock, progress }: Host,
): Ledger {
  const { offline, dryRun, useSamples, runtime, faults, token, githubToken, out } = options;
  const checkpoint = checkpoints(out);
  return new Ledger(
    {
      version: RESULTS_VERSION,
      entry: options.entry,
      ghAwRef: options.ghAwRef,
      shard: options.shard,
      offline,
      dryRun,
      useSamples,
      repository: circumstances.repository,
      runtime,
      faults,
      requests: traffic.requests,
      leftovers: [],
      get assumptions() {
        return traffic.assumptions();
      },
    },
    {
      names,
      fileOf: (name) => testOf(suite, name).file,
      clock,
      progress,
      secrets: [token, githubToken, options.outsiderToken].flatMap((secret) => secret ?? []),
      save(results) {
        try {
          checkpoint(results);
        } catch (error) {
          progress.detail(messageOf(error));
        }
      },
    },
  );
}

async function compilerFor(
  { options, suite, names }: Assignment,
  { compilerSource }: Venue,
): Promise<Compiler | undefined> {
  if (!options.compile) return undefined;
  const { host, token } = compilerSource;
  const bin = options.ghAwBin;
  const ref =
    compilerSource.ref ?? (bin ? undefined : committedVersion(suite, originalsOf(suite, names)));
  host.progress.phase(`Getting gh-aw ${bin ?? ref ?? ''}`);
  const github = createGitHub({ ...host.github, token, clock: host.clock, signal: host.signal });
  return obtainCompiler({ ref, bin }, { ...host, github });
}

/** The newest release that compiled a committed lock: the selected tests' if they have any. */
function committedVersion(suite: Suite, names: string[]): string {
  const newest = (workflows: string[]): string | undefined =>
    unique(
      workflows.map(
        (name) => compilerVersionOf(readTolerantly(suite.directory, lockFileOf(name)) ?? '') ?? '',
      ),
    )
      .filter((version) => /^v\d+\.\d+\.\d+$/.test(version))
      .sort((one, other) => other.localeCompare(one, 'en', { numeric: true }))[0];
  return newest(names) ?? newest([...suite.workflows.keys()]) ?? 'latest';
}
