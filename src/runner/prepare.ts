import type { Compiler } from '../compiler/types.js';
import type { Plan } from '../plan/plan.js';
import { isPlan, triage } from '../plan/triage.js';
import type { CompilerInfo } from '../report/results.js';
import type { Lease } from '../sandbox/lease.js';
import { Prerequisites } from '../sandbox/prerequisites.js';
import { findDestination } from '../sandbox/publish.js';
import { checkSharedImports } from '../sandbox/self-hosting.js';
import { checkOut, overlay, projectFiles, snapshotWorkflows } from '../sandbox/workspace.js';
import { filesIn } from '../suite/files.js';
import { routedWorkflows, ROUTER_FILE, type Compiled } from '../suite/lock.js';
import { isOnlyForTests } from '../suite/select.js';
import { plural } from '../support/text.js';
import { unique } from '../support/values.js';
import { obstacleTo } from './admission.js';
import { build } from './build.js';
import type { Pipeline } from './pipeline.js';
import type { Staging } from './stage-sandbox.js';

/** Compiles in a clone of the sandbox, and decides which tests can run. */
export async function prepare(
  pipeline: Pipeline,
  lease: Lease,
  names: string[],
  compiler?: Compiler,
): Promise<Staging> {
  const { options, host, suite, circumstances, connection, ledger, colleagueToken } = pipeline;
  const { selfHosted, actor, repository } = circumstances;
  const { github, cleaner } = connection;

  const clone = await connection.clone();
  const project = selfHosted ? undefined : await projectFiles(clone, suite, options.out);
  const base = { commit: await checkOut(clone), read: snapshotWorkflows(clone) };
  const destination = await findDestination(clone, base.commit, options.branch);
  if (selfHosted) checkSharedImports(suite, names, clone.directory);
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
  ledger.heading.compiler = compilerInfo(compiler, compiled, options.ghAwRef);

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

/** Failure issues are kept apart by `ref`, so a default that moves with the locks must not be one. */
function compilerInfo(
  compiler: Compiler | undefined,
  { locks }: Compiled,
  ref?: string,
): CompilerInfo {
  if (compiler) return { ...compiler.info, ref };
  const versions = unique([...locks.values()].flatMap((lock) => lock.compilerVersion ?? []));
  return { kind: 'committed-locks', version: versions.join(', ') || undefined };
}
