import type { Clock } from '../util/clock.js';
import { decodeText } from '../util/encoding.js';
import { UsageError } from '../util/errors.js';
import { exec, type Environment } from '../util/exec.js';

export interface Machine {
  clock: Clock;
  env: Environment;
}

export interface Git {
  /** Returns what git printed, or undefined if its answer is no. */
  (...args: string[]): Promise<string | undefined>;
  /** The text of a stored file, decoded as one on disk would be. */
  readFile: (blob: string) => Promise<string>;
}

/** A branch can add the files of a bare repository to a subfolder, with a config that runs commands. */
export const NO_BARE_REPOSITORY = ['-c', 'safe.bareRepository=explicit'];

/** Runs git in the user's checkout. `problem` starts the message of any error. */
export function gitIn(cwd: string, machine: Machine, problem: string): Git {
  const env = { ...machine.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
  const run = async (args: string[]): Promise<Buffer | undefined> => {
    const { exitCode, bytes, stderr } = await exec('git', [...NO_BARE_REPOSITORY, ...args], {
      clock: machine.clock,
      env,
      cwd,
    });
    // Git exits with 1 for "no", and with a higher code for an error.
    if (exitCode === 0 || exitCode === 1) return exitCode === 0 ? bytes : undefined;
    throw new UsageError(`${problem} in ${cwd}: ${stderr.trim()}`);
  };
  return Object.assign(async (...args: string[]) => (await run(args))?.toString(), {
    readFile: async (blob: string) =>
      decodeText((await run(['cat-file', 'blob', blob])) ?? new Uint8Array()),
  });
}
