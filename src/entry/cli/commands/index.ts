import type { CommandName } from '../../../commands/options/commands.js';
import type { Options } from '../../../commands/options/options.js';
import type { Host } from '../../../model/host.js';
import type { Results } from '../../../model/results.js';
import { presentBisection } from '../../../report/bisection.js';
import { presentCleanup } from '../../../report/cleanup.js';
import { renderMergedReport } from '../../../report/console/merged.js';
import { leftoverLines, renderReport } from '../../../report/console/run.js';
import { fold, joinParagraphs } from '../../../report/console/terminal.js';
import { renderCoverage, renderPlainCoverage } from '../../../report/coverage.js';
import { matrixAsText } from '../../../report/matrix-layout.js';
import { overviewOf } from '../../../report/overview.js';
import { renderUpgrade } from '../../../report/upgrade.js';
import { EXIT, exitCodeOf, exitCodeOfError, type ExitCode } from '../../../report/verdict.js';
import { UsageError } from '../../../util/errors.js';
import { plural, shellQuoted } from '../../../util/text.js';
import { explain } from '../../errors.js';
import type { Invocation } from '../invocation.js';

/** Each command is imported on demand, so that starting one does not load the others' dependencies. */
export const HANDLERS: Record<CommandName, (invocation: Invocation) => Promise<ExitCode>> = {
  new: async (invocation) => (await import('./new.js')).handle(invocation),
  setup: async (invocation) => (await import('./setup.js')).handle(invocation),
  doctor: async (invocation) => (await import('./doctor.js')).handle(invocation),
  async run(invocation) {
    if (invocation.options.watch) return watch(invocation);
    const { runCommand } = await import('../../../commands/run.js');
    return runAndPrint(runCommand, invocation);
  },

  async rerun(invocation) {
    const { rerunCommand } = await import('../../../commands/rerun.js');
    return runAndPrint(rerunCommand, invocation);
  },

  async bisect({ options, host, colors, answer }) {
    const { bisectCommand } = await import('../../../commands/bisect/index.js');
    const bisection = await bisectCommand(options, host);
    const { code, headline, paragraphs } = presentBisection(bisection);
    // Not folded, so that the command can be copied.
    answer(bisection, joinParagraphs([...paragraphs, [colors.bold(headline)]]));
    return code;
  },

  async upgrade(invocation) {
    const { upgradeCommand } = await import('../../../commands/upgrade.js');
    const upgrade = await upgradeCommand(invocation.options, invocation.host, process.cwd());
    invocation.answer(upgrade, renderUpgrade(upgrade, invocation));
    return upgrade.code;
  },

  async report(invocation) {
    const { options, host, answer } = invocation;
    const { sources, matrix } = options;
    const { asFolders, reportCommand } = await import('../../../commands/report/index.js');
    const folders = asFolders(options, process.cwd());
    if (folders) {
      const { merged, code } = await reportCommand(folders, options, host);
      answer(overviewOf(merged), renderMergedReport(merged, invocation));
      return code;
    }
    if (matrix) throw new UsageError("--matrix needs the folders that hold the entries' results.");
    const { reportFailsCommand } = await import('../../../commands/report/fails.js');
    const changes = await reportFailsCommand(sources, options, host);
    const issues = changes.map(({ action, issue }) => ({ action, url: issue.url }));
    answer({ issues }, `Filed ${plural(issues.length, 'issue')}.\n`);
    return EXIT.success;
  },

  async verify(invocation) {
    const { verifyCommand } = await import('../../../commands/verify.js');
    // It writes no reports, so it names no folder.
    return runAndPrint(verifyCommand, { ...invocation, out: undefined });
  },

  async clean({ options, host, colors, columns, answer }) {
    const { cleanCommand } = await import('../../../commands/clean.js');
    const cleanup = await cleanCommand(options, host);
    const { code, headline, lines } = presentCleanup(cleanup);
    const text = [...lines, ...leftoverLines(cleanup.leftovers, colors), headline].join('\n');
    answer(cleanup, fold(`${text}\n`, columns));
    return code;
  },

  async matrix({ options, host, answer }) {
    const { matrixCommand } = await import('../../../commands/matrix.js');
    const layout = await matrixCommand(options, host);
    answer(layout.matrix, `${matrixAsText(layout)}\n`);
    return EXIT.success;
  },

  async coverage({ options, colors, columns, answer }) {
    const { coverageCommand } = await import('../../../commands/coverage.js');
    const coverage = coverageCommand(options);
    const text = columns ? renderPlainCoverage(coverage, colors) : renderCoverage(coverage);
    answer(coverage, fold(text, columns));
    return EXIT.success;
  },

  async serve({ options, host, answer }) {
    const { serveCommand } = await import('../../../commands/serve.js');
    await serveCommand(options, host, (env) => {
      const lines = Object.entries(env).map(
        ([name, text]) => `export ${name}=${shellQuoted(text)}\n`,
      );
      answer(env, lines.join(''));
    });
    return EXIT.success;
  },
};

async function runAndPrint(
  command: (options: Options, host: Host) => Promise<Results>,
  invocation: Invocation,
): Promise<ExitCode> {
  const results = await command(invocation.options, invocation.host);
  invocation.answer(results, renderReport(results, invocation));
  return exitCodeOf(results);
}

/** Ends at Ctrl-C, with the exit code of the last rehearsal. */
async function watch(invocation: Invocation): Promise<ExitCode> {
  const { watchCommand } = await import('../../../commands/watch.js');
  const { options, host, answer } = invocation;
  let code: ExitCode = EXIT.aborted;
  await watchCommand(options, host, {
    onResults(results) {
      answer(results, renderReport(results, invocation));
      code = exitCodeOf(results);
    },
    onError(error) {
      host.progress.warn(explain(error));
      code = exitCodeOfError(error);
    },
  });
  return code;
}
