import { accessSync, constants, statSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join, delimiter, isAbsolute } from 'node:path';
import type { CompilerServices } from './types.js';

/** The name under which the tool cache keeps it. */
const TOOL = 'gh-aw';

export function executableName({ platform }: CompilerServices): string {
  return platform.os === 'win32' ? 'gh-aw.exe' : 'gh-aw';
}

/** Copies an executable into the tool cache, and returns its path there. */
export async function addToCache(
  file: string,
  key: string,
  services: CompilerServices,
): Promise<string> {
  const name = executableName(services);
  const path = join(await services.toolCache.add(TOOL, key, file, name), name);
  await chmod(path, 0o755);
  return path;
}

export function findInCache(key: string, services: CompilerServices): string | undefined {
  const folder = services.toolCache.find(TOOL, key);
  return folder && join(folder, executableName(services));
}

/** The user's own gh-aw: the extension that `gh aw` runs, or else the first on `PATH`. */
export function findInstalled(services: CompilerServices): string | undefined {
  const path = Object.entries(services.env).find(([name]) => name.toUpperCase() === 'PATH')?.[1];
  return (
    [join(ghDataFolder(services), 'extensions', 'gh-aw'), ...(path?.split(delimiter) ?? [])]
      // A relative folder would lead into the checkout, which may be a stranger's pull request.
      .filter((folder) => isAbsolute(folder))
      .map((folder) => join(folder, executableName(services)))
      .find(isExecutable)
  );
}

function ghDataFolder({ env, platform }: CompilerServices): string {
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, 'gh');
  if (platform.os === 'win32' && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, 'GitHub CLI');
  return join(env.HOME ?? '', '.local', 'share', 'gh');
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
