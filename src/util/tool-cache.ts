import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Keeps programs between runs: the runner's tool cache, or a folder of the user's. */
export interface ToolCache {
  /** The folder that holds this version, if it is cached. */
  find(tool: string, version: string): string | undefined;
  /** Copies `file` in under `name`, and returns the folder. */
  add(tool: string, version: string, file: string, name: string): Promise<string>;
}

/** Keeps each version of a tool in the folder that `folderOf` names. */
export function folderCache(folderOf: (tool: string, version: string) => string): ToolCache {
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
