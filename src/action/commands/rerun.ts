import { UsageError } from '../../support/errors.js';

export function handle(): Promise<void> {
  throw new UsageError('rerun is not built yet.');
}
