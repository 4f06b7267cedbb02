import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { WORKFLOWS_FOLDER } from '../../suite/files.js';
import { compilerVersionOf, lockFileOf } from '../../suite/lock.js';
import { shellQuoted } from '../../util/text.js';
import { compileFlags } from './compile.js';
import { outputTail, runProgram } from './program.js';
import type { Binary, CompileRequest, CompileResult, CompilerServices } from './types.js';

type Results = Map<string, CompileResult>;

/**
 * Runs the config's `compile-command` on freshly compiled locks, which are its `"$@"`. It may
 * compile them again before it patches them: there `gh aw` is the gh-aw under test, with our flags.
 */
export async function runCompileCommand(
  binary: Binary,
  command: string,
  { directory, useSamples }: CompileRequest,
  results: Results,
  services: CompilerServices,
): Promise<Results> {
  const compiled = [...results.keys()].filter((stem) => results.get(stem)?.ok);
  if (compiled.length === 0) return results;

  // These have their verdict, and would make a second compile fail for all.
  for (const stem of [...results.keys()].filter((one) => !compiled.includes(one))) {
    rmSync(join(directory, WORKFLOWS_FOLDER, `${stem}.md`), { force: true });
  }
  const versionOf = (stem: string): string | undefined => {
    const lock = join(directory, lockFileOf(stem));
    return existsSync(lock) ? (compilerVersionOf(readFileSync(lock, 'utf8')) ?? '') : undefined;
  };
  const versions = new Map(compiled.map((stem) => [stem, versionOf(stem)]));

  const env = withShims(binary, useSamples, services);
  const shell = ['sh', '-e', '-c', `exec </dev/null\n${command}`, 'compile-command'] as const;
  const place = { cwd: directory, remedy: 'compile-command needs a POSIX shell on the PATH.' };
  // Git is given the token afterwards, and must not take a filter or a proxy from the command.
  const gitConfig = join(directory, '.git', 'config');
  const before = readFileSync(gitConfig);
  const printed = await runProgram([...shell, ...compiled.map(lockFileOf)], place, {
    ...services,
    env,
  }).finally(() => writeFileSync(gitConfig, before));

  const problemOf = (stem: string): string | undefined => {
    if (printed.exitCode !== 0) return `exited with ${printed.exitCode}:\n${outputTail(printed)}`;
    if (versionOf(stem) === undefined) return `removed ${lockFileOf(stem)}.`;
    if (versionOf(stem) === versions.get(stem)) return undefined;
    return `wrote ${lockFileOf(stem)} with another gh-aw than the one under test. Make it call "gh aw" from the PATH.`;
  };
  return new Map(
    [...results].map(([stem, result]) => {
      const problem = result.ok && problemOf(stem);
      return [stem, problem ? { ok: false, message: `compile-command ${problem}` } : result];
    }),
  );
}

function withShims(
  binary: Binary,
  useSamples: boolean,
  { env, tempDirectory, ghAwVariables = {} }: CompilerServices,
): CompilerServices['env'] {
  const folder = mkdtempSync(join(tempDirectory, 'shims-'));
  const variable = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const inherited = env[variable] ?? '';
  const added = compileFlags(binary, useSamples);
  const write = (name: string, ...lines: string[]): void => {
    // It leaves its own folder out of the PATH, so that it never finds itself.
    const script = ['#!/bin/sh', `PATH=${shellQuoted(inherited)}`, ...lines, ''].join('\n');
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  };
  write(
    'gh-aw',
    ...Object.entries(ghAwVariables).map(([name, value]) => `export ${name}=${shellQuoted(value)}`),
    `[ "$1" != compile ] || set -- "$@" ${added.map(shellQuoted).join(' ')}`,
    `exec ${shellQuoted(binary.path)} "$@"`,
  );
  write(
    'gh',
    `[ "$1" = aw ] || exec gh "$@"`,
    'shift',
    `exec ${shellQuoted(join(folder, 'gh-aw'))} "$@"`,
  );
  return { ...env, [variable]: folder + delimiter + inherited };
}
