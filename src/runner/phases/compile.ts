import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../../model/results.js';
import type { CompileResult } from '../../sandbox/compiler/types.js';
import { overlay } from '../../sandbox/publish/workspace.js';
import { lockFileOf, ROUTER_FILE, readLocks, type Lock } from '../../suite/lock.js';
import { describeGrant, grantsOf } from '../../suite/shipped/grants.js';
import { sourcesOf, hidesFrontmatter, originalOf, type Suite } from '../../suite/suite.js';
import { workflowsOf } from '../../suite/tests.js';
import { isRouted } from '../../suite/triggers.js';
import { groupBy } from '../../util/group-by.js';
import { plural } from '../../util/text.js';
import { unique } from '../../util/values.js';
import type { RunContext } from '../context.js';
import { completeLocks } from './complete-locks.js';
import { withdrawRefused } from './guardrails.js';

/** gh-aw rewrites these to fit what it compiled, or deletes them. The sandbox gets the user's. */
const SIDE_EFFECTS = ['.gitattributes', '.github/aw/actions-lock.json'];

export async function getCompiler(run: RunContext): Promise<void> {
  run.compiler = await run.obtainCompiler();
}

export async function getHandlers(run: RunContext): Promise<void> {
  const { suite, recorder, compiled, compiler } = run;
  const locks = workflowsOf(suite, recorder.open()).flatMap(
    (name) => compiled.locks.get(name) ?? [],
  );
  const sources = await run.chooseHandlers?.(locks, compiler?.info);
  if (sources?.length) recorder.heading.runtime = sources.join(', ');
}

/** Puts sources and locks into the clone, so that the user's checkout is never changed. */
export async function compileWorkflows(run: RunContext): Promise<void> {
  const { suite, settings, compiler, recorder, progress } = run;
  const { clone } = run.workspace;
  const names = workflowsOf(suite, recorder.open());
  // One that cannot be read has failed already, and could hang the compiler or fail it for all.
  const readable = names.filter((name) => !suite.workflows.get(name)?.problem);
  const workflows = readable.filter((name) => suite.workflows.has(name));
  const router = workflows.some((name) => isRouted(suite.workflows.get(name)?.triggers));
  const sources = unique(readable.flatMap((name) => sourcesOf(suite, name)));
  overlay(clone, suite, sources, { followLinks: true });

  if (!compiler) {
    const locks = [...workflows.map(lockFileOf), ...(router ? [ROUTER_FILE] : [])];
    overlay(clone, suite, locks, { followLinks: true });
    // Not from the clone, where a lock that was published earlier could stand in for a missing one.
    run.compiled = readLocks(suite.directory, workflows);
    const versions = [...run.compiled.locks.values()].flatMap((lock) => lock.compilerVersion ?? []);
    const version = unique(versions).join(', ') || undefined;
    recorder.heading.compiler = { kind: 'committed-locks', version };
    return;
  }

  progress.phase(`Compiling ${plural(names.length, 'workflow')}`);
  for (const file of sources.filter((one) => hidesFrontmatter(suite, one))) {
    writeFileSync(join(clone.directory, file), suite.read(file) ?? '');
  }
  const { directory } = clone;
  const { useSamples } = settings;
  const command = suite.withheld ? undefined : (suite.config['compile-command'] ?? undefined);
  const request = { directory, workflows, useSamples, router, command };
  const results = await compiler.compile(request);
  for (let copies; (copies = withdrawRefused(suite, results)).length > 0;) {
    const changed = copies.flatMap((name) => sourcesOf(suite, name));
    overlay(clone, suite, changed, { followLinks: true });
    const again = await compiler.compile({ ...request, workflows: copies });
    for (const [name, result] of again) results.set(name, result);
  }
  const rewritten = run.workspace.extraFiles.filter((file) => SIDE_EFFECTS.includes(file));
  overlay(clone, suite, rewritten);
  const succeeded = workflows.filter((name) => results.get(name)?.ok);
  completeLocks(suite, directory, succeeded);
  const { locks, errors } = (run.compiled = readLocks(directory, succeeded));
  const unchecked = (run.unchecked = new Map<string, string[]>());
  for (const [name, result] of results) {
    if (!result.ok) errors.set(name, result.message);
    else if (compiler.info.kind === 'stand-in') unchecked.set(name, result.warnings);
    else for (const warning of result.warnings) progress.detail(`${name}: ${warning}`);
    const lock = locks.get(name);
    if (useSamples && lock && !lock.samples) {
      const file = lockFileOf(name);
      errors.set(name, `The compiler was asked for samples, but ${file} calls the engine.`);
    }
  }
  if (settings.candidate) recorder.heading.compiled = describeCompiled(suite, results, locks);
  // Failure issues are filed by `ref`, so it must not be a default that changes with the locks.
  recorder.heading.compiler = { ...compiler.info, ref: settings.ghAwRef };
}

/** What a compiler made of each workflow, for comparing two. A scenario's copy counts as its original. */
function describeCompiled(
  suite: Suite,
  results: Map<string, CompileResult>,
  locks: Map<string, Lock>,
): Results['compiled'] {
  const warningsOf = (name: string): string[] => {
    const result = results.get(name);
    return result?.ok ? result.warnings : [];
  };
  return Object.fromEntries(
    [...groupBy([...locks], ([name]) => originalOf(suite, name))].map(([original, own]) => [
      original,
      {
        warnings: unique(own.flatMap(([name]) => warningsOf(name))),
        grants: unique(own.flatMap(([, lock]) => grantsOf(lock).map(describeGrant))),
      },
    ]),
  );
}
