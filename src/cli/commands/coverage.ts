import { coverageCommand } from '../../commands/coverage.js';
import { renderCoverage } from '../../report/coverage.js';
import { EXIT, type ExitCode } from '../../report/verdict.js';
import type { Invocation } from '../invocation.js';

export function handle({ options, answer }: Invocation): ExitCode {
  const coverage = coverageCommand(options);
  answer(coverage, renderCoverage(coverage));
  return EXIT.success;
}
