import { spawnSync } from 'node:child_process';
import type { Host } from '../model/host.js';
import { AbortedError } from '../util/errors.js';
import type { AdoptGroup } from '../util/exec.js';

export type Machine = Pick<NodeJS.Process, 'platform' | 'pid' | 'kill' | 'on' | 'off'>;

/** Under npm one Ctrl-C arrives twice, from the terminal and from npm, within this time. */
const DUPLICATE_SIGNAL_MS = 200;

/** Kills detached process groups when we exit, because Ctrl-C does not reach them. */
function trackGroups(process: Machine): AdoptGroup {
  const groups = new Set<number>();
  const endAll = (): void => groups.forEach((id) => endGroup(process, id));
  return (id) => {
    if (groups.size === 0) process.on('exit', endAll);
    groups.add(id);
    const release = (): void => {
      groups.delete(id);
      if (groups.size === 0) process.off('exit', endAll);
    };
    const end = (): void => {
      if (groups.has(id)) endGroup(process, id);
      release();
    };
    return { end, release };
  };
}

/** Synchronous, because it also runs as we exit. */
function endGroup(process: Machine, id: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(id), '/t', '/f']);
    return;
  }
  const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='];
  const listing = spawnSync('ps', ['-A', ...columns], { encoding: 'utf8', maxBuffer: Infinity });
  for (const group of groupsUnder(id, listing.status === 0 ? listing.stdout : '')) {
    try {
      process.kill(-group, 'SIGKILL');
    } catch {
      // All its members have ended.
    }
  }
}

/** A process group, and the groups that its members started, as `timeout` and `setsid` do. */
function groupsUnder(id: number, listing: string): Set<number> {
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const groupOf = new Map(rows.map(([pid, , group]) => [pid, group]));
  // A set is iterated as it grows.
  const groups = new Set([id]);
  for (const outer of groups) {
    for (const [, parent, group = 0] of rows) {
      if (group > 1 && groupOf.get(parent) === outer) groups.add(group);
    }
  }
  return groups;
}

export function processesOf(process: Machine): Host['processes'] {
  return {
    own: process.pid,
    isRunning: (id) => isRunning(process, id),
    adoptGroup: trackGroups(process),
  };
}

function isRunning(process: Machine, id: number): boolean {
  try {
    // Signal 0 only tests for the process. In a container, an earlier run may have had our id.
    return id !== process.pid && process.kill(id, 0);
  } catch {
    return false;
  }
}

/** The first signal aborts, so that cleanup runs. The second calls `giveUp`. */
export function watchSignals(process: NodeJS.EventEmitter, giveUp: () => void): AbortSignal {
  const controller = new AbortController();
  let first: { name: string; at: number } | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (!first) {
        first = { name, at: performance.now() };
        controller.abort(new AbortedError(`Interrupted by ${name}.`));
      } else if (name !== first.name || performance.now() - first.at > DUPLICATE_SIGNAL_MS) {
        giveUp();
      }
    });
  }
  return controller.signal;
}
