import { cleanCommand } from '../../commands/clean.js';
import { exitCodeOfCleanup, type ExitCode } from '../../report/verdict.js';
import type { Invocation } from '../invocation.js';
import { renderCleanup } from '../report.js';

export async function handle({ options, host, colors, answer }: Invocation): Promise<ExitCode> {
  const leftovers = await cleanCommand(options, host);
  answer({ leftovers }, renderCleanup(leftovers, colors));
  return exitCodeOfCleanup(leftovers);
}
