import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { SECOND } from '../../util/clock.js';
import { endOf, type Environment } from '../../util/exec.js';
import type { StepRequest, StepResult } from './protocol.js';

export interface RunnerOptions {
  /** The child's command line. */
  host: readonly string[];
  /** For this runner alone. */
  folder: string;
  env: Environment;
  /** In real milliseconds, since simulated time stands still during a step. */
  timeout: number;
}

/** A child process that runs gh-aw's scripts, one step at a time. */
export class Runner {
  readonly folder: string;
  readonly env: Environment;
  readonly #timeout: number;
  readonly #log: string;
  readonly #child: ChildProcess;
  /** Resolves with how the child ended. */
  readonly #ended: Promise<string>;
  isAlive = true;

  constructor({ host: [program = '', ...args], folder, env, timeout }: RunnerOptions) {
    this.folder = folder;
    this.env = env;
    this.#timeout = timeout;
    // Unlike a pipe, a file is complete by the time that the reply comes.
    this.#log = join(folder, 'output.log');
    const output = openSync(this.#log, 'a');
    const child = spawn(program, args, {
      cwd: folder,
      env,
      stdio: ['ignore', output, output, 'ipc'],
    });
    closeSync(output);
    this.#child = child;
    this.#ended = endOf(child)
      .then(({ error, endedBy, exitCode }) =>
        error
          ? `could not be run (${error.message})`
          : `ended with ${endedBy ?? `code ${String(exitCode)}`}`,
      )
      .finally(() => (this.isAlive = false));
  }

  /** A child that crashes or hangs fails the step. */
  async run(request: StepRequest): Promise<StepResult & { log: string[] }> {
    const waiting = new AbortController();
    const outcome = await new Promise<StepResult | string>((resolve) => {
      const limit = `did not finish within ${this.#timeout / SECOND} s, and was stopped`;
      const timer = setTimeout(resolve, this.#timeout, limit);
      waiting.signal.addEventListener('abort', () => clearTimeout(timer));
      once(this.#child, 'message', waiting).then(([reply]) => resolve(reply as StepResult), ignore);
      void this.#ended.then(resolve);
      // If this fails, the child has ended.
      if (this.#child.connected) this.#child.send(request, ignore);
    });
    waiting.abort();
    if (typeof outcome !== 'string') return { ...outcome, log: this.#takeLog() };

    await this.stop();
    const log = this.#takeLog();
    const lastError = log.findLast((line) => /^\w*Error\b/.test(line)) ?? log.at(-1);
    const reason = `The process that ran ${request.script} ${outcome}.`;
    return { outputs: {}, errors: [lastError ? `${reason} It said: ${lastError}` : reason], log };
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#ended;
  }

  #takeLog(): string[] {
    const text = readFileSync(this.#log, 'utf8');
    truncateSync(this.#log);
    return text.split(/\r?\n/).filter(Boolean);
  }
}

function ignore(): void {
  // A failed message means that the child has ended, which is reported instead.
}
