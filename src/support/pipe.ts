import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import type { ExecRequest } from './exec.js';

export interface Piped {
  /** Null if a signal ended it. */
  exitCode: number | null;
  stdout: Buffer;
  stderr: string;
}

/**
 * Like `exec`, for a program that is given input or answers in bytes. The toolkit decodes all
 * output, and takes our process down if a program stops reading.
 */
export function pipeThrough(
  program: string,
  args: readonly string[],
  { clock, cwd, env, input }: ExecRequest & { input?: string | Buffer },
): Promise<Piped> {
  return clock.busy(async () => {
    const child = spawn(program, args, { cwd, env });
    // Its exit code says why it stopped reading.
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { exitCode: child.exitCode, stdout, stderr };
  });
}
