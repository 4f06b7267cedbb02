import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exec } from '../../util/exec.js';
import type { Step } from '../actions/job.js';
import { gapIn } from '../gaps.js';
import type { RepositoryApi } from '../gh-aw/api.js';
import type { GhAwContext } from '../gh-aw/context.js';
import type { RuntimeFolder } from './folder.js';
import type { StepResult } from './protocol.js';
import type { Runner } from './runner.js';
import type { Runners } from './runners.js';
import { lockVariables, runnerVariables } from './variables.js';

export interface Runtime {
  folder: RuntimeFolder;
  runners: Runners;
}

interface ScriptStep {
  script: string;
  /** The same step in the lock. The stand-in compiler writes only some of them. */
  step: Step | undefined;
  token: string;
  /** The variables that earlier steps would have set. */
  env: Record<string, string>;
}

/** Runs `work` in empty folders, as on a hosted runner, and deletes them afterwards. */
export function onMachine<T>(
  { folder, runners }: Runtime,
  context: GhAwContext,
  work: (machine: Machine) => Promise<T>,
): Promise<T> {
  return runners.use(async (runner) => {
    const root = join(runner.folder, 'job');
    try {
      return await work(new Machine(root, folder, runner, context));
    } finally {
      rmSync(root, { recursive: true, force: true, maxRetries: 3 });
    }
  });
}

/** The files and the process that one job's scripts run with. */
export class Machine {
  /** In place of `/tmp/gh-aw`. */
  readonly scratch: string;
  readonly workspace: string;
  /** `RUNNER_TEMP` */
  readonly temp: string;

  constructor(
    root: string,
    private readonly runtime: RuntimeFolder,
    private readonly runner: Runner,
    readonly context: GhAwContext,
  ) {
    this.scratch = join(root, 'gh-aw');
    this.workspace = join(root, 'workspace');
    this.temp = join(root, 'temp');
    for (const folder of [this.scratch, this.workspace, join(this.temp, 'gh-aw')]) {
      mkdirSync(folder, { recursive: true });
    }
    symlinkSync(runtime.templates, join(this.temp, 'gh-aw/prompts'), 'junction');
  }

  /** Returns the path. */
  write(path: string, content: string | Uint8Array): string {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Empty if there is no such file. */
  read(path: string): string {
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  /** Leaves the token in the remote's address, as gh-aw's step "Configure Git credentials" does. */
  async checkOut({ name, token }: RepositoryApi, path: string): Promise<void> {
    const remote = new URL(`${this.context.job.run.serverUrl}/${name}.git`);
    Object.assign(remote, { username: 'x-access-token', password: token });
    await this.git(`check out ${name}`, [
      'clone',
      '--quiet',
      '--template=',
      '--',
      remote.href,
      path,
    ]);
  }

  /** `purpose` completes "Could not". */
  async git(purpose: string, args: string[], folder = '.'): Promise<void> {
    const { env } = this.runner;
    const { clock } = this.context.services.world;
    const options = { clock, cwd: join(this.workspace, folder), env };
    const { exitCode, stderr } = await exec(join(env.PATH ?? '', 'git'), args, options);
    if (exitCode !== 0) throw new Error(`Could not ${purpose}: ${stderr.trim()}`);
  }

  async run({ script, step, token, env }: ScriptStep): Promise<StepResult> {
    const { context, scratch, workspace, temp } = this;
    const event = JSON.stringify(context.job.run.event);
    const { log, ...result } = await this.runner.run({
      script,
      token,
      scratch,
      directory: this.runtime.directory,
      cwd: workspace,
      now: context.now(),
      env: {
        ...lockVariables(context, step, scratch),
        ...env,
        ...runnerVariables(context),
        GITHUB_EVENT_PATH: this.write(join(temp, 'event.json'), event),
        GITHUB_STEP_SUMMARY: this.write(join(temp, 'summary.md'), ''),
        GITHUB_WORKSPACE: workspace,
        RUNNER_TEMP: temp,
        ...this.runner.env,
      },
    });
    for (const line of log.flatMap(asLogged)) {
      context.job.log(line);
      // A script that only warns leaves part of its work undone, which the test may then miss.
      const gap = result.errors.length === 0 && line.startsWith('##[') && gapIn(line);
      if (gap) context.job.note(`gh-aw's ${script} went on without what a rehearsal lacks: ${gap}`);
    }
    return result;
  }
}

/** A line as a runner logs it: annotations are shown, and other workflow commands are not. */
function asLogged(line: string): string[] {
  const [, command, text = ''] = /^::([\w-]+)(?: .*?)?::(.*)$/.exec(line) ?? [];
  if (!command) return [line];
  if (!['error', 'warning', 'notice'].includes(command)) return [];
  return [`##[${command}]${text.replace(/%(0A|0D|25)/g, decodeURIComponent)}`];
}
