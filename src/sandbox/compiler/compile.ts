import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WORKFLOWS_FOLDER } from '../../suite/files.js';
import { lockFileOf, ROUTER_FILE } from '../../suite/lock.js';
import { UnusableGhAw } from '../../util/errors.js';
import type { ExecOutput } from '../../util/exec.js';
import { parseCompileOutput, warningsOn, type CompileOutput } from './output.js';
import { outputTail, runProgram } from './program.js';
import type { Binary, CompileRequest, CompileResult, CompilerServices } from './types.js';

/** A job that calls another agentic workflow. */
const CALL = /^ +uses: ["']?\.\/\.github\/workflows\/(.+)\.lock\.yml["']?$/gm;

const WITHOUT_FLAG: Record<string, string> = {
  '--use-samples':
    ', so it cannot replay samples. Choose v0.79.8 or later, or call the engine with --live.',
  '--gh-aw-ref':
    ", without which a source build's locks work only in gh-aw's own repository. Choose a later commit, or a release.",
};

/**
 * gh-aw takes a caller's permissions from its worker's lock. Without one it grants too few, and
 * GitHub refuses to start the run. So callers are compiled again, once their workers are final.
 */
export async function compile(
  binary: Binary & { version: string },
  request: CompileRequest,
  services: CompilerServices,
): Promise<Map<string, CompileResult>> {
  const results = await compileOnce(binary, request, services);
  const workersOf = (stem: string): string[] => {
    if (!results.get(stem)?.ok) return [];
    const lock = readFileSync(join(request.directory, lockFileOf(stem)), 'utf8');
    return [...lock.matchAll(CALL)].flatMap(([, worker]) => worker ?? []);
  };
  let callers = request.workflows.filter((stem) => workersOf(stem).length > 0);
  for (;;) {
    const workflows = callers.filter((stem) => !workersOf(stem).some((w) => callers.includes(w)));
    if (workflows.length === 0) return results;
    const again = await compileOnce(binary, { ...request, workflows, router: false }, services);
    for (const [stem, result] of again) results.set(stem, result);
    callers = callers.filter((stem) => !again.has(stem));
  }
}

async function compileOnce(
  binary: Binary & { version: string },
  { directory, workflows, useSamples, router }: CompileRequest,
  services: CompilerServices,
): Promise<Map<string, CompileResult>> {
  // Without arguments gh-aw would compile everything.
  if (workflows.length === 0 && !router) return new Map();

  // gh-aw leaves the old lock of a workflow that fails, where it could be taken for a new one.
  const lockOf = (stem: string): string => join(directory, lockFileOf(stem));
  for (const stem of workflows) rmSync(lockOf(stem), { force: true });
  if (router) rmSync(join(directory, ROUTER_FILE), { force: true });

  const files = router ? [] : workflows.map((stem) => `${WORKFLOWS_FOLDER}/${stem}.md`);
  const printed = await runProgram(
    [binary.path, 'compile', '--json', ...compileFlags(binary, useSamples), ...files],
    { cwd: directory, remedy: 'Check that it is a gh-aw executable.' },
    services,
  );
  const output = parseCompileOutput(printed.stdout);
  if (!output) throw new UnusableGhAw(`gh-aw ${binary.version} ${earlyError(printed)}`);
  return new Map(
    workflows.map((stem) => [stem, resultOf(stem, existsSync(lockOf(stem)), output, printed)]),
  );
}

export function compileFlags({ flags }: Binary, useSamples: boolean): string[] {
  return ['--no-check-update', ...(useSamples ? ['--use-samples'] : []), ...flags];
}

function resultOf(
  stem: string,
  hasLock: boolean,
  { workflows, remarks }: CompileOutput,
  printed: ExecOutput,
): CompileResult {
  const failure = (...lines: string[]): CompileResult => ({ ok: false, message: lines.join('\n') });
  const entry = workflows.get(stem);
  if (!entry) return failure(`gh-aw reported nothing for ${stem}.md.`, ...remarks);
  if (entry.errors.length > 0) return failure(...entry.errors);
  if (!entry.valid) return failure(`gh-aw rejected ${stem}.md.`, outputTail(printed));
  if (!hasLock) {
    return failure(`gh-aw accepted ${stem}.md but wrote no lock.`, ...entry.warnings, ...remarks);
  }
  return {
    ok: true,
    warnings: [...entry.warnings, ...warningsOn(stem, printed.stderr), ...remarks],
  };
}

function earlyError(printed: ExecOutput): string {
  const flag = /unknown flag: (--[\w-]+)/.exec(printed.stderr + printed.stdout)?.[1];
  if (flag === undefined) return `compiled nothing:\n${outputTail(printed)}`;
  return `has no ${flag}${WITHOUT_FLAG[flag] ?? '. Choose a later release or commit.'}`;
}
