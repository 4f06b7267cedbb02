import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { which } from '@actions/io';
import type { WriteGuard } from '../../github/guard.js';
import type { Repository } from '../../model/fixtures.js';
import type { Clock } from '../../util/clock.js';
import { exec, type Environment } from '../../util/exec.js';
import { commitOf, idOf, ObjectStore } from '../../util/git-objects.js';
import { formsOf, redact } from '../../util/redact.js';
import { cloneEnvironment, COMMITTER, SANDBOX_REMOTE } from './environment.js';
import { isOutage, retryOnOutage } from './outages.js';
import { listRefs, sendPack, type RefUpdate, type Remote } from './send-pack.js';

/** So that a second fetch of a branch brings only what has changed. */
const TRACK_BRANCHES = '--refmap=+refs/heads/*:refs/remotes/origin/*';

/** Git knows this tree in every repository, without its being stored. */
export const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

export interface GitAccess {
  clock: Clock;
  /** Ends the wait for an outage to pass. */
  signal?: AbortSignal;
  env: Environment;
  guard: WriteGuard;
  token: string;
  otherTokens?: (string | undefined)[];
  tempDirectory: string;
}

export class GitError extends Error {
  override readonly name = 'GitError';
}

interface Invocation {
  input?: string;
  /** For a command that answers "no" with exit code 1. */
  allowExitOne?: boolean;
}

/** A temporary repository whose one remote is a sandbox. The token is never written to disk. */
export class Clone {
  readonly directory: string;
  readonly repository: Repository;
  readonly #access: GitAccess;
  readonly #program: string;
  readonly #env: Environment;
  readonly #objects: ObjectStore;
  readonly #remote: Remote;
  #initialised?: Promise<unknown>;
  #needsGit = false;

  private constructor(repository: Repository, access: GitAccess, program: string) {
    this.directory = mkdtempSync(join(access.tempDirectory, 'clone-'));
    this.repository = repository;
    this.#access = access;
    this.#program = program;
    this.#objects = new ObjectStore(join(this.directory, '.git/objects'));
    this.#remote = { clock: access.clock, token: access.token, url: repository.cloneUrl };
    this.#env = cloneEnvironment(access.env, repository.cloneUrl, access.token);
  }

  static async create(repository: Repository, access: GitAccess): Promise<Clone> {
    // Or else the whole PATH would be searched for each command.
    const program = await access.clock.busy(() => which('git', true));
    return new Clone(repository, access, program);
  }

  async git(args: string[], invocation?: Invocation): Promise<string> {
    if (args[0] === 'push') throw new Error('Only Clone.push may push, since it asks the guard.');
    return this.#run(args, invocation);
  }

  /** Returns the commit that a remote ref points at, or nothing if there is no such ref. */
  async fetch(ref: string, { historyOnly = false } = {}): Promise<string | undefined> {
    const extent = historyOnly ? '--filter=blob:none' : '--depth=1';
    const options = ['--quiet', '--no-tags', extent, TRACK_BRANCHES];
    const args = ['fetch', ...options, SANDBOX_REMOTE, ref];
    try {
      await retryOnOutage(this.#access, () => this.#run(args));
    } catch (error) {
      if (error instanceof GitError && error.message.includes("couldn't find remote ref")) {
        return undefined;
      }
      throw error;
    }
    return readFileSync(join(this.directory, '.git/FETCH_HEAD'), 'utf8').split('\t')[0];
  }

  /** The same for a ref that is usually absent, which takes no process to find out. */
  async fetchIfListed(ref: string): Promise<string | undefined> {
    const listing = this.#needsGit ? undefined : await listRefs(this.#remote);
    return listing?.refs.has(ref) === false ? undefined : this.fetch(ref);
  }

  push(ref: string, commits: Omit<RefUpdate, 'ref'>): Promise<void> {
    return this.pushAll([{ ref, ...commits }]);
  }

  /** Points a ref at a new commit that holds only a message, or else deletes it. */
  async pushMessage(ref: string, from?: string, message?: string): Promise<string | undefined> {
    const commit = message === undefined ? undefined : this.#commitOf(EMPTY_TREE, message);
    const to = commit && idOf('commit', commit);
    await this.#send([{ ref, from, to }], commit);
    return to;
  }

  /** Moves all the remote refs, or none. */
  async pushAll(updates: RefUpdate[]): Promise<void> {
    // Without a ref, git would choose what to push.
    if (updates.length === 0) return;
    await (updates.some(({ to }) => to) ? this.#pushWithGit(updates) : this.#send(updates));
  }

  /** Does what `git commit-tree` does, without a process. */
  commit(tree: string, message: string, parent?: string): string {
    return this.#objects.write('commit', this.#commitOf(tree, message, parent));
  }

  /** The files of a tree that hold one of our tokens, in any of its forms. */
  async filesWithToken(tree: string): Promise<string[]> {
    const { token, otherTokens = [] } = this.#access;
    const input = [token, ...otherTokens].flatMap((one) => formsOf(one ?? '')).join('\n');
    const args = ['grep', '--files-with-matches', '-z', '--fixed-strings', '-f', '-', tree];
    const found = await this.#run(args, { input, allowExitOne: true });
    return found.split('\0').flatMap((line) => line.slice(tree.length + 1) || []);
  }

  /**
   * Git starts four processes for a push, so it takes over only after a request of our own has
   * failed. It knows the user's proxy and certificates, and can say what went wrong.
   */
  async #send(updates: RefUpdate[], commit?: Buffer): Promise<void> {
    for (const { ref } of updates) {
      this.#access.guard.checkPush(this.repository.name, ref, { rewrites: true });
    }
    if (!this.#needsGit && (await sendPack(this.#remote, updates, commit))) return;

    this.#needsGit = true;
    if (commit) this.#objects.write('commit', commit);
    await this.#pushWithGit(updates).catch(async (error: unknown) => {
      // Our own request may have worked, though its reply was lost.
      if (isOutage(error) || !(await this.#haveArrived(updates))) throw error;
    });
  }

  async #pushWithGit(updates: RefUpdate[]): Promise<void> {
    const rewrites = await Promise.all(updates.map((update) => this.#rewrites(update)));
    const args = [
      ...['push', '--quiet', ...(updates.length > 1 ? ['--atomic'] : [])],
      ...updates.map(({ ref, from = '' }) => `--force-with-lease=${ref}:${from}`),
      ...[SANDBOX_REMOTE, ...updates.map(({ ref, to = '' }) => `${to}:${ref}`)],
    ];
    await retryOnOutage(this.#access, async (isRepeat) => {
      for (const [index, { ref }] of updates.entries()) {
        this.#access.guard.checkPush(this.repository.name, ref, {
          rewrites: rewrites[index] !== false,
        });
      }
      await this.#run(args).catch(async (error: unknown) => {
        // An earlier try may have worked, though its reply was lost.
        if (!isRepeat || isOutage(error) || !(await this.#haveArrived(updates))) throw error;
      });
    });
  }

  #commitOf(tree: string, message: string, parent?: string): Buffer {
    return commitOf({ tree, parent, message, by: COMMITTER, time: this.#access.clock.now() });
  }

  async #rewrites({ ref, from, to }: RefUpdate): Promise<boolean> {
    if (!to || !ref.startsWith('refs/heads/')) return true;
    // The first parent is on a commit's second line.
    const parent = this.#objects.read(to)?.content.toString().split('\n')[1];
    if (!from || parent === `parent ${from}`) return false;
    return (await this.#run(['rev-list', '--max-count=1', from, `^${to}`])) !== '';
  }

  async #haveArrived(updates: RefUpdate[]): Promise<boolean> {
    const refs = updates.map(({ ref }) => ref);
    const listing = await this.#run(['ls-remote', SANDBOX_REMOTE, ...refs]);
    const lines = listing.split('\n').map((line) => line.split('\t'));
    return updates.every(({ ref, to }) => lines.find(([, name]) => name === ref)?.[0] === to);
  }

  async #run(args: string[], invocation?: Invocation): Promise<string> {
    await (this.#initialised ??= this.#exec(['init', '--quiet', '--template=']));
    return this.#exec(args, invocation);
  }

  async #exec(args: string[], invocation: Invocation = {}): Promise<string> {
    const { input, allowExitOne } = invocation;
    const { clock, token } = this.#access;
    const { exitCode, stdout, stderr } = await exec(this.#program, args, {
      clock,
      cwd: this.directory,
      env: this.#env,
      input,
    });
    if (exitCode === 0 || (exitCode === 1 && allowExitOne)) {
      return stdout.replace(/\n$/, '');
    }
    throw new GitError(`git ${args[0] ?? ''} failed: ${redact(stderr.trim(), [token])}`);
  }
}
