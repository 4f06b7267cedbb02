import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ObjectStore } from '../../../util/git-objects.js';
import {
  FILE_MODE,
  TREE_MODE,
  formatCommit,
  formatTree,
  parseCommit,
  parseTree,
  type Commit,
  type Entry,
  type Tree,
} from './formats.js';

/** New entries by path, where `undefined` removes one. */
export type TreeEdits = ReadonlyMap<string, Entry | undefined>;

/** The lease is a long message, and each renewal is a new commit. */
const LONGEST_CACHED = 2048;

const CONFIG = `[core]
bare = true
[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
[pack]
window = 0
`;

/** A bare repository on disk. A revision is a commit's SHA, a branch, a tag or a whole ref. */
export class GitRepository {
  readonly objects: ObjectStore;
  /** Change them through `updateRef`, which fires the events. */
  readonly refs = new Map<string, string>();
  readonly #trees = new Map<string, Tree>();
  readonly #commits = new Map<string, Commit>();

  constructor(
    readonly directory: string,
    private readonly defaultBranch: string,
    /** A fork shares this one's objects. */
    parent?: GitRepository,
  ) {
    mkdirSync(join(directory, 'refs'), { recursive: true });
    const objects = join(directory, 'objects');
    if (parent) symlinkSync(join(parent.directory, 'objects'), objects, 'junction');
    else mkdirSync(objects, { recursive: true });
    writeFileSync(join(directory, 'HEAD'), `ref: refs/heads/${defaultBranch}\n`);
    writeFileSync(join(directory, 'config'), CONFIG);
    this.objects = parent?.objects ?? new ObjectStore(objects);
  }

  /** The whole ref that a name such as `main` or `tags/v1` stands for. */
  findRef(name: string): string | undefined {
    if (name === 'HEAD') return this.findRef(`refs/heads/${this.defaultBranch}`);
    return ['', 'refs/', 'refs/heads/', 'refs/tags/']
      .map((prefix) => prefix + name)
      .find((ref) => this.refs.has(ref));
  }

  /** The names of the refs under a prefix such as `refs/heads/`, sorted and without it. */
  refsUnder(prefix: string): string[] {
    const refs = [...this.refs.keys()].filter((ref) => ref.startsWith(prefix));
    return refs.map((ref) => ref.slice(prefix.length)).sort();
  }

  /** The SHA of a revision's commit. */
  resolve(revision: string): string | undefined {
    const sha = this.refs.get(this.findRef(revision) ?? '') ?? revision;
    const object = this.objects.read(sha);
    if (object?.type === 'commit') return sha;
    const tagged = object?.type === 'tag' && /^object (\w+)/.exec(object.content.toString())?.[1];
    return tagged ? this.resolve(tagged) : undefined;
  }

  commit(sha: string): Commit {
    const commit = this.#commits.get(sha) ?? parseCommit(sha, this.content(sha));
    if (commit.message.length <= LONGEST_CACHED) this.#commits.set(sha, commit);
    return commit;
  }

  tree(sha: string | undefined): Tree {
    if (sha === undefined) return new Map();
    const tree = this.#trees.get(sha) ?? parseTree(this.content(sha));
    this.#trees.set(sha, tree);
    return tree;
  }

  content(sha: string): Buffer {
    const object = this.objects.read(sha);
    if (!object) throw new Error(`The git object ${sha} is missing from ${this.directory}.`);
    return object.content;
  }

  /** A file or a folder. Its `sha` names its content, which makes it a key for caches. */
  entry(revision: string, path: string): Entry | undefined {
    const sha = this.resolve(revision);
    let entry = sha === undefined ? undefined : { mode: TREE_MODE, sha: this.commit(sha).tree };
    for (const name of path.split('/').filter(Boolean)) {
      entry = entry?.mode === TREE_MODE ? this.tree(entry.sha).get(name) : undefined;
    }
    return entry;
  }

  readFile(revision: string, path: string): Buffer | undefined {
    const entry = this.entry(revision, path);
    return entry?.mode.startsWith('1') ? this.objects.read(entry.sha)?.content : undefined;
  }

  /** The files directly in a folder, each with its whole path and its blob's SHA. */
  listFiles(revision: string, folder: string): { path: string; sha: string }[] {
    const entry = this.entry(revision, folder);
    return [...this.tree(entry?.mode === TREE_MODE ? entry.sha : undefined)]
      .filter(([, { mode }]) => mode !== TREE_MODE)
      .map(([name, { sha }]) => ({ path: folder ? `${folder}/${name}` : name, sha }));
  }

  writeFile(content: string | Buffer): Entry {
    return { mode: FILE_MODE, sha: this.objects.write('blob', Buffer.from(content)) };
  }

  writeTree(base: string | undefined, edits: TreeEdits): string {
    const tree = new Map(this.tree(base));
    const nested = new Map<string, Map<string, Entry | undefined>>();
    for (const [path, entry] of edits) {
      const [name = '', rest] = path.split(/\/(.*)/s);
      if (rest) nested.set(name, new Map(nested.get(name)).set(rest, entry));
      else if (entry) tree.set(name, entry);
      else tree.delete(name);
    }
    for (const [name, inner] of nested) {
      const old = tree.get(name);
      const sha = this.writeTree(old?.mode === TREE_MODE ? old.sha : undefined, inner);
      if (this.tree(sha).size > 0) tree.set(name, { mode: TREE_MODE, sha });
      else if (old?.mode === TREE_MODE) tree.delete(name);
    }
    return this.objects.write('tree', formatTree(tree));
  }

  writeCommit(commit: Omit<Commit, 'sha'>): string {
    return this.objects.write('commit', formatCommit(commit));
  }

  /** Puts the refs where the `git` program finds them. */
  saveRefs(): void {
    const path = join(this.directory, 'packed-refs');
    writeFileSync(`${path}.new`, [...this.refs].map(([ref, sha]) => `${sha} ${ref}\n`).join(''));
    renameSync(`${path}.new`, path);
  }
}
