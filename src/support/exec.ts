import { getExecOutput, type ExecOutput } from '@actions/exec';
import type { Clock } from './clock.js';

export type Environment = Readonly<Record<string, string>>;

export interface ExecRequest {
  clock: Clock;
  cwd: string;
  /** The child's whole environment. */
  env: Environment;
  /** Only for a program that is sure to read it: the toolkit does not catch a broken pipe. */
  input?: string | Buffer;
}

/** Runs a program without a shell and without echo. The caller judges the exit code. */
export function exec(
  program: string,
  args: readonly string[],
  { clock, cwd, env, input }: ExecRequest,
): Promise<ExecOutput> {
  // The toolkit splits its first argument at spaces unless it is quoted.
  const quoted = `"${program.replaceAll('"', '\\"')}"`;
  return clock.busy(() =>
    getExecOutput(quoted, [...args], {
      cwd,
      env: { ...env },
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
    }),
  );
}
