import { existsSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { UsageError } from '../util/errors.js';
import { unique } from '../util/values.js';
import { CONFIG_FILE } from './config.js';
import { filesIn, foldersIn, WORKFLOWS_FOLDER, type ListFolder, type ReadFile } from './files.js';
import { gitIn, type Git, type Machine } from './git.js';
import { ROUTER_FILE } from './lock.js';
import type { Suite } from './suite.js';
import { filesOfTest, originalsOf } from './tests.js';
import { isRouted } from './triggers.js';

export interface ChangedFiles {
  /** The commit at which the branch left the ref. */
  base: string;
  /** Committed or not, by their paths from the working directory. */
  files: Set<string>;
  git: Git;
}

const SOURCE = /^\.(github|agents)\/.*(?<!\.lock)\.(md|ya?ml)$/;

export interface Files {
  read: ReadFile;
  list: ListFolder;
}

/** Keeps the tests that depend on one of these files. */
export function affectedTests(suite: Suite, tests: string[], files: Set<string>): string[] {
  if (includesAny(suite, files, [CONFIG_FILE])) return tests;
  return tests.filter((name) => {
    const ofWorkflows = originalsOf(suite, [name]).flatMap((one) => dependenciesOf(suite, one));
    return includesAny(suite, files, [...filesOfTest(suite, name), ...ofWorkflows]);
  });
}

/** The user's workflows that depend on one of these files. */
export function affectedWorkflows(suite: Suite, files: Set<string>): string[] {
  const own = [...suite.workflows.keys()].filter((name) => !suite.originals.has(name));
  return own.filter((name) => includesAny(suite, files, dependenciesOf(suite, name)));
}

/** Whether one of `wanted`, or the file that it links to, is among `files`. */
export function includesAny({ directory }: Suite, files: Set<string>, wanted: string[]): boolean {
  return wanted.some((file) => files.has(file) || files.has(behindLinks(directory, file)));
}

/** Includes files that do not exist, because deleting one is a change too. */
function dependenciesOf(suite: Suite, workflow: string): string[] {
  const { consulted = [], triggers } = suite.workflows.get(workflow) ?? {};
  return [
    ...['md', 'lock.yml', 'yml', 'yaml'].map((end) => `${WORKFLOWS_FOLDER}/${workflow}.${end}`),
    ...consulted,
    ...(isRouted(triggers) ? [ROUTER_FILE] : []),
  ];
}

export async function changedFiles(
  cwd: string,
  ref: string,
  machine: Machine,
): Promise<ChangedFiles> {
  const problem = `Cannot tell what changed since ${ref}`;
  const git = gitIn(cwd, machine, problem);
  const commit = await git('rev-parse', '-q', '--verify', '--end-of-options', `${ref}^{commit}`);
  const base = commit && (await git('merge-base', commit.trim(), 'HEAD'))?.trim();
  if (!base) {
    const isShallow = (await git('rev-parse', '--is-shallow-repository'))?.trim() === 'true';
    throw new UsageError(`${problem}: ${whyNoBase(commit !== undefined, isShallow)}`);
  }
  const lists = [
    await git('diff', '--name-only', '--no-renames', '--relative', '-z', base, '--'),
    await git('ls-files', '--others', '--exclude-standard', '-z'),
  ];
  return { base, files: new Set(lists.flatMap((list) => list?.split('\0') ?? [])), git };
}

function whyNoBase(isKnown: boolean, isShallow: boolean): string {
  if (isShallow) {
    return 'this clone is shallow, and does not reach back to it. Give actions/checkout "fetch-depth: 0", or run "git fetch --unshallow".';
  }
  if (isKnown) return 'it has no history in common with HEAD. Name another ref.';
  return "this clone has no such branch, tag or commit. Fetch it, or name a remote's branch as origin/NAME.";
}

function behindLinks(directory: string, file: string): string {
  const path = join(directory, file);
  if (!existsSync(path)) return file;
  return relative(realpathSync.native(directory), realpathSync.native(path)).split(sep).join('/');
}

/** The files as the base commit has them. Those that did not change are read from the disk. */
export async function filesAtBase(
  directory: string,
  { base, files, git }: ChangedFiles,
): Promise<Files> {
  const listing = await git('ls-tree', '-r', '-z', base, '--', '.github', '.agents');
  // A link that changed counts as absent.
  const blobs = [...(listing ?? '').matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)];
  const texts = new Map<string, string>();
  for (const [, sha = '', path = ''] of blobs) {
    if (!files.has(path)) continue;
    // Of other files it only matters that they exist.
    texts.set(path, SOURCE.test(path) ? await git.readFile(sha) : '');
  }
  const [read, list] = [filesIn(directory), foldersIn(directory)];
  const listAtBase: ListFolder = (folder) =>
    blobs
      .map(([, , path = '']) => path)
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1).replace(/\/.*/s, ''));
  return {
    read: (path) => (files.has(path) ? texts.get(path) : read(path)),
    list: (folder) => unique([...list(folder), ...listAtBase(folder)]),
  };
}
