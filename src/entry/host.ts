import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jobOf, serverOf } from '../commands/options/environment.js';
import type { Host } from '../model/host.js';
import { systemClock } from '../util/clock.js';
import { childEnvironment } from '../util/environment.js';
import { processesOf } from './processes.js';

interface Parts extends Pick<Host, 'signal' | 'progress' | 'toolCache'> {
  /** The URL of the file that Node.js was started with. */
  launcher: string;
  redact: (text: string) => string;
}

export function createHost(process: NodeJS.Process, { launcher, redact, ...parts }: Parts): Host {
  const { env, platform, arch, execPath } = process;
  const github = serverOf(env);
  return {
    ...parts,
    clock: systemClock,
    env: childEnvironment(env, redact),
    github,
    job: jobOf(env, github.serverUrl),
    platform: { os: platform, arch, node: execPath },
    processes: processesOf(process),
    // The runner empties RUNNER_TEMP after every job, even one that was killed.
    tempDirectory: [env.RUNNER_TEMP].find(Boolean) ?? tmpdir(),
    runtimeHost: [execPath, join(dirname(fileURLToPath(launcher)), 'runtime-host.js')],
  };
}
