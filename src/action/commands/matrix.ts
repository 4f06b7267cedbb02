import { UsageError } from '../../support/errors.js';

export function handle(): Promise<void> {
  throw new UsageError('matrix is not built yet.');
}
