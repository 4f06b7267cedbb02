import { relative } from 'node:path';
import type { Host } from '../commands/host.js';
import type { Options } from '../options/options.js';
import { read, type Source } from '../options/resolve.js';
import type { CommandName } from '../options/table.js';
import { renderCoverage } from '../report/coverage.js';
import { EXIT, exitCodeOf, exitCodeOfCleanup, type ExitCode } from '../report/verdict.js';
import type { Environment } from '../support/exec.js';
import type { Colors } from './colors.js';
import { renderCleanup, renderReport } from './report.js';

export interface Invocation {
  source: Source;
  options: Options;
  host: Host;
  colors: Colors;
  /** Writes `text` to standard output, or `record` with `--json`. */
  answer: (record: unknown, text: string) => void;
}

/** Each command is loaded on demand, so that none pays for the others' dependencies. */
export const HANDLERS: Record<CommandName, (invocation: Invocation) => Promise<ExitCode>> = {
  async run({ source, options, host, colors, answer }) {
    const { runCommand } = await import('../commands/run.js');
    const results = await runCommand(options, host);
    const nearby = relative(source.cwd, options.out);
    const out = nearby === '' || nearby.startsWith('..') ? options.out : nearby;
    answer(results, renderReport(results, { colors, verbose: read('verbose', source), out }));
    return exitCodeOf(results);
  },

  async clean({ options, host, colors, answer }) {
    const { cleanCommand } = await import('../commands/clean.js');
    const leftovers = await cleanCommand(options, host);
    answer({ leftovers }, renderCleanup(leftovers, colors));
    return exitCodeOfCleanup(leftovers);
  },

  async coverage({ options, answer }) {
    const { coverageCommand } = await import('../commands/coverage.js');
    const coverage = coverageCommand(options);
    answer(coverage, renderCoverage(coverage));
    return EXIT.success;
  },

  async serve({ source, options, host, answer }) {
    const { serveCommand } = await import('../commands/serve.js');
    await serveCommand(options, host, {
      port: read('port', source),
      speed: read('speed', source),
      announce: (env) => answer(env, asExports(env)),
    });
    return EXIT.success;
  },
};

function asExports(env: Environment): string {
  return Object.entries(env)
    .map(([name, value]) => `export ${name}='${value.replaceAll("'", `'\\''`)}'\n`)
    .join('');
}
