import { posix } from 'node:path';
import { WORKFLOWS_FOLDER, type ListFolder, type ReadFile } from './files.js';
import type { Reference } from './import-references.js';
import { SourceError } from './yaml.js';

/** Where gh-aw keeps what it fetched from other repositories. */
export const IMPORT_CACHE = '.github/aw/imports';

export interface Surroundings {
  read: ReadFile;
  list: ListFolder;
  lockFile: string;
  /** Collects every path that is looked at, whether or not a file is there. */
  consulted: Set<string>;
}

export interface Place {
  path: string;
  /** What it is the cached copy of. */
  remote?: { repository: string; path: string; ref: string };
}

const REMOTE = /^(?!shared\/)([\w-][\w.-]*\/(?!\.\.?\/)[\w.-]+)\/([^@]+)(?:@([\w./+-]+))?$/;
const FILE = /^[^@:$]+\.(md|ya?ml|txt|json)$/i;

/**
 * Finds the file that a reference means. `elsewhere` is what only gh-aw can get: a remote file
 * that is not cached, a whole repository, one of its built-in files.
 */
export function locate(
  reference: Reference,
  importer: Place,
  around: Surroundings,
): Place | 'elsewhere' | undefined {
  const { kind, spec, optional, line } = reference;
  const remote = remoteOf(reference, importer);
  if (remote) {
    const path = cachedCopy(remote, around);
    return path ? { path, remote } : 'elsewhere';
  }
  const candidates = localPaths(reference, importer);
  const allowed = candidates.filter((path) => /^\.(github|agents)\//.test(path));
  const path = allowed.find((candidate) => exists(candidate, around));
  if (path) return { path };
  if (optional) return undefined;
  const refusal = (problem: string): SourceError =>
    new SourceError(`${importer.path}:${line()}: it imports ${spec}, which ${problem}`);
  if (allowed.length === 0) throw refusal('is outside .github and .agents. Move it into one.');
  if (FILE.test(spec)) throw refusal(`does not exist as ${allowed[0]}. Add it, or correct that.`);
  return kind === 'import' ? 'elsewhere' : undefined;
}

/** A branch or a tag may have moved since its copy was cached. */
export function mayBeStale({ remote }: Place): boolean {
  return remote !== undefined && !/^[\da-f]{7,40}$/.test(remote.ref);
}

function exists(path: string, { read, consulted }: Surroundings): boolean {
  consulted.add(path);
  return read(path) !== undefined;
}

/** Three or more parts name another repository. A remote file's own imports lie beside it. */
function remoteOf({ kind, spec }: Reference, { remote }: Place): Place['remote'] {
  if (kind === 'runtime') return undefined;
  const [, repository, path = '', ref = 'main'] = REMOTE.exec(spec) ?? [];
  if (repository) return { repository, path, ref };
  if (!remote || kind !== 'import') return undefined;
  return { ...remote, path: posix.join(posix.dirname(remote.path), spec) };
}

/** The cache is kept by commit. Of several that a branch or a tag may mean, the lock names one. */
function cachedCopy(
  remote: NonNullable<Place['remote']>,
  around: Surroundings,
): string | undefined {
  const { read, list, lockFile } = around;
  const folder = `${IMPORT_CACHE}/${remote.repository}`;
  const name = posix.normalize(remote.path).replace(/[/\\]/g, '_');
  const copies = list(folder)
    .filter((commit) => mayBeStale({ path: folder, remote }) || commit.startsWith(remote.ref))
    .map((commit) => `${folder}/${commit}/${name}`)
    .filter((path) => exists(path, around));
  return copies.length > 1 ? copies.find((path) => read(lockFile)?.includes(path)) : copies[0];
}

/** Likeliest first: gh-aw's versions differ on where a nested import starts from. */
function localPaths({ kind, spec }: Reference, importer: Place): string[] {
  const path = spec.replaceAll('\\', '/');
  if (/^(\/|\.github\/|\.agents\/)/.test(path)) return [posix.join('.', path)];
  const beside = posix.dirname(importer.path);
  const isBeside = kind === 'include' || !path.includes('/') || path.startsWith('./');
  const nested = isBeside ? [beside, WORKFLOWS_FOLDER] : [WORKFLOWS_FOLDER, beside];
  const folders = kind === 'runtime' ? [WORKFLOWS_FOLDER, '.github'] : nested;
  return folders.map((folder) => posix.join(folder, path));
}
