import { sep } from 'node:path';
import type { Host, Progress } from '../../model/host.js';
import type { Results } from '../../model/results.js';
import { titleOf } from '../../report/plain.js';
import { testsWith } from '../../report/verdict.js';
import { AbortedError, messageOf, UnusableGhAw, UsageError } from '../../util/errors.js';
import type { Options } from '../options/options.js';
import { runWithoutReports } from '../run.js';
import { withTempDirectory } from '../temp-directory.js';
import { watchTraffic } from '../traffic.js';
import type { Commit, Versions } from './commits.js';

/** Runs tests at a commit as `run` does, but reports to nobody. */
export function runProbe(
  { versions, commit, isQuiet }: { versions: Versions; commit: Commit; isQuiet: boolean },
  options: Options,
  outerHost: Host,
): Promise<{ results?: Results; unusable?: string }> {
  const progress = inBackground(outerHost.progress, isQuiet);
  return withTempDirectory({ ...outerHost, progress }, async (host) => {
    const choices = await versions.settingsFor(commit, host);
    let unusable = '';
    for (const settings of choices) {
      try {
        return { results: await runToEnd({ ...options, ...settings }, host) };
      } catch (error) {
        const isLast = settings === choices.at(-1);
        if (!(error instanceof (isLast ? UnusableGhAw : UsageError))) throw error;
        // The temporary folder is gone by the time that anyone reads this.
        unusable = messageOf(error).replaceAll(host.tempDirectory + sep, '');
        progress.detail(unusable);
      }
    }
    return { unusable };
  });
}

async function runToEnd(options: Options, host: Host): Promise<Results> {
  const results = await runWithoutReports(options, host, {
    traffic: watchTraffic(options, host),
    earlier: [],
  });
  for (const { what, reason } of results.leftovers) {
    host.progress.warn(`Left behind in the sandbox: ${what}: ${reason}`);
  }
  const aborted = results.aborted ?? testsWith('aborted', results)[0]?.message;
  if (aborted !== undefined) throw new AbortedError(aborted);
  return results;
}

/** The phases of a probe are details of the bisection. */
function inBackground({ detail, warn }: Progress, isQuiet: boolean): Progress {
  return {
    phase: detail,
    detail,
    warn: isQuiet ? detail : warn,
    selected: (names) => detail(`Testing ${names.join(', ')}`),
    stage: (name, text) => detail(`${name}: ${text}`),
    finished: (result) => detail(titleOf(result)),
  };
}
