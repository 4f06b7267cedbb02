import { setMaxListeners } from 'node:events';
import { sameName } from '../github/repository-name.js';
import type { History } from '../model/history.js';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { secretsOf } from '../model/settings.js';
import { forecast } from '../plan/forecast.js';
import { PLACEHOLDER_SANDBOX, type PlanOptions } from '../plan/options.js';
import { checkpoints } from '../report/files.js';
import { expectedDurations } from '../report/history/trends.js';
import { createRunContext } from '../runner/context.js';
import { runPhases } from '../runner/phases.js';
import { ResultsRecorder } from '../runner/recorder.js';
import type { Remotes } from '../sandbox/preflight/relation.js';
import { readProject, describeOutgoing } from '../sandbox/publish/outgoing.js';
import { connectSandbox } from '../sandbox/sandbox.js';
import { readLocks } from '../suite/lock.js';
import { readSuite } from '../suite/read-suite.js';
import type { Suite } from '../suite/suite.js';
import { workflowsOf } from '../suite/tests.js';
import { messageOf, UsageError } from '../util/errors.js';
import { liveBackend, requireRepository } from './backend.js';
import { chooseCompiler } from './choose-compiler.js';
import { readRemotes, homesOf } from './current-repository.js';
import { testedFiles, compareWithDefaultBranch } from './default-branch.js';
import { openHistory } from './history/index.js';
import { adviceFor } from './new/index.js';
import type { Options } from './options/options.js';
import { withholdCommands } from './pull-request/withhold.js';
import { reportRun } from './report/run.js';
import { select } from './selection.js';
import { withTempDirectory } from './temp-directory.js';
import { watchTraffic, type Traffic } from './traffic.js';

/** Trying `new` on a workflow plans it many times over, and nobody reads more advice than this. */
const MOST_ADVICE = 100;

/** The selected tests, and what is known of them before any sandbox is contacted. */
interface Request extends Services {
  options: Options;
  suite: Suite;
  tests: string[];
  remotes: Remotes;
  planOptions: PlanOptions;
  openRecorder: (host: Host) => ResultsRecorder;
}

interface Services {
  traffic: Traffic;
  earlier: History;
  /** Gets the unfinished results whenever a test has ended. */
  save?: (results: () => Results) => void;
}

/** Throws only for a mistake in what was asked. Any other early end is in the results. */
export async function runCommand(options: Options, host: Host): Promise<Results> {
  const traffic = watchTraffic(options, host);
  const history = await openHistory(options, host);
  const save = checkpoints(options.out);
  const results = await runWithoutReports(options, host, {
    traffic,
    earlier: history.earlier,
    save,
  });
  return reportRun(results, options, host, { traffic, history });
}

/** A run without its reports: it changes no issue, history or `fails.txt`. */
export async function runWithoutReports(
  options: Options,
  host: Host,
  services: Services,
): Promise<Results> {
  const { traffic, save } = services;
  const { offline, dryRun, entry, ghAwRef, shard, useSamples, runtime, faults } = options;
  const suite = readSuite(options.workingDirectory);
  await withholdCommands(suite, options, host);
  const remotes = await readRemotes(suite.directory, host);
  const homes = homesOf(remotes);
  const planOptions = planOptionsOf(options, suite, homes);
  const { names: tests, nothingToTest, changes } = await select(suite, options, planOptions, host);
  const checkout = { files: testedFiles(suite, tests, options), repository: homes[0] };
  const heading = {
    entry,
    ghAwRef,
    shard,
    offline,
    dryRun,
    useSamples,
    triggersLimitedBy: triggerLimitOf(options),
    ...(!offline &&
      !dryRun &&
      (await compareWithDefaultBranch(checkout, options, host, traffic.count))),
    repository: planOptions.repository,
    // Set early, so that a shard which stops before it compiles is merged with the others.
    compiler: dryRun ? undefined : givenCompilerOf(options),
    runtime,
    faults,
    changes,
    withheld: suite.withheld,
    requests: traffic.requests,
  };
  const { assumptions } = traffic;
  const secrets = secretsOf(options);
  const openRecorder = (host: Host): ResultsRecorder =>
    new ResultsRecorder(heading, { suite, tests, host, secrets, assumptions, save });
  const request = { ...services, options, suite, tests, remotes, planOptions, openRecorder };
  return nothingToTest
    ? { ...openRecorder(host).results(), nothingToTest }
    : withTempDirectory(host, (inner) => (dryRun ? planOnly : runSuite)(request, inner));
}

async function runSuite(request: Request, outerHost: Host): Promise<Results> {
  const { options, suite, tests, planOptions, traffic } = request;
  const { offline, useSamples } = options;
  const { repository } = planOptions;
  const stop = new AbortController();
  const signal = AbortSignal.any([outerHost.signal, stop.signal]);
  // Every test in flight waits on it.
  setMaxListeners(0, signal);
  // The offline GitHub is large, so it is loaded only when it is wanted.
  const openBackend = offline ? (await import('./offline-backend.js')).offlineBackend : liveBackend;
  const backend = await openBackend(options, { ...outerHost, signal }, repository);
  const recorder = request.openRecorder(backend.host);
  try {
    const sandbox = connectSandbox({
      ...backend,
      repository,
      otherTokens: secretsOf(options),
      observe: traffic.observe,
      listed: suite.config.sandboxes,
      projects: suite.config['sandbox-projects'],
    });
    recorder.heading.runId = sandbox.runId;
    const run = createRunContext({
      settings: options,
      suite,
      sandbox,
      recorder,
      expected: expectedDurations(request.earlier, { offline, live: !useSamples }),
      planOptions: { ...planOptions, session: sandbox.runId },
      // The offline sandbox is always a separate one, whatever it is called.
      remotes: offline ? undefined : request.remotes,
      obtainCompiler: () => chooseCompiler(options, suite, tests, backend, traffic),
      abort: (error) => stop.abort(error),
      chooseHandlers: backend.chooseHandlers,
      describeRun: backend.describeRun,
    });
    await runPhases(run);
    return recorder.results(signal.aborted ? messageOf(signal.reason) : undefined);
  } catch (error) {
    if (error instanceof UsageError && !signal.aborted) throw error;
    return recorder.results(messageOf(signal.aborted ? signal.reason : error));
  } finally {
    await backend.close?.();
  }
}

async function planOnly(request: Request, host: Host): Promise<Results> {
  const { options, suite, tests } = request;
  const selection = { suite, tests, settings: options };
  const project = request.planOptions.selfHosted ? undefined : await readProject(selection, host);
  host.progress.phase((await describeOutgoing(selection, host, project)).message);

  const recorder = request.openRecorder(host);
  const committed = options.compile
    ? undefined
    : readLocks(suite.directory, workflowsOf(suite, tests));
  const planOptions = { ...request.planOptions, locks: committed?.locks };
  const advise = tests.length <= MOST_ADVICE ? adviceFor : undefined;
  for (const name of tests) recorder.record(name, ...forecast(suite, name, planOptions, advise));
  return recorder.results();
}

/** Those of a dry run. A real one adds its id, and what the preflight finds. */
function planOptionsOf(options: Options, suite: Suite, homes: string[]): PlanOptions {
  const { offline, dryRun, useSamples, compile } = options;
  const named =
    options.repository ?? (offline ? suite.config.sandboxes?.[0] : undefined) ?? homes[0];
  const repository = offline || dryRun ? (named ?? PLACEHOLDER_SANDBOX) : requireRepository(named);
  return {
    repository,
    session: 'dry run',
    useSamples,
    compile,
    selfHosted: !offline && homes.some((name) => sameName(name, repository)),
    homes: offline ? [] : homes,
    rehearsal: offline,
    dispatchOnly: options.workflowDispatchOnly,
    onBranch: options.branch !== undefined,
    otherRuntime: options.runtime !== undefined,
  };
}

function triggerLimitOf({ workflowDispatchOnly, branch }: Options): Results['triggersLimitedBy'] {
  if (workflowDispatchOnly) return 'workflow-dispatch-only';
  return branch === undefined ? undefined : 'branch';
}

function givenCompilerOf({ compile, ghAwBin }: Options): Results['compiler'] {
  if (!compile) return { kind: 'committed-locks' };
  return ghAwBin === undefined ? undefined : { kind: 'binary' };
}
