import { getExecOutput, type ExecOutput } from '@actions/exec';
import type { Clock } from './clock.js';

export type Environment = Readonly<Record<string, string>>;

export interface ExecRequest {
  clock: Clock;
  cwd: string;
  /** The child's whole environment. */
  env: Environment;
}

/** Runs a program without a shell and without echo. The caller judges the exit code. */
export function exec(
  program: string,
  args: readonly string[],
  { clock, cwd, env }: ExecRequest,
): Promise<ExecOutput> {
  // The toolkit splits its first argument at spaces unless it is quoted.
  const quoted = `"${program.replaceAll('"', '\\"')}"`;
  return clock.busy(() =>
    getExecOutput(quoted, [...args], {
      cwd,
      env: { ...env },
      silent: true,
      ignoreReturnCode: true,
    }),
  );
}
