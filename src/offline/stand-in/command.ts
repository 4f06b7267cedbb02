import { z } from 'zod';
import { messageOf } from '../../util/errors.js';
import { mapValues } from '../../util/values.js';
import type { Faults } from '../faults.js';
import { compileBatch, type Batch, type CompileResult } from './batch.js';
import { parseFlags, setupAction } from './flags.js';

export const invocationSchema = z.object({
  version: z.string(),
  release: z.boolean(),
  /** Texts that this build replaces in every lock, as a faulty commit would. */
  rewrites: z.record(z.string(), z.string()).optional(),
  args: z.array(z.string()),
  cwd: z.string(),
  /** Whether `cwd` is the root of a git repository. */
  git: z.boolean(),
  files: z.record(z.string(), z.string()),
});

type Invocation = z.infer<typeof invocationSchema>;

export interface CommandResult extends Pick<Batch, 'write' | 'remove'> {
  stdout: string;
  stderr: string;
  exitCode: number;
}

const SILENT: CommandResult = { stdout: '', stderr: '', exitCode: 0, write: {}, remove: [] };

/** What `gh aw ARGS` would print and write. */
export function runCommand(invocation: Invocation, faults?: Faults): CommandResult {
  const [command = ''] = invocation.args;
  try {
    if (command === 'compile') return compile(invocation, faults);
    throw new Error(`unknown command "${command}": the stand-in has only compile and version`);
  } catch (error) {
    return { ...SILENT, stderr: `✗ ${messageOf(error)}\n`, exitCode: 1 };
  }
}

function compile(invocation: Invocation, faults?: Faults): CommandResult {
  const { args, cwd, git, version } = invocation;
  const { values: flags, positionals } = parseFlags(args.slice(1));
  if (!git && positionals.length === 0) {
    throw new Error('compile without arguments needs the root of a git repository');
  }
  const { results, write, remove } = compileBatch(
    positionals.map((name) => (name.startsWith(`${cwd}/`) ? name.slice(cwd.length + 1) : name)),
    new Map(Object.entries(invocation.files)),
    { flags, version, setupAction: setupAction(flags, invocation), faults },
  );
  return {
    ...SILENT,
    ...(!flags['no-emit'] && { write: rewritten(write, invocation), remove }),
    stdout: flags.json ? `${JSON.stringify(results, null, 2)}\n` : '',
    stderr: results.flatMap(describe).join(''),
    exitCode: results.every(({ valid }) => valid) ? 0 : 1,
  };
}

function rewritten(files: Batch['write'], { rewrites = {} }: Invocation): Batch['write'] {
  const rewrite = (lock: string): string =>
    Object.entries(rewrites).reduce((text, [from, to]) => text.replaceAll(from, () => to), lock);
  return mapValues(files, (text, path) => (path.endsWith('.lock.yml') ? rewrite(text) : text));
}

function describe({ workflow, errors, warnings }: CompileResult): string[] {
  return [
    ...errors.map(({ message }) => `✗ ${workflow}: ${message}\n`),
    ...warnings.map(({ message }) => `⚠ ${workflow}: ${message}\n`),
  ];
}
