import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import type { ToolCache } from '../../util/tool-cache.js';

type Machine = Pick<NodeJS.Process, 'env' | 'platform' | 'arch'>;

/** Replaces `@actions/tool-cache`, which needs a runner's folders and prints `::debug::` lines. */
export function userToolCache(process: Machine): ToolCache {
  const folderOf = (tool: string, version: string): string =>
    join(cacheHome(process), 'gh-aw-e2e', tool, `${encodeURIComponent(version)}-${process.arch}`);
  return {
    find(tool, version) {
      const folder = folderOf(tool, version);
      return existsSync(folder) ? folder : undefined;
    },
    async add(tool, version, file, name) {
      const folder = folderOf(tool, version);
      await mkdir(dirname(folder), { recursive: true });
      // Renaming a draft into place means that a kill or a race never leaves a partial folder.
      const draft = await mkdtemp(`${folder}.draft-`);
      try {
        await copyFile(file, join(draft, name));
        await rename(draft, folder).catch(() => rename(join(draft, name), join(folder, name)));
      } finally {
        await rm(draft, { recursive: true, force: true });
      }
      return folder;
    },
  };
}

function cacheHome({ env, platform }: Machine): string {
  const chosen = env.XDG_CACHE_HOME ?? (platform === 'win32' ? env.LOCALAPPDATA : undefined);
  if (chosen && isAbsolute(chosen)) return chosen;
  return join(homedir(), platform === 'darwin' ? 'Library/Caches' : '.cache');
}
