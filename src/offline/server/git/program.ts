import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import type { Clock } from '../../../support/clock.js';
import type { Environment } from '../../../support/exec.js';

interface GitCall {
  directory: string;
  args: string[];
  input?: Buffer;
  /** The client's `Git-Protocol` header. */
  protocol?: string;
}

export type GitProgram = (call: GitCall) => Promise<{ output: Buffer; failure?: string }>;

/** Runs git with binary output, which `exec` cannot give, and deaf to the user's configuration. */
export function gitProgram(clock: Clock, env: Environment): GitProgram {
  const inherited = Object.entries(env).filter(([name]) =>
    /^(PATH|SYSTEMROOT|GIT_EXEC_PATH)$/i.test(name),
  );
  return ({ directory, args, input, protocol = '' }) =>
    clock.busy(async () => {
      const child = spawn('git', args, {
        cwd: directory,
        env: {
          ...Object.fromEntries(inherited),
          GIT_DIR: '.',
          GIT_CONFIG_NOSYSTEM: '1',
          GIT_PROTOCOL: protocol,
        },
      });
      // Git may stop reading when it fails, which its exit code reports.
      child.stdin.on('error', () => undefined).end(input);
      const [output, errors] = await Promise.all([
        buffer(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { output, failure: child.exitCode === 0 ? undefined : errors.trim() || 'git failed' };
    });
}
