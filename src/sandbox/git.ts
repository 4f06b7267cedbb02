import { mkdtempSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import type { WriteGuard } from '../github/guard.js';
import type { Clock } from '../support/clock.js';
import { exec, type Environment } from '../support/exec.js';
import type { Repository } from './repositories.js';

export interface GitAccess {
  clock: Clock;
  env: Environment;
  guard: WriteGuard;
  token: string;
  tempDirectory: string;
}

export class GitError extends Error {
  override readonly name = 'GitError';
}

/** A git hook that starts us sets these, and they would point every command at the user's checkout. */
export const LOCATION_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;

/** A temporary repository whose one remote is a sandbox. The token is never written to disk. */
export class Clone {
  readonly directory: string;
  readonly repository: Repository;
  readonly #access: GitAccess;

  private constructor(repository: Repository, access: GitAccess) {
    this.directory = mkdtempSync(join(access.tempDirectory, 'clone-'));
    this.repository = repository;
    this.#access = access;
  }

  static async create(repository: Repository, access: GitAccess): Promise<Clone> {
    const clone = new Clone(repository, access);
    await clone.git(['init', '--quiet', '--template=']);
    await clone.git(['remote', 'add', 'origin', repository.cloneUrl]);
    return clone;
  }

  async git(
    args: string[],
    { input, cwd = this.directory }: { input?: string; cwd?: string } = {},
  ): Promise<string> {
    const env = this.#environment(cwd === this.directory);
    const { exitCode, stdout, stderr } = await exec('git', args, {
      clock: this.#access.clock,
      cwd,
      env,
      input,
    });
    if (exitCode !== 0) throw new GitError(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
    return stdout.replace(/\n$/, '');
  }

  /** Gives the commit that a remote ref points at, or nothing if there is no such ref. */
  async fetch(ref: string): Promise<string | undefined> {
    try {
      await this.git(['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref]);
    } catch (error) {
      if (error instanceof GitError && error.message.includes("couldn't find remote ref")) {
        return undefined;
      }
      throw error;
    }
    return this.git(['rev-parse', 'FETCH_HEAD']);
  }

  /** Moves a remote ref only if it is still at `from`. An absent commit means an absent ref. */
  async push(ref: string, { from = '', to = '' }: { from?: string; to?: string }): Promise<void> {
    this.#access.guard.check(this.repository.name, `push ${ref}`);
    await this.git([
      'push',
      '--quiet',
      `--force-with-lease=${ref}:${from}`,
      'origin',
      `${to}:${ref}`,
    ]);
  }

  commit(tree: string, message: string, parent?: string): Promise<string> {
    return this.git(['commit-tree', tree, ...(parent ? ['-p', parent] : [])], { input: message });
  }

  #environment(inClone: boolean): Environment {
    const inherited = Object.entries(this.#access.env).filter(
      ([name]) => !LOCATION_VARIABLE.test(name),
    );
    if (!inClone) return Object.fromEntries(inherited);
    const credentials = Buffer.from(`x-access-token:${this.#access.token}`).toString('base64');
    const settings = [
      [`http.${this.repository.cloneUrl}.extraheader`, ''],
      [`http.${this.repository.cloneUrl}.extraheader`, `Authorization: Basic ${credentials}`],
      // The user's rewrites must not send a push anywhere but to the repository that was verified.
      [`url.${this.repository.cloneUrl}.insteadOf`, this.repository.cloneUrl],
      [`url.${this.repository.cloneUrl}.pushInsteadOf`, this.repository.cloneUrl],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '120'],
      ['credential.helper', ''],
      ['core.hooksPath', devNull],
      ['core.autocrlf', 'false'],
      ['commit.gpgSign', 'false'],
      ['push.gpgSign', 'false'],
      ['gc.auto', '0'],
      ['maintenance.auto', 'false'],
      ['user.name', 'gh-aw-e2e'],
      ['user.email', 'gh-aw-e2e@users.noreply.invalid'],
    ] as const;
    return {
      ...Object.fromEntries(inherited),
      LC_ALL: 'C',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_CONFIG_COUNT: String(settings.length),
      ...Object.fromEntries(
        settings.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
    };
  }
}
