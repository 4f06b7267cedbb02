import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { folderCache, type ToolCache } from '../../util/tool-cache.js';

type Machine = Pick<NodeJS.Process, 'env' | 'platform' | 'arch'>;

/** Replaces `@actions/tool-cache`, which needs a runner's folders and prints `::debug::` lines. */
export function userToolCache(process: Machine): ToolCache {
  return folderCache((tool, version) =>
    join(cacheHome(process), 'gh-aw-e2e', tool, `${encodeURIComponent(version)}-${process.arch}`),
  );
}

function cacheHome({ env, platform }: Machine): string {
  const chosen = env.XDG_CACHE_HOME ?? (platform === 'win32' ? env.LOCALAPPDATA : undefined);
  if (chosen && isAbsolute(chosen)) return chosen;
  return join(homedir(), platform === 'darwin' ? 'Library/Caches' : '.cache');
}
