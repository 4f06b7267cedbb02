import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sameName } from '../github/repository-name.js';
import type { Host } from '../model/host.js';
import type { Plan } from '../model/plan.js';
import type { Leftover } from '../model/results.js';
import { describeUndo, repositoriesOf, type Cleanup } from '../model/undo.js';
import { defaultPlanOptions } from '../plan/options.js';
import { isPlan, planTest } from '../plan/plan-test.js';
import { endOf, forgetKept, readKept, type KeptRun } from '../runner/keep/record.js';
import { compileFilter } from '../sandbox/cleanup/filter.js';
import { undoJournal, undoInherited, restoreSandbox } from '../sandbox/cleanup/recovery.js';
import { cleanUpRepositories } from '../sandbox/cleanup/repository-scope.js';
import { Journal, type Entry, type JournalScope } from '../sandbox/journal.js';
import { inheritedUndos, readLease } from '../sandbox/lease/terms.js';
import { disablingRule, type MayDisable } from '../sandbox/may-disable.js';
import { relationOf } from '../sandbox/preflight/relation.js';
import type { Sandbox, SandboxOptions } from '../sandbox/sandbox.js';
import { readConfig } from '../suite/config.js';
import { WORKFLOWS_FOLDER } from '../suite/files.js';
import { readSuite } from '../suite/read-suite.js';
import { UsageError } from '../util/errors.js';
import { unique } from '../util/values.js';
import { openSandbox, requireRepository } from './backend.js';
import { currentRepositories, homesOf, readRemotes } from './current-repository.js';
import type { Options } from './options/options.js';
import { withTempDirectory } from './temp-directory.js';

interface Cleaning {
  sandbox: Sandbox;
  mayDisable: MayDisable;
  /** The undos that it has taken over from earlier runs. */
  entries: Entry[];
  cleanup: Cleanup;
}

/**
 * Undoes what runs have left or kept, according to the records in `out` and to an abandoned lease.
 * With `runId`, `all` or `olderThan`, it then searches the sandbox for what no record lists.
 */
export async function cleanCommand(options: Options, host: Host): Promise<Cleanup> {
  const covers = compileFilter(options, options.out);
  const [unfinished] = unfinishedRuns(options, host);
  const kept = readKept(options.out, host.github.apiUrl);
  const repository = requireRepository(
    options.repository ??
      (unfinished ?? kept.find(({ runId }) => runId === options.runId) ?? kept.at(-1))?.sandbox ??
      (await currentRepositories(options.workingDirectory, host))[0],
  );
  const plans = covers ? plansOfCheckout(options.workingDirectory, repository) : [];
  return clean(options, host, { repository }, async (cleaning) => {
    const { sandbox, mayDisable, cleanup } = cleaning;
    const now = sandbox.github.time();
    const isWanted = (run: KeptRun): boolean =>
      sameName(run.sandbox, repository) &&
      covers?.({ time: endOf(run), runId: run.runId }, now) !== false;
    await removeKept(options, cleaning, kept.filter(isWanted));
    if (!covers) return;
    await cleanUpRepositories(
      sandbox,
      { plans, mayDisable, covers: (origin) => covers(origin, now) },
      cleanup,
    );
  });
}

/** For the action's post step. It makes no request if the run cleaned up after itself. */
export async function finishCleanup(options: Options, host: Host): Promise<Leftover[]> {
  if (options.offline || options.dryRun) return [];
  // A bisection may have been using several sandboxes at once.
  const runs = unfinishedRuns(options, host);
  const last = runs.filter(({ pid }) => pid === runs.at(-1)?.pid);
  const cleanups = await Promise.all(
    unique(last.map(({ sandbox }) => sandbox)).map((repository) =>
      clean(options, host, { repository, hurried: true }),
    ),
  );
  return cleanups.flatMap(({ leftovers }) => leftovers);
}

function unfinishedRuns({ out }: Options, host: Host): JournalScope[] {
  return Journal.scopesIn(out).filter(({ server }) => server === host.github.apiUrl);
}

function clean(
  options: Options,
  outerHost: Host,
  { repository, hurried }: Pick<SandboxOptions, 'repository' | 'hurried'>,
  more?: (cleaning: Cleaning) => Promise<void>,
): Promise<Cleanup> {
  const { dryRun, out: journalFolder } = options;
  // The lease of a run whose process is gone need not expire first. A post step follows its run.
  const ended = unfinishedRuns(options, outerHost)
    .filter(({ sandbox }) => sameName(sandbox, repository))
    .filter(({ pid }) => hurried === true || !pid || !outerHost.processes?.isRunning(pid))
    .map(({ session }) => session);
  return withTempDirectory(outerHost, async (host) => {
    const sandbox = openSandbox(options, host, { repository, journalFolder, hurried });
    const { pause } = readConfig(options.workingDirectory);
    const cleanup: Cleanup = { dryRun, undone: [], removed: [], spared: [], leftovers: [] };
    const mayDisable = disablingRule(await hostingOf(options, sandbox), pause, host.job);
    const entries = dryRun ? await previewInherited(sandbox, ended) : [];
    const work = async (): Promise<void> => more?.({ sandbox, mayDisable, entries, cleanup });
    if (dryRun) await work();
    else {
      const { leases } = sandbox;
      await leases.acquire({ ended, onLost: (error) => host.progress.warn(error.message) });
      try {
        entries.push(...leases.inherited);
        await undoInherited(sandbox, mayDisable);
        await work();
      } finally {
        const leftovers = await restoreSandbox(sandbox, mayDisable);
        cleanup.leftovers.push(...leftovers, ...(await leases.release()));
      }
      leases.throwIfWriteRefused();
    }
    const failed = dryRun ? [] : sandbox.journal.pending().map(({ id }) => id);
    const undone = entries.filter(({ id }) => !failed.includes(id));
    return { ...cleanup, undone: unique(undone.map(({ undo }) => describeUndo(undo))) };
  });
}

/** Unless the checkout shows the sandbox to be a separate one, people may be working in it. */
async function hostingOf(
  { workingDirectory }: Options,
  sandbox: Sandbox,
): Promise<{ selfHosted: boolean; homes?: string[] }> {
  if (!existsSync(join(workingDirectory, WORKFLOWS_FOLDER))) return { selfHosted: true };
  const remotes = await readRemotes(workingDirectory, sandbox.host);
  const repository = await sandbox.repositories.requireSandbox(sandbox.name);
  const relation = await relationOf(sandbox.github, repository, remotes).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
  });
  return { selfHosted: relation !== 'separate', homes: homesOf(remotes) };
}

/** Taking the lease would be a write, so a dry run only reads it. */
async function previewInherited(sandbox: Sandbox, ended: string[]): Promise<Entry[]> {
  const terms = await readLease(await sandbox.clone());
  const now = sandbox.github.time();
  if (terms && terms.expiresAt > now && !ended.includes(terms.session)) {
    sandbox.host.progress.warn(
      `${sandbox.name} is in use by ${terms.holder}. Without --dry-run, clean would wait for it, and then find less.`,
    );
  }
  return inheritedUndos(sandbox.journal, terms, now);
}

/** What `--keep` kept goes back into the journal, and is undone like anything else. */
async function removeKept(
  { dryRun, out }: Options,
  cleaning: Cleaning,
  runs: KeptRun[],
): Promise<void> {
  const { sandbox, mayDisable } = cleaning;
  const undos = runs.flatMap((run) => run.undos);
  await sandbox.leases.acquireSides(undos.flatMap(repositoriesOf));
  const entries = undos.map((undo) => (dryRun ? { id: '', undo } : sandbox.journal.add(undo)));
  cleaning.entries.push(...entries);
  if (dryRun || entries.length === 0) return;
  for (const run of runs) forgetKept(out, run);
  sandbox.host.progress.phase('Removing what was kept');
  await undoJournal(sandbox, entries, mayDisable);
}

/** They name the side repositories. Without a checkout, only the sandbox itself is searched. */
function plansOfCheckout(directory: string, repository: string): Plan[] {
  if (!existsSync(join(directory, WORKFLOWS_FOLDER))) return [];
  const suite = readSuite(directory);
  const planOptions = defaultPlanOptions('clean', repository);
  return unique([...suite.workflows.keys(), ...suite.scenarios.keys()])
    .filter((name) => !suite.originals.has(name))
    .map((name) => planTest(suite, name, planOptions))
    .filter(isPlan);
}
