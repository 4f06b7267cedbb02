import type { ExitCode } from '../../report/verdict.js';
import { UsageError } from '../../support/errors.js';

export function handle(): Promise<ExitCode> {
  throw new UsageError('verify is not built yet.');
}
