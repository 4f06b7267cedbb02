export const FILE_MODE = '100644';
export const TREE_MODE = '40000';
export const NO_SHA = '0'.repeat(40);

const SHA_BYTES = 20;

export interface Entry {
  mode: string;
  sha: string;
}

/** Entries by name. */
export type Tree = ReadonlyMap<string, Entry>;

export interface Signature {
  name: string;
  email: string;
  time: number;
}

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  author: Signature;
  committer: Signature;
  message: string;
}

export function parseTree(content: Buffer): Tree {
  const tree = new Map<string, Entry>();
  for (let start = 0; start < content.length;) {
    const space = content.indexOf(' ', start);
    const end = content.indexOf(0, space);
    const mode = content.toString('latin1', start, space);
    start = end + 1 + SHA_BYTES;
    tree.set(content.toString('utf8', space + 1, end), {
      mode,
      sha: content.toString('hex', end + 1, start),
    });
  }
  return tree;
}

export function formatTree(tree: Tree): Buffer {
  // Git sorts a folder as if its name ended in a slash.
  const key = ([name, { mode }]: [string, Entry]): Buffer =>
    Buffer.from(mode === TREE_MODE ? `${name}/` : name);
  return Buffer.concat(
    [...tree]
      .sort((one, other) => Buffer.compare(key(one), key(other)))
      .flatMap(([name, { mode, sha }]) => [
        Buffer.from(`${mode} ${name}\0`),
        Buffer.from(sha, 'hex'),
      ]),
  );
}

export function parseCommit(sha: string, content: Buffer): Commit {
  const [head = '', message = ''] = content.toString().split(/\n\n(.*)/s);
  const values = (key: string): string[] =>
    head
      .split('\n')
      .filter((line) => line.startsWith(`${key} `))
      .map((line) => line.slice(key.length + 1));
  return {
    sha,
    tree: values('tree')[0] ?? '',
    parents: values('parent'),
    author: parseSignature(values('author')[0]),
    committer: parseSignature(values('committer')[0]),
    message: message.trimEnd(),
  };
}

export function formatCommit(commit: Omit<Commit, 'sha'>): Buffer {
  const lines = [
    `tree ${commit.tree}`,
    ...commit.parents.map((parent) => `parent ${parent}`),
    `author ${formatSignature(commit.author)}`,
    `committer ${formatSignature(commit.committer)}`,
  ];
  return Buffer.from(`${lines.join('\n')}\n\n${commit.message}\n`);
}

/** The rules of `git check-ref-format`, for a name under `refs/`. */
export function isRefName(ref: string): boolean {
  const forbidden = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/[/.]|\.lock(\/|$)|[/.]$/u;
  return /^refs\/[^/]+\/./.test(ref) && !forbidden.test(ref);
}

function parseSignature(line = ''): Signature {
  const [, name = '', email = '', seconds = '0'] = /^(.*?) ?<(.*)> (\d+)/.exec(line) ?? [];
  return { name, email, time: Number(seconds) * 1000 };
}

function formatSignature({ name, email, time }: Signature): string {
  const clean = (text: string): string => text.replace(/[<>\n]/g, '');
  return `${clean(name)} <${clean(email)}> ${Math.floor(time / 1000)} +0000`;
}

export function isTreePath(path: string): boolean {
  return path.split('/').every((name) => !/^(\.{0,2}|\.git[. ]*|git~1)$|\0/i.test(name));
}
