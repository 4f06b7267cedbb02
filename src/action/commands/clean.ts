import { cleanCommand } from '../../commands/clean.js';
import { exitCodeOfCleanup } from '../../report/verdict.js';
import { conclude } from '../conclusion.js';
import { warnOfLeftovers, type Invocation } from '../step.js';

export async function handle({ options, host }: Invocation): Promise<void> {
  const leftovers = await cleanCommand(options, host);
  warnOfLeftovers(host, leftovers);
  const message =
    leftovers.length > 0 ? 'Cleanup could not undo everything.' : 'Nothing is left to clean up.';
  conclude(exitCodeOfCleanup(leftovers), message);
}
