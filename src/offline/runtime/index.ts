import type { Environment } from '../../util/exec.js';
import type { Job } from '../actions/job.js';
import type { HostedScripts } from '../gh-aw/index.js';
import type { NoopReporter } from '../gh-aw/jobs/conclusion.js';
import type { RuntimeOptions } from '../types.js';
import type { World } from '../world/world.js';
import { ingestWithFallback, processWithFallback, splitByType } from './fallback.js';
import { readRuntimeFolder, SCRIPTS } from './folder.js';
import { processWith, writeAgentOutput } from './handlers.js';
import { ingestWith } from './ingestion.js';
import { onMachine, type Runtime } from './machine.js';
import { Runners } from './runners.js';

/** Runs gh-aw's own scripts in child processes that can reach nothing but the offline GitHub. */
export class Runtimes {
  readonly #pools: Runners[] = [];
  /** The default is under `undefined`. */
  readonly #bySetupAction = new Map<string | undefined, HostedScripts>();

  constructor(
    private readonly world: World,
    private readonly env: Environment,
  ) {}

  add(setupAction: string | undefined, options: RuntimeOptions): void {
    const { directory, fallsBack } = options;
    const folder = readRuntimeFolder(directory);
    const runtime = { folder, runners: new Runners(this.world, this.env, options) };
    const [ingest, processItems] = [ingestWith(runtime), processWith(runtime)];
    this.#pools.push(runtime.runners);
    this.#bySetupAction.set(setupAction, {
      ingest: fallsBack ? ingestWithFallback(ingest) : ingest,
      processItems: splitByType(
        folder.types,
        fallsBack ? processWithFallback(processItems) : processItems,
      ),
      reportNoop: folder.has(SCRIPTS.noop) ? reportNoopWith(runtime) : undefined,
    });
  }

  /** Those of the runtime that the job's lock pins, if it is here, or else the default. */
  scriptsFor({ source }: Job): HostedScripts | undefined {
    const actions = [...source.matchAll(/^[ -]+uses: ["']?([^\s"']+)/gm)].map(([, uses]) => uses);
    return [...actions, undefined].map((uses) => this.#bySetupAction.get(uses)).find(Boolean);
  }

  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.close()));
  }
}

function reportNoopWith(runtime: Runtime): NoopReporter {
  return (context, api, items) =>
    onMachine(runtime, context, async (machine) => {
      const { run, needs } = context.job;
      const { errors } = await machine.run({
        script: SCRIPTS.noop,
        step: context.step('noop'),
        token: api.token,
        env: {
          GH_AW_AGENT_CONCLUSION: needs.agent?.result ?? '',
          GH_AW_AGENT_OUTPUT: writeAgentOutput(machine, items),
          GH_AW_NOOP_REPORT_AS_ISSUE: String(context.env.flag('GH_AW_NOOP_REPORT_AS_ISSUE')),
          GH_AW_RUN_URL: run.url,
        },
      });
      if (errors.length > 0) throw new Error(errors.join(' '));
    });
}
