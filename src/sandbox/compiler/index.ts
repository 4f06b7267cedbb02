import { UnusableGhAw } from '../../util/errors.js';
import { runCompileCommand } from './command.js';
import { compile } from './compile.js';
import { outputTail, runProgram } from './program.js';
import { resolveRef } from './ref.js';
import { downloadRelease } from './release.js';
import { buildSource } from './source.js';
import type { Binary, Compiler, CompilerServices } from './types.js';

/** Uses `bin` if given. Otherwise downloads or builds `ref`, by default the latest release. */
export async function obtainCompiler(
  { ref = 'latest', bin }: { ref?: string; bin?: string },
  services: CompilerServices,
): Promise<Compiler> {
  const binary: Binary = bin
    ? { kind: 'binary', path: bin, flags: [] }
    : await obtainBinary(ref, services);
  const forGhAw = { ...services, env: { ...services.env, ...services.ghAwVariables } };
  const version = await versionOf(binary, forGhAw);
  return {
    info: {
      // A report must never pass the stand-in off as gh-aw, whichever way it came.
      kind: version.includes('stand-in') ? 'stand-in' : binary.kind,
      ...(!bin && { ref }),
      version,
      ...(binary.sha !== undefined && { sha: binary.sha }),
    },
    async hasSamples() {
      // The flag is hidden from the help, but an unknown one is refused before the help is shown.
      const command = [binary.path, 'compile', '--use-samples', '--help'] as const;
      const place = { cwd: services.tempDirectory, remedy: '' };
      const { stdout, stderr } = await runProgram(command, place, forGhAw);
      return !`${stdout}${stderr}`.includes('unknown flag: --use-samples');
    },
    async compile(request) {
      const results = await compile({ ...binary, version }, request, forGhAw);
      if (!request.command) return results;
      return runCompileCommand(binary, request.command, request, results, services);
    },
  };
}

async function obtainBinary(ref: string, services: CompilerServices): Promise<Binary> {
  const { sha, release } = await resolveRef(ref, services.github);
  if (!release) return buildSource(sha, services);
  return { ...(await downloadRelease(release, services)), sha };
}

async function versionOf({ path }: Binary, services: CompilerServices): Promise<string> {
  const remedy = 'Check that it is a gh-aw executable for this machine.';
  const cwd = services.tempDirectory;
  const printed = await runProgram([path, 'version'], { cwd, remedy }, services);
  // Which stream it goes to depends on the version.
  const version = /\baw version (\S+)/.exec(`${printed.stdout}\n${printed.stderr}`)?.[1];
  if (printed.exitCode !== 0 || !version) {
    throw new UnusableGhAw(`${path} did not tell its version:\n${outputTail(printed)}\n${remedy}`);
  }
  return version;
}
