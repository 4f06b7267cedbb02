import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '../../util/clock.js';
import { exec, type Environment } from '../../util/exec.js';
import type { RuntimeOptions } from '../types.js';
import type { World } from '../world/world.js';
import { Runner } from './runner.js';

/** A pool with one runner for each job in progress. They are reused, because they start slowly. */
export class Runners {
  readonly #all: Runner[] = [];
  readonly #busy = new Set<Runner>();
  #gitPrograms: Promise<string> | undefined;
  #isClosed = false;

  /** `env` only serves to find git. */
  constructor(
    private readonly world: World,
    private readonly env: Environment,
    private readonly options: RuntimeOptions,
  ) {}

  async use<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
    const path = await (this.#gitPrograms ??= this.#findGitPrograms());
    if (this.#isClosed) throw new Error('The offline GitHub is closing.');
    const runner =
      this.#all.find((one) => one.isAlive && !this.#busy.has(one)) ?? this.#start(path);
    this.#busy.add(runner);
    try {
      return await work(runner);
    } finally {
      this.#busy.delete(runner);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.world.clock.busy(() => Promise.all(this.#all.map((runner) => runner.stop())));
  }

  #start(path: string): Runner {
    const { host, timeout = 2 * MINUTE } = this.options;
    const origin = this.world.urls.api;
    const folder = realpathSync(mkdtempSync(join(this.world.directory, 'runner-')));
    const gitConfigFile = join(folder, 'gitconfig');
    writeFileSync(gitConfigFile, gitConfig(origin));
    const system = Object.entries(this.env).filter(([name]) => /^systemroot$/i.test(name));
    const env = {
      ...Object.fromEntries(system),
      // Only git is on the PATH. `gh`, for example, would contact github.com.
      PATH: path,
      HOME: folder,
      TMPDIR: folder,
      GITHUB_API_URL: origin,
      GIT_ALLOW_PROTOCOL: 'http:file',
      GIT_CEILING_DIRECTORIES: folder,
      GIT_CONFIG_GLOBAL: gitConfigFile,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TERMINAL_PROMPT: '0',
    };
    const runner = new Runner({ host, folder, env, timeout });
    this.#all.push(runner);
    return runner;
  }

  async #findGitPrograms(): Promise<string> {
    const [{ clock, directory: cwd }, env] = [this.world, this.env];
    const { exitCode, stdout, stderr } = await exec('git', ['--exec-path'], { clock, cwd, env });
    if (exitCode !== 0) throw new Error(`git --exec-path failed: ${stderr.trim()}`);
    return stdout.trim();
  }
}

/** Whichever host a remote names, git connects to the world and to nothing else. */
function gitConfig(origin: string): string {
  return `[http]
  proxy = ${origin}
[url "http://"]
  insteadOf = https://
[user]
  name = github-actions[bot]
  email = github-actions[bot]@users.noreply.github.com
[am]
  keepcr = true
[maintenance]
  auto = false
`;
}
