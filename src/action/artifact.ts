import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '../commands/host.js';
import { messageOf } from '../support/errors.js';

export interface Upload {
  name: string;
  out: string;
  /** When the run began, by the file system's clock. */
  since: number;
}

/** Never throws: a report that could not be uploaded does not change what it says. */
export async function uploadReports(
  { name, out, since }: Upload,
  progress: Progress,
): Promise<void> {
  try {
    const { DefaultArtifactClient } = await import('@actions/artifact');
    await new DefaultArtifactClient().uploadArtifact(name, filesWritten(out, since), out);
  } catch (error) {
    progress.warn(
      `The artifact "${name}" was not uploaded: ${messageOf(error)}\n` +
        `The reports are in ${out}. In a matrix, give each job its own artifact-name.`,
    );
  }
}

/** `out` may be a folder with other things in it, such as a checkout and its credentials. */
function filesWritten(folder: string, since: number): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesWritten(path, since);
      return entry.isFile() && lstatSync(path).mtimeMs >= since ? [path] : [];
    });
}
