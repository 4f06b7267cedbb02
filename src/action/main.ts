import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Host } from '../commands/host.js';
import type { Options } from '../options/options.js';
import { read, resolveOptions } from '../options/resolve.js';
import type { Results } from '../report/results.js';
import { contradictions, REHEARSAL, settingOf } from '../report/setting.js';
import { renderErrorSummary, renderSummary } from '../report/summary.js';
import { printable } from '../report/text.js';
import {
  EXIT,
  exitCodeOf,
  exitCodeOfCleanup,
  exitCodeOfError,
  headline,
  type ExitCode,
} from '../report/verdict.js';
import { explain } from '../shell/errors.js';
import { LOG_FILE, logError, prepareOut } from '../shell/run-log.js';
import { watchSignals } from '../shell/signals.js';
import { AbortedError, messageOf } from '../support/errors.js';
import { uploadReports } from './artifact.js';
import { setOutputs } from './outputs.js';
import { saveCleanup } from './state.js';
import { beginStep, hostFor, warnOfLeftovers, type Step } from './step.js';

export async function main(launcher: string): Promise<void> {
  const step = beginStep(launcher);
  const quit = (error: unknown): never => {
    conclude(EXIT.aborted, step.hide(explain(error)));
    process.exit();
  };
  process.on('uncaughtException', quit);
  const signal = watchSignals(process, () =>
    quit(new AbortedError('Cancelled during cleanup, which the post step will finish.')),
  );

  try {
    const command = read('command', step.source);
    const options = resolveOptions(command, step.source);
    prepareOut(options.out, command);
    const host = hostFor(step, options, signal);
    signal.addEventListener('abort', () => host.progress.phase('Stopping and cleaning up'));
    await (command === 'run' ? run(step, options, host) : clean(options, host));
  } catch (error) {
    await concludeWithError(error, step);
  }
}

async function run(step: Step, options: Options, host: Host): Promise<void> {
  const { out } = options;
  const name = read('artifact-name', step.source);
  const since = statSync(join(out, LOG_FILE)).mtimeMs;
  if (!options.offline && !options.dryRun) saveCleanup(options);
  try {
    const { runCommand } = await import('../commands/run.js');
    const results = await runCommand(options, host);
    logOutcome(results, host);
    const verdict = [headline(results), results.aborted].filter(Boolean).join('\n');
    conclude(exitCodeOf(results), verdict, { out, results });
    await writeSummary(renderSummary(results));
  } catch (error) {
    logError(out, step.hide(explain(error)));
    await concludeWithError(error, step);
  }
  // Last, because a cancelled job has only seconds left and this is the slow part.
  await uploadReports({ name, out, since }, host.progress);
}

async function clean(options: Options, host: Host): Promise<void> {
  const { cleanCommand } = await import('../commands/clean.js');
  const leftovers = await cleanCommand(options, host);
  warnOfLeftovers(host, leftovers);
  const message =
    leftovers.length > 0 ? 'Cleanup could not undo everything.' : 'Nothing is left to clean up.';
  conclude(exitCodeOfCleanup(leftovers), message);
}

function logOutcome(results: Results, host: Host): void {
  const { progress } = host;
  if (results.offline) progress.phase(REHEARSAL);
  for (const [label, text] of settingOf(results)) progress.phase(`${label}: ${text}`);
  for (const { belief, evidence = '' } of contradictions(results)) {
    progress.warn(`Contradicted assumption: ${belief}\n${evidence}`);
  }
  warnOfLeftovers(host, results.leftovers);
}

/** Not `core.setFailed`, which knows only exit code 1. */
function conclude(code: ExitCode, message: string, run?: { out: string; results: Results }): void {
  process.exitCode = code;
  (code === EXIT.success ? core.info : core.error)(printable(message));
  setOutputs(code, run);
}

async function concludeWithError(error: unknown, { hide }: Step): Promise<void> {
  const code = exitCodeOfError(error);
  const message = hide(explain(error));
  conclude(code, message);
  await writeSummary(renderErrorSummary(code, message));
}

async function writeSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(markdown).write();
  } catch (error) {
    core.warning(printable(`The job summary was not written: ${messageOf(error)}`));
  }
}
