import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ExecRequest } from '../../../util/exec.js';
import { TREE_MODE, type Entry } from './formats.js';
import { runGit } from './program.js';
import type { GitRepository } from './repository.js';

/** Offsets in version 2 of the index. See gitformat-index(5). */
const HEADER = { count: 8, end: 12 };
const ENTRY = { mode: 24, sha: 40, flags: 60, path: 62 };
const LONGEST_PATH = 0xfff;

type File = [path: string, entry: Entry];

/**
 * Returns the tree that `git apply` makes of another. Git decides whether the patch applies. Its
 * index is written and read here, which saves two more processes.
 */
export async function applyPatch(
  git: GitRepository,
  tree: string | undefined,
  patch: string,
  machine: Pick<ExecRequest, 'clock' | 'env'>,
): Promise<string> {
  const index = join(git.directory, `index-${randomUUID()}`);
  const before = new Map(filesIn(git, tree));
  writeFileSync(index, formatIndex([...before]));
  try {
    const args = ['apply', '--cached', '--whitespace=nowarn'];
    const variables = { GIT_INDEX_FILE: index };
    const { failure } = await runGit(git, { ...machine, args, input: patch, variables });
    if (failure) throw new Error(`git apply failed: ${failure}`);
    const after = new Map(parseIndex(readFileSync(index)));
    const removed = [...before.keys()].filter((path) => !after.has(path));
    const changed = [...after].filter(([path, { mode, sha }]) => {
      const old = before.get(path);
      return old?.sha !== sha || old.mode !== mode;
    });
    // A file may take the place of a folder, so removals come first.
    const rest = git.writeTree(tree, new Map(removed.map((path) => [path, undefined])));
    return git.writeTree(rest, new Map(changed));
  } finally {
    rmSync(index, { force: true });
  }
}

/** A tree's order is the index's too. */
function filesIn(git: GitRepository, tree: string | undefined, folder = ''): File[] {
  return [...git.tree(tree)].flatMap(([name, entry]): File[] =>
    entry.mode === TREE_MODE
      ? filesIn(git, entry.sha, `${folder}${name}/`)
      : [[folder + name, entry]],
  );
}

function formatIndex(files: File[]): Buffer {
  const header = Buffer.from('DIRC\0\0\0\x02\0\0\0\0');
  header.writeUInt32BE(files.length, HEADER.count);
  const entries = files.map(([path, { mode, sha }]) => {
    const length = Buffer.byteLength(path);
    const entry = Buffer.alloc(sizeOfEntry(length));
    entry.writeUInt32BE(Number.parseInt(mode, 8), ENTRY.mode);
    entry.write(sha, ENTRY.sha, 'hex');
    entry.writeUInt16BE(Math.min(length, LONGEST_PATH), ENTRY.flags);
    entry.write(path, ENTRY.path);
    return entry;
  });
  const content = Buffer.concat([header, ...entries]);
  return Buffer.concat([content, createHash('sha1').update(content).digest()]);
}

function parseIndex(index: Buffer): File[] {
  let start = HEADER.end;
  return Array.from({ length: index.readUInt32BE(HEADER.count) }, () => {
    const entry = index.subarray(start);
    const end = entry.indexOf(0, ENTRY.path);
    start += sizeOfEntry(end - ENTRY.path);
    const mode = entry.readUInt32BE(ENTRY.mode).toString(8);
    const sha = entry.toString('hex', ENTRY.sha, ENTRY.flags);
    return [entry.toString('utf8', ENTRY.path, end), { mode, sha }];
  });
}

/** One to eight zeros end the path, and fill up to a multiple of eight. */
function sizeOfEntry(pathBytes: number): number {
  return (ENTRY.path + pathBytes + 8) & ~7;
}
