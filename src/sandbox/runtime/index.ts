import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { unpack } from '../../github/archive.js';
import type { Host } from '../../model/host.js';
import { messageOf } from '../../util/errors.js';
import { sha256 } from '../../util/sha256.js';
import { downloadRuntime, type Source } from './download.js';
import { describePin, type Pin } from './pin.js';

const TOOL = 'gh-aw-runtime';
const ARCHIVE = 'setup.zip';

/** Returns the folder of its scripts, from the tool cache or else downloaded. Throws why not. */
export async function obtainRuntime(
  pin: Pin,
  { isChosen, mayDownload }: { isChosen: boolean; mayDownload: boolean },
  host: Host,
): Promise<string> {
  const source = { ...pin, isChosen, url: `${host.github.serverUrl}/${pin.repository}.git` };
  const folder = mkdtempSync(join(host.tempDirectory, 'runtime-'));
  let files = readCache(source, host);
  if (!files) {
    if (!mayDownload) throw new Error('they are not in the cache, and downloading is turned off');
    host.progress.phase(
      `Downloading the handlers of ${describePin(pin)} from ${new URL(source.url).host}, once (--no-download turns this off)`,
    );
    const zip = zipSync(await downloadRuntime(source, host), { level: 1 });
    writeFileSync(join(folder, ARCHIVE), zip);
    await host.clock
      .busy(() => host.toolCache.add(TOOL, keyOf(source), join(folder, ARCHIVE), ARCHIVE))
      .catch((error: unknown) => {
        host.progress.warn(`Could not put the handlers in the tool cache: ${messageOf(error)}`);
      });
    files = unpack(zip, () => true);
  }
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return join(folder, 'js');
}

/** A damaged archive counts as absent. */
function readCache(source: Source, { toolCache }: Host): Map<string, string> | undefined {
  const folder = toolCache.find(TOOL, keyOf(source));
  try {
    return folder ? unpack(readFileSync(join(folder, ARCHIVE)), () => true) : undefined;
  } catch {
    return undefined;
  }
}

/** A commit that the user once chose is kept apart, so that no lock can pin it later. */
function keyOf({ url, ref, isChosen }: Source): string {
  const hash = sha256(`${url} ${ref} ${String(isChosen)}`);
  return `0.0.0-h${hash.slice(0, 32)}`;
}
