import * as core from '@actions/core';
import { resolveOptions } from '../../commands/options/resolve.js';
import { EXIT } from '../../report/verdict.js';
import { messageOf } from '../../util/errors.js';
import { printable } from '../../util/printable.js';
import { watchSignals } from '../processes.js';
import { beginStep, hostFor, savedCleanup, warnOfLeftovers } from './step.js';

/** Finishes the cleanup of a main step that was killed. It only warns, and keeps the verdict. */
export async function main(launcher: string): Promise<void> {
  const step = beginStep(launcher);
  try {
    const saved = savedCleanup();
    if (!saved) return;
    const { token, 'github-token': githubToken } = step.source.given;
    const given = { ...saved, token, 'github-token': githubToken };
    const options = resolveOptions('clean', { ...step.source, given });
    const signal = watchSignals(process, () => process.exit(EXIT.aborted));
    const host = hostFor(step, options, signal);
    const { finishCleanup } = await import('../../commands/clean.js');
    warnOfLeftovers(host, await finishCleanup(options, host));
  } catch (error) {
    const remedy = 'The next run will finish it, as will "command: clean".';
    core.warning(printable(step.hide(`Cleanup did not finish: ${messageOf(error)}\n${remedy}`)));
  }
}
