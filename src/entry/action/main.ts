import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runsTests } from '../../commands/options/commands.js';
import { refuseUnknownInputs } from '../../commands/options/conflicts.js';
import { read } from '../../commands/options/read.js';
import { resolveOptions } from '../../commands/options/resolve.js';
import { baseOfPullRequest, isPullRequestCheck } from '../../commands/pull-request/event.js';
import { EXIT } from '../../report/verdict.js';
import { AbortedError, UsageError } from '../../util/errors.js';
import { explain } from '../errors.js';
import { watchSignals } from '../processes.js';
import { prepareOut } from '../run-log.js';
import { HANDLERS } from './commands.js';
import { conclude, concludeWithError } from './conclusion.js';
import { beginStep, hostFor } from './step.js';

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
    refuseUnknownInputs(process.env);
    const command = read('command', step.source);
    const isCheck = command === 'run' && isPullRequestCheck(step.source);
    const given = { ...step.source.given, ...(isCheck && { offline: 'true' }) };
    const options = resolveOptions(command, { ...step.source, given });
    prepareOut(options.out, { afresh: runsTests(command) });
    if (command === 'run') requireCheckout(options.workingDirectory);
    const host = hostFor(step, options, signal);
    signal.addEventListener('abort', () => host.progress.phase('Stopping and cleaning up'));
    if (isCheck) options.changedSince ??= await baseOfPullRequest(options.workingDirectory, host);
    await HANDLERS[command](options, host, step);
  } catch (error) {
    await concludeWithError(error, step);
  }
}

function requireCheckout(directory: string): void {
  if (existsSync(join(directory, '.github'))) return;
  throw new UsageError(
    `${directory} has no .github folder. Put actions/checkout before this step, or name the checkout in "working-directory".`,
  );
}
