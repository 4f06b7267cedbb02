import { sep } from 'node:path';
import type { Host, Progress } from '../../model/host.js';
import { titleOf } from '../../report/plain.js';
import { AbortedError, messageOf, UnusableGhAw, UsageError } from '../../util/errors.js';
import type { Options } from '../options/options.js';
import { runTests } from '../run.js';
import { withTempDirectory } from '../temp-directory.js';
import { watchTraffic } from '../traffic.js';
import type { Commit, Versions } from './commits.js';
import { outcomeOf } from './outcome.js';
import type { Run } from './state.js';

/** Runs tests at a commit as `run` does, but reports to nobody. */
export class Prober {
  readonly #versions: Versions;
  readonly #host: Host;
  #spentUsd = 0;

  constructor(versions: Versions, host: Host) {
    this.#versions = versions;
    this.#host = host;
  }

  probe(
    commit: Commit,
    options: Options,
    isQuiet: boolean,
  ): Promise<Pick<Run, 'outcomes' | 'unusable'>> {
    const progress = inBackground(this.#host.progress, isQuiet);
    return withTempDirectory({ ...this.#host, progress }, async (host) => {
      const choices = await this.#versions.settingsFor(commit, host);
      let unusable = '';
      for (const settings of choices) {
        try {
          return { outcomes: await this.#run({ ...options, ...settings }, host) };
        } catch (error) {
          const isLast = settings === choices.at(-1);
          if (!(error instanceof (isLast ? UnusableGhAw : UsageError))) throw error;
          // The temporary folder is gone by the time that anyone reads this.
          unusable = messageOf(error).replaceAll(host.tempDirectory + sep, '');
          progress.detail(unusable);
        }
      }
      return { outcomes: [], unusable };
    });
  }

  async #run(options: Options, host: Host): Promise<Run['outcomes']> {
    const maxCostUsd = options.maxCostUsd - this.#spentUsd;
    if (maxCostUsd <= 0) {
      throw new AbortedError(`The engines have cost the $${options.maxCostUsd} of max-cost-usd.`);
    }
    const traffic = watchTraffic(options, host);
    const results = await runTests({ ...options, maxCostUsd }, host, { traffic, earlier: [] });
    if (!options.offline) this.#spentUsd += results.spend?.costUsd ?? 0;
    for (const { what, reason } of results.leftovers) {
      host.progress.warn(`Left behind in the sandbox: ${what}: ${reason}`);
    }
    const aborted =
      results.aborted ?? results.tests.find(({ status }) => status === 'aborted')?.message;
    if (aborted !== undefined) throw new AbortedError(aborted);
    return results.tests.map(outcomeOf);
  }
}

/** The phases of a probe are details of the bisection. */
function inBackground(progress: Progress, isQuiet: boolean): Progress {
  const detail = progress.detail;
  return {
    phase: detail,
    detail,
    warn: isQuiet ? detail : progress.warn,
    selected: (names) => detail(`Testing ${names.join(', ')}`),
    stage: (name, text) => detail(`${name}: ${text}`),
    finished: (result) => detail(titleOf(result)),
  };
}
