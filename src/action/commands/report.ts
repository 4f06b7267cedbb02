import { UsageError } from '../../support/errors.js';

export function handle(): Promise<void> {
  throw new UsageError('report is not built yet.');
}
