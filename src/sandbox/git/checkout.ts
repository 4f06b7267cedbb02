import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Host } from '../../model/host.js';
import { readTolerantly } from '../../suite/files.js';
import { NO_BARE_REPOSITORY } from '../../suite/git.js';
import { UsageError } from '../../util/errors.js';
import { exec } from '../../util/exec.js';
import { unique } from '../../util/values.js';
import { plainEnvironment } from './environment.js';

/** An entry of `git ls-files --stage -v` for a regular file whose edits `git status` does not show. */
const OVERLOOKED = /^[Sa-z] 100\d+ (\w+) 0\t(.+)$/s;

/** Asks git about the user's folder, which need not be a repository. It changes nothing there. */
export class Checkout {
  readonly #root: string;
  readonly #host: Host;
  #emptyRepository?: string;

  constructor(directory: string, host: Host) {
    this.#root = realpathSync.native(directory);
    this.#host = host;
  }

  async tracked(): Promise<string[]> {
    return isInRepository(this.#root) ? unique(await this.#list(['ls-files', '--cached'])) : [];
  }

  /** All that the folder's own `.gitignore` files let through. Nothing, if it is a repository. */
  async looseFiles(): Promise<string[]> {
    if (hasRepository(this.#root)) return [];
    return this.#list([...this.#asRepository(), 'ls-files', '--others', '--exclude-standard']);
  }

  /** What is checked out, and whether a tracked file other than `except` differs from it. */
  async status(except: string): Promise<{ commit: string; branch?: string; isEdited: boolean }> {
    const args = ['--no-optional-locks', 'status', '--porcelain=v2', '--branch', '-uno'];
    const lines = (await this.#git([...args, '--', ':/', `:!${except}`])).trim().split('\n');
    const [commit = '', branch] = ['oid', 'head'].map(
      (name) => lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2],
    );
    return {
      commit,
      branch: branch === '(detached)' ? undefined : branch,
      isEdited: lines.some((line) => !line.startsWith('# ')),
    };
  }

  /** Those with edits that git was told to overlook, by `--skip-worktree` or `--assume-unchanged`. */
  async withHiddenEdits(files: string[]): Promise<string[]> {
    if (files.length === 0 || !isInRepository(this.#root)) return [];
    const wanted = new Set(files);
    const edited: string[] = [];
    for (const entry of await this.#list(['ls-files', '--stage', '-v'])) {
      const [, blob, file = ''] = OVERLOOKED.exec(entry) ?? [];
      if (!wanted.has(file) || !existsSync(join(this.#root, file))) continue;
      if ((await this.#git(['hash-object', '--', file])).trim() !== blob) edited.push(file);
    }
    return edited;
  }

  /** Those that are on disk and not in git, ignored or not. */
  async untrackedAmong(files: string[]): Promise<string[]> {
    if (files.length === 0) return [];
    // Thousands of files would not fit on a command line.
    const tops = unique(files.map((file) => file.replace(/\/.*/, '')));
    const args = ['--literal-pathspecs', 'ls-files', '--others', '-z', '--', ...tops];
    const others = new Set((await this.#git(args)).split('\0'));
    return files.filter((file) => others.has(file));
  }

  /** The first commits of its history, or the oldest that a shallow clone has. */
  async roots(): Promise<string[]> {
    if (!isInRepository(this.#root)) return [];
    const args = ['rev-list', '--max-parents=0', '--ignore-missing', 'HEAD', '--'];
    return (await this.#git(args)).split('\n').filter(Boolean);
  }

  /** Those that git does not store as they are on disk, as with git-crypt and LFS. */
  async filtered(files: string[]): Promise<Set<string>> {
    if (files.length === 0) return new Set();
    const args = ['check-attr', 'filter', '--stdin'];
    const input = files.map((file) => `${file}\0`).join('');
    const asFolder = () => this.#list([...this.#asRepository(), ...args], input);
    // Git refuses a repository that another user owns.
    const listing = isInRepository(this.#root)
      ? this.#list(args, input).catch(asFolder)
      : asFolder();
    // Three fields for each file: its path, the attribute and the value.
    const fields = await listing;
    return new Set(files.filter((_, at) => !/^un(specified|set)$/.test(fields[at * 3 + 2] ?? '')));
  }

  /** Those that have a git filter, or are links to one that has. */
  async filteredOrLinked(files: string[]): Promise<string[]> {
    const root = this.#root;
    const targetOf = (file: string): string =>
      relative(root, realpathSync.native(join(root, file)))
        .split(sep)
        .join('/');
    const readable = files.filter((file) => readTolerantly(root, file) !== undefined);
    const filtered = await this.filtered(unique([...readable, ...readable.map(targetOf)]));
    return readable.filter((file) => filtered.has(file) || filtered.has(targetOf(file)));
  }

  /** Git reads a folder's dotfiles only on behalf of a repository. Returns the options for an empty one. */
  #asRepository(): string[] {
    if (!this.#emptyRepository) {
      this.#emptyRepository = mkdtempSync(join(this.#host.tempDirectory, 'empty-'));
      for (const folder of ['objects', 'refs']) mkdirSync(join(this.#emptyRepository, folder));
      writeFileSync(join(this.#emptyRepository, 'HEAD'), 'ref: refs/heads/main\n');
    }
    // As `git init` would set them on macOS and Windows. Without them, `.gitignore` hides fewer files.
    const ignoresCase = existsSync(join(this.#emptyRepository, 'head'));
    const settings = ['-c', `core.ignoreCase=${ignoresCase}`, '-c', 'core.precomposeUnicode=true'];
    return [...settings, `--git-dir=${this.#emptyRepository}`, '--work-tree=.'];
  }

  async #list(args: string[], input?: string): Promise<string[]> {
    return (await this.#git([...args, '-z'], input)).split('\0').slice(0, -1);
  }

  async #git(args: string[], input?: string): Promise<string> {
    const { clock, env } = this.#host;
    const request = { clock, cwd: this.#root, env: plainEnvironment(env), input };
    const { exitCode, stdout, stderr } = await exec(
      'git',
      [...NO_BARE_REPOSITORY, ...args],
      request,
    );
    if (exitCode === 0) return stdout;
    throw new UsageError(`Git cannot read ${this.#root}: ${stderr.trim()}`);
  }
}

function hasRepository(directory: string): boolean {
  return lstatSync(join(directory, '.git'), { throwIfNoEntry: false }) !== undefined;
}

function isInRepository(directory: string): boolean {
  const parent = dirname(directory);
  return hasRepository(directory) || (parent !== directory && isInRepository(parent));
}
