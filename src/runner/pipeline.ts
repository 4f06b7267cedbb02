import type { Host } from '../commands/host.js';
import type { Compiler } from '../compiler/types.js';
import { Keeper } from '../keep/keeper.js';
import { Budget } from '../live/budget.js';
import { sameName } from '../github/repository-name.js';
import type { Options } from '../options/options.js';
import type { Circumstances } from '../plan/circumstances.js';
import type { Plan } from '../plan/plan.js';
import { usesVariables } from '../plan/variables.js';
import { plural } from '../report/text.js';
import { readVariables } from '../sandbox/identity.js';
import type { Lease } from '../sandbox/lease.js';
import { checkTakenBack, refuseLendingInCi } from '../sandbox/lending.js';
import { preflight, runExaminer } from '../sandbox/preflight.js';
import { Prerequisites } from '../sandbox/prerequisites.js';
import { findDestination } from '../sandbox/publish.js';
import { checkSharedImports } from '../sandbox/self-hosting.js';
import { checkOut, overlay, projectFiles, snapshotWorkflows } from '../sandbox/workspace.js';
import { routedWorkflows, ROUTER_FILE } from '../suite/lock.js';
import { isOnlyForTests } from '../suite/select.js';
import { filesIn, type Suite } from '../suite/suite.js';
import { workflowsOf } from '../suite/tests.js';
import { unique } from '../suite/values.js';
import { MINUTE } from '../support/clock.js';
import { AbortedError } from '../support/errors.js';
import { memoized } from '../support/memoized.js';
import { obstacleTo, unreachableRepository } from './admission.js';
import { build } from './build.js';
import type { Connection } from './connection.js';
import type { Ledger } from './ledger.js';
import { runTests } from './run-tests.js';
import type { Session } from './session.js';
import { REGISTRATION_TIMEOUT, stageSandbox, type Staging } from './stage-sandbox.js';
import { workflowFilesOf } from './test.js';
import { isPlan, triage } from './triage.js';
import { undoOf } from './undo.js';
import { RunWatcher } from './watcher.js';

export interface Pipeline {
  options: Options;
  /** Its signal also aborts when `abort` is called. */
  host: Host;
  abort: (error: Error) => void;
  suite: Suite;
  circumstances: Circumstances;
  /** The repositories that the suite lives in. */
  current: string[];
  connection: Connection;
  ledger: Ledger;
  /** Gives nothing if the committed locks are to be used. */
  obtainCompiler(): Promise<Compiler | undefined>;
  /** The job's token, if it is good for the sandbox. */
  colleagueToken?: string;
  meetOutsider: Session['meetOutsider'];
  describeRun?: Session['describeRun'];
}

/** Everything that can refuse the run comes before the lease, which is the first write. */
export async function runPipeline(pipeline: Pipeline): Promise<void> {
  const { host, suite, connection, ledger, abort } = pipeline;
  const { github, cleaner } = connection;
  const names = workflowsOf(suite, ledger.open());

  host.progress.phase(`Checking ${pipeline.circumstances.repository}`);
  const { lendToken } = pipeline.options;
  if (lendToken) refuseLendingInCi(host, lendToken);
  const { actor, sandbox, selfHosted } = await preflight(
    {
      github,
      sandboxes: cleaner.sandboxes,
      repository: pipeline.circumstances.repository,
      current: pipeline.current,
      job: host.job,
      suite,
      workflows: names,
      tests: ledger.open().length,
    },
    runExaminer(host.progress),
  );
  const outputs = names.flatMap((name) => suite.workflows.get(name)?.outputs ?? []);
  const variables = usesVariables(outputs) ? await readVariables(github, sandbox.name) : undefined;
  const circumstances = {
    ...pipeline.circumstances,
    selfHosted,
    actor,
    variables,
    baseBranch: pipeline.options.branch ?? sandbox.defaultBranch,
  };
  const drafts = ledger.open().map((name) => triage(suite, name, circumstances));
  for (const plan of drafts.filter(isPlan)) await unreachableRepository(plan, cleaner.sandboxes);

  const compiler = await pipeline.obtainCompiler();
  const work = async (lease: Lease): Promise<void> => {
    if (lendToken) await connection.lendToken(lendToken, lease);
    const prepared = { ...pipeline, circumstances };
    const staging = await prepare(prepared, lease, names, compiler);
    ledger.checkpoint();
    if (staging.plans.length > 0) await execute(prepared, staging);
  };
  await connection.withLease(work, {
    onLost: abort,
    onLeftovers: (leftovers) => (ledger.heading.leftovers = leftovers),
  });
  checkTakenBack(cleaner.journal);
  const stillOff = cleaner.journal
    .pending()
    .flatMap(({ undo }) => (undo.kind === 'workflow' && undo.enabled ? [undo.file] : []));
  // Other leftovers are litter, but this one stops somebody's work, so it must not end green.
  if (stillOff.length > 0) {
    throw new AbortedError(`Could not enable ${stillOff.join(', ')} again. Run "gh-aw-e2e clean".`);
  }
}

/** Compiles in a clone of the sandbox, and decides which tests can run. */
async function prepare(
  pipeline: Pipeline,
  lease: Lease,
  names: string[],
  compiler?: Compiler,
): Promise<Staging> {
  const { options, host, suite, circumstances, connection, ledger, colleagueToken } = pipeline;
  const { selfHosted, actor, repository } = circumstances;
  const { github, cleaner } = connection;

  const clone = await connection.clone();
  const base = { commit: await checkOut(clone), read: snapshotWorkflows(clone) };
  const destination = await findDestination(clone, base.commit, options.branch);
  if (selfHosted) checkSharedImports(suite, names, clone.directory);
  const project = selfHosted ? undefined : await projectFiles(clone, suite, options.out);
  const extraFiles = overlay(clone, suite, project?.files ?? []);
  if (project?.filtered[0]) {
    host.progress.warn(
      `Files that have a git filter are not published: ${project.filtered.length}, such as ${project.filtered[0]}.`,
    );
  }

  if (compiler) host.progress.phase(`Compiling ${plural(names.length, 'workflow')}`);
  const warn = (text: string): void => host.progress.detail(text);
  const compiled = await build({
    suite,
    clone,
    names,
    compiler,
    useSamples: options.useSamples,
    warn,
  });
  // Failure issues are kept apart by `ref`, so a default that moves with the locks must not be one.
  ledger.heading.compiler = compiler
    ? { ...compiler.info, ref: options.ghAwRef }
    : {
        kind: 'committed-locks',
        version:
          unique([...compiled.locks.values()].flatMap((lock) => lock.compilerVersion ?? [])).join(
            ', ',
          ) || undefined,
      };

  // A router that production relies on is not ours to replace.
  const ownRouter = filesIn(clone.directory)(ROUTER_FILE);
  const routed = [ownRouter, base.read(ROUTER_FILE)].flatMap((router) =>
    routedWorkflows(router ?? ''),
  );
  const keepsRouter = selfHosted && !routed.every(isOnlyForTests);
  const admission = {
    sandboxes: cleaner.sandboxes,
    prerequisites: new Prerequisites({
      github,
      sandboxes: cleaner.sandboxes,
      sandbox: repository,
      actor,
      hasColleague: colleagueToken !== undefined,
    }),
    meetOutsider: pipeline.meetOutsider,
    router: keepsRouter ? base.read(ROUTER_FILE) : ownRouter,
    frozenDefaultBranch: selfHosted && options.branch !== undefined ? base.read : undefined,
  };
  const plans: Plan[] = [];
  for (const name of ledger.open()) {
    const outcome = triage(suite, name, circumstances, compiled);
    const message = isPlan(outcome) ? await obstacleTo(outcome, admission) : undefined;
    if (!isPlan(outcome)) ledger.record(name, outcome);
    else if (message) ledger.record(name, { status: 'skipped', message }, outcome);
    else plans.push(outcome);
  }
  return {
    host,
    connection,
    lease,
    suite,
    plans,
    clone,
    base,
    destination,
    extraFiles,
    withheld: keepsRouter ? [ROUTER_FILE] : [],
  };
}

async function execute(pipeline: Pipeline, staging: Staging): Promise<void> {
  const { options, host, circumstances, connection, ledger, abort, colleagueToken, describeRun } =
    pipeline;
  const { github, cleaner } = connection;
  const { clock, signal, progress } = host;
  const { actor, repository } = circumstances;

  const { unregistered, ...staged } = await stageSandbox(staging);
  const plans = staging.plans.filter((plan) => {
    const file = workflowFilesOf(plan).find((one) => unregistered.includes(one));
    if (!file) return true;
    const message = `GitHub did not register ${file} within ${REGISTRATION_TIMEOUT / MINUTE} minutes. It stays published, so try again later.`;
    ledger.record(plan.name, { status: 'failed', cause: 'infrastructure', message }, plan);
    return false;
  });
  // The lease's copy of the journal lags, so it is given every test's undo before the first starts.
  const tests = new Map(
    plans.map((plan) => [plan, cleaner.journal.add(undoOf(plan, actor, github.time()))]),
  );
  await staging.lease.renew();

  progress.phase(`Running ${plural(plans.length, 'test')}`);
  const session: Session = {
    github,
    clock,
    signal,
    progress,
    cleaner,
    actor,
    describeRun,
    stamp: connection.stamp,
    ...staged,
    colleague: colleagueToken === undefined ? undefined : connection.actingAs(colleagueToken),
    meetOutsider: pipeline.meetOutsider,
    workplace: {
      env: host.env,
      directory: pipeline.suite.directory,
      tempDirectory: host.tempDirectory,
      offline: options.offline,
      live: !options.useSamples,
    },
    watcher: new RunWatcher(github, clock, signal, repository),
    sandbox: await connection.sandbox(),
    cloneOf: memoized(async (name) =>
      sameName(name, repository) ? staging.clone : connection.clone(name),
    ),
    timeout: options.timeoutMinutes && options.timeoutMinutes * MINUTE,
    budget: new Budget(github, options.maxCostUsd),
    lenientModel: options.lenientModel,
    keeper: options.keep ? new Keeper(pipeline, repository) : undefined,
    saveJournal: () => staging.lease.renew(),
  };
  await runTests(session, { tests, size: options.batchSize, ledger, abort });
}
