import { relative } from 'node:path';
import { runCommand } from '../../commands/run.js';
import { read } from '../../options/resolve.js';
import type { Results } from '../../report/results.js';
import { exitCodeOf, type ExitCode } from '../../report/verdict.js';
import type { Invocation } from '../invocation.js';
import { renderReport } from '../report.js';

export async function handle(invocation: Invocation): Promise<ExitCode> {
  return present(await runCommand(invocation.options, invocation.host), invocation);
}

export function present(
  results: Results,
  { source, options, colors, answer }: Invocation,
): ExitCode {
  const nearby = relative(source.cwd, options.out);
  const out = nearby === '' || nearby.startsWith('..') ? options.out : nearby;
  answer(results, renderReport(results, { colors, verbose: read('verbose', source), out }));
  return exitCodeOf(results);
}
