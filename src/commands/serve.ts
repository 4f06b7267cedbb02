import { once } from 'node:events';
import { startOfflineGitHub } from '../offline/index.js';
import type { Options } from '../options/options.js';
import { SERVED_REPOSITORY } from '../options/table.js';
import type { Clock } from '../support/clock.js';
import type { Environment } from '../support/exec.js';
import type { Host } from './host.js';

export interface ServeRequest {
  port?: number;
  speed: number;
  /** Called once the server listens. */
  announce: (env: Environment) => void;
}

/** Serves the offline GitHub until the host's signal aborts. */
export async function serveCommand(
  options: Options,
  host: Host,
  { port, speed, announce }: ServeRequest,
): Promise<void> {
  const { runtime, repository = SERVED_REPOSITORY } = options;
  const github = await startOfflineGitHub({
    clock: spedUp(host.clock, speed),
    directory: options.workingDirectory,
    repository,
    faults: options.faults,
    env: host.env,
    node: host.platform.node,
    tempDirectory: host.tempDirectory,
    port,
    runtime: runtime === undefined ? undefined : { directory: runtime, host: host.runtimeHost },
  });
  try {
    announce(github.env);
    host.progress.phase(`Serving ${repository} at ${github.apiUrl}. Press Ctrl-C to stop.`);
    if (!host.signal.aborted) await once(host.signal, 'abort');
  } finally {
    await github.close();
  }
}

/** Clients live in real time, so this clock cannot jump as a rehearsal's does. */
function spedUp(clock: Clock, speed: number): Clock {
  const start = clock.now();
  return {
    now: () => start + Math.floor((clock.now() - start) * speed),
    sleep: (milliseconds, signal) => clock.sleep(Math.ceil(milliseconds / speed), signal),
    busy: (work) => clock.busy(work),
  };
}
