import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { decodeText, markedEncoding } from '../util/encoding.js';
import { messageOf, UsageError } from '../util/errors.js';
import { isFolder } from '../util/is-folder.js';
import { LIMITS, megabytes } from '../util/limits.js';
import { SourceError, tolerantly } from './yaml.js';

export const WORKFLOWS_FOLDER = '.github/workflows';

/** Reads a file by its path from the repository's root. */
export type ReadFile = (path: string) => string | undefined;
/** Lists the names in a folder. */
export type ListFolder = (path: string) => string[];

/**
 * Reads a repository's files. Throws a `SourceError` for one that must not or cannot be read.
 * `onMark` is called for each file that starts with a byte order mark.
 */
export function filesIn(directory: string, onMark?: (path: string) => void): ReadFile {
  let root: string | undefined;
  return (path) => {
    const file = join(directory, path);
    const stats = existsSync(file) ? statSync(file) : undefined;
    if (!stats?.isFile()) return undefined;
    root ??= realpathSync.native(directory);
    checkLinks(root, path);
    if (stats.size > LIMITS.fileBytes) {
      throw new SourceError(
        `${path}:1: it has ${megabytes(stats.size)}, and the limit for a file is ${megabytes(LIMITS.fileBytes)}. Split or shorten it.`,
      );
    }
    try {
      const bytes = readFileSync(file);
      if (markedEncoding(bytes)) onMark?.(path);
      return decodeText(bytes);
    } catch (error) {
      throw new SourceError(`${path}:1: ${messageOf(error)}. Make it readable.`);
    }
  };
}

/** Treats a file that `filesIn` refuses as missing. */
export function readTolerantly(directory: string, path: string): string | undefined {
  return tolerantly(() => filesIn(directory)(path));
}

export function foldersIn(directory: string): ListFolder {
  return (path) => {
    const folder = join(directory, path);
    return isFolder(folder) ? readdirSync(folder).sort() : [];
  };
}

/** The names of the files in the workflows' folder, in order. */
export function workflowFiles(directory: string): string[] {
  const names = foldersIn(directory)(WORKFLOWS_FOLDER);
  const count = names.filter((name) => name.endsWith('.md')).length;
  if (count <= LIMITS.workflows) return names;
  throw new UsageError(
    `${WORKFLOWS_FOLDER} has ${count} Markdown files, and the limit is ${LIMITS.workflows} workflows. Split the suite over several repositories.`,
  );
}

/** Files are published once read, so a symlink must not reach `.git`, `.env` or a home folder. */
function checkLinks(root: string, path: string): void {
  const real = relative(root, realpathSync.native(join(root, path)));
  const target = real.split(sep).join('/');
  const isHidden = /(^|\/)\./.test(target.replace(/^\.(github|agents)\//, ''));
  const isLinked = target !== posix.normalize(path) || target.startsWith('../');
  if (isAbsolute(real) || (isLinked && isHidden)) {
    throw new SourceError(
      `${path}:1: it leads out of the repository or to a hidden file. Put the file itself there.`,
    );
  }
}
