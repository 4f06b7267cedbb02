import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { foldersIn, readTolerantly, WORKFLOWS_FOLDER, type ReadFile } from '../suite/files.js';
import type { Suite } from '../suite/suite.js';
import { AbortedError } from '../support/errors.js';
import { unique } from '../support/values.js';
import { GitError, type Clone } from './git.js';
import { MARKER_FILE } from './repositories.js';

/** In a sandbox these would call for reviews and open pull requests of their own accord. */
const UNWANTED = /^(\.github\/|docs\/)?CODEOWNERS$|^\.github\/dependabot\.ya?ml$/;

/** Checks out the sandbox's default branch, and gives its commit. */
export async function checkOut(clone: Clone): Promise<string> {
  const { name, defaultBranch } = clone.repository;
  const head = await clone.fetch(`refs/heads/${defaultBranch}`);
  if (!head) throw new AbortedError(`${name} has no branch ${defaultBranch}. Push a first commit.`);
  await clone.git(['checkout', '--quiet', '--detach', head]);
  return head;
}

/** The checked-out workflow files, as they are before anything is copied over them. */
export function snapshotWorkflows({ directory }: Clone): ReadFile {
  const files = foldersIn(directory)(WORKFLOWS_FOLDER).map((name) => `${WORKFLOWS_FOLDER}/${name}`);
  const texts = new Map(files.map((file) => [file, readTolerantly(directory, file)]));
  return (file) => texts.get(file);
}

/**
 * What a separate sandbox gets besides the tests: the files that git does not ignore, but no
 * workflow. `filtered` are withheld because git does not store them as they are on disk: those of
 * git-crypt would be published decrypted. The clone must have nothing checked out yet, or git would
 * take the sandbox's files for the folder's own tracked ones.
 */
export async function projectFiles(
  clone: Clone,
  suite: Suite,
  out: string,
): Promise<{ files: string[]; filtered: string[] }> {
  const borrowed = isOutsideCheckout(suite.directory);
  const git = gitIn(suite, clone, borrowed);

  const results = relative(suite.directory, out).split(sep).join('/');
  const isResult = (file: string): boolean =>
    !isAbsolute(results) && file.startsWith(`${results}/`);
  const isWorkflow = (file: string): boolean =>
    posix.dirname(file) === WORKFLOWS_FOLDER &&
    (/\.ya?ml$/.test(file) || suite.workflows.has(posix.basename(file, '.md')));
  const wanted = (
    await git(['ls-files', '--others', '--exclude-standard', ...(borrowed ? [] : ['--cached'])])
  ).filter(
    (file) => file !== MARKER_FILE && !UNWANTED.test(file) && !isWorkflow(file) && !isResult(file),
  );
  const filtered = await withFilter(git, wanted);
  return { files: wanted.filter((file) => !filtered.has(file)), filtered: [...filtered] };
}

/** Those of the suite's files that have a git filter, or are links to one that has. */
export async function filteredAmong(
  clone: Clone,
  suite: Suite,
  files: string[],
): Promise<string[]> {
  const root = realpathSync.native(suite.directory);
  const targetOf = (file: string): string =>
    relative(root, realpathSync.native(join(root, file)))
      .split(sep)
      .join('/');
  const readable = files.filter((file) => readTolerantly(root, file) !== undefined);
  const paths = unique([...readable, ...readable.map(targetOf)]);
  const borrowed = isOutsideCheckout(root) || !(await isTrusted(clone, root));
  const filtered = await withFilter(gitIn(suite, clone, borrowed), paths);
  return readable.filter((file) => filtered.has(file) || filtered.has(targetOf(file)));
}

/** Git refuses to work in a checkout that another user owns. */
async function isTrusted(clone: Clone, cwd: string): Promise<boolean> {
  try {
    await clone.git(['rev-parse', '--git-dir'], { cwd });
    return true;
  } catch (error) {
    if (error instanceof GitError) return false;
    throw error;
  }
}

type Git = (args: string[], input?: string) => Promise<string[]>;

/** A folder that is no checkout borrows our repository, for git to read its dotfiles. */
function gitIn({ directory: cwd }: Suite, clone: Clone, borrowed: boolean): Git {
  const place = borrowed ? [`--git-dir=${join(clone.directory, '.git')}`, '--work-tree=.'] : [];
  return async (args, input) =>
    (await clone.git([...place, ...args, '-z'], { cwd, input })).split('\0').slice(0, -1);
}

async function withFilter(git: Git, files: string[]): Promise<Set<string>> {
  // Three fields for each file: its path, the attribute and the value.
  const fields = await git(
    ['check-attr', 'filter', '--stdin'],
    files.map((file) => `${file}\0`).join(''),
  );
  return new Set(files.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? '')));
}

/** Copies files of the suite into the clone, renamed as the config says. Gives those that exist. */
export function overlay(
  clone: Clone,
  suite: Suite,
  files: string[],
  { followLinks = false } = {},
): string[] {
  return files.filter((file) => {
    const source = join(suite.directory, file);
    const renamed = suite.renamed.get(file);
    if (renamed !== undefined) {
      writeInto(clone, file, renamed);
      return true;
    }
    const stats = lstatSync(source, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return false;
    if (followLinks && readTolerantly(suite.directory, file) === undefined) return false;
    const target = makeRoomFor(clone.directory, file);
    if (stats.isSymbolicLink() && !followLinks) symlinkSync(readlinkSync(source), target);
    else copyFileSync(source, target);
    return true;
  });
}

export function writeInto(clone: Clone, file: string, text: string): void {
  writeFileSync(makeRoomFor(clone.directory, file), text);
}

/** A link that the sandbox has on the way there would lead the write out of the clone. */
function makeRoomFor(root: string, file: string): string {
  let folder = root;
  for (const part of file.split('/').slice(0, -1)) {
    folder = join(folder, part);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(folder);
  }
  mkdirSync(folder, { recursive: true });
  rmSync(join(root, file), { force: true, recursive: true });
  return join(root, file);
}

function isOutsideCheckout(directory: string): boolean {
  if (lstatSync(join(directory, '.git'), { throwIfNoEntry: false })) return false;
  return dirname(directory) === directory || isOutsideCheckout(dirname(directory));
}
