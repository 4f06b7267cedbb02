import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { jobOf, serverOf } from '../commands/options/environment.js';
import type { Host } from '../model/host.js';
import { SECOND, systemClock } from '../util/clock.js';
import { childEnvironment } from '../util/environment.js';
import { processesOf } from './processes.js';

const LARGE_HEAP = 100 * 2 ** 20;

interface Parts extends Pick<Host, 'signal' | 'progress' | 'toolCache'> {
  /** The URL of the file that Node.js was started with. */
  launcher: string;
  redact: (text: string) => string;
}

/**
 * Lets a large heap grow by only a third between collections. V8 would wait until it is four times
 * what is in use, and polling fills that with old replies. A small heap is not worth the time.
 */
export function limitHeapGrowth(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
    setFlagsFromString('--heap-growing-percent=33');
    clearInterval(timer);
  }, SECOND).unref();
}

export function createHost(process: NodeJS.Process, { launcher, redact, ...parts }: Parts): Host {
  const { env, platform, arch, execPath } = process;
  limitHeapGrowth();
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
