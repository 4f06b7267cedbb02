import type { ExitCode } from '../../report/verdict.js';
import { UsageError } from '../../support/errors.js';

export function handle(): Promise<ExitCode> {
  throw new UsageError('rerun is not built yet.');
}
