import * as core from '@actions/core';
import { bisectCommand } from '../../commands/bisect/index.js';
import { cleanCommand } from '../../commands/clean.js';
import { matrixCommand } from '../../commands/matrix.js';
import type { ActionCommandName } from '../../commands/options/commands.js';
import type { Options } from '../../commands/options/options.js';
import { updateComment } from '../../commands/pull-request/comment.js';
import { reportFailsCommand } from '../../commands/report/fails.js';
import { asFolders, reportCommand, type Report } from '../../commands/report/index.js';
import { rerunCommand } from '../../commands/rerun.js';
import { runCommand } from '../../commands/run.js';
import { withTempDirectory } from '../../commands/temp-directory.js';
import type { Host } from '../../model/host.js';
import { RESULTS_FILE, type Results } from '../../model/results.js';
import { presentBisection } from '../../report/bisection.js';
import { nameOf } from '../../report/blame.js';
import { blamesOf, failuresOf } from '../../report/causes.js';
import { presentCleanup } from '../../report/cleanup.js';
import { renderComment } from '../../report/comment.js';
import { matrixAsMarkdown, matrixAsText } from '../../report/matrix-layout.js';
import { mergedOf } from '../../report/merge.js';
import { verdictOf } from '../../report/merged-results.js';
import { filesNamed, lastRunIn } from '../../report/read.js';
import { contradictions, REHEARSAL, runFactsOf } from '../../report/run-facts.js';
import { renderErrorSummary } from '../../report/summary.js';
import { EXIT, exitCodeOf, exitCodeOfError } from '../../report/verdict.js';
import { UsageError } from '../../util/errors.js';
import { plural } from '../../util/text.js';
import { explain } from '../errors.js';
import { logError } from '../run-log.js';
import { BISECTED, downloadResults, prepareUpload } from './artifact.js';
import { conclude, concludeWithError, concludeWithResults, writeSummary } from './conclusion.js';
import { annotate, annotationsOfChanges } from './display.js';
import { saveCleanup, warnOfLeftovers, type Step } from './step.js';

type Handler = (options: Options, host: Host, step: Step) => Promise<void>;

export const HANDLERS: Record<ActionCommandName, Handler> = {
  run: handlerOf(runCommand),
  rerun: handlerOf(rerunCommand),
  report,

  async bisect(options, host) {
    const name = lastRunIn(options.out)?.entry?.name ?? options.artifactName;
    const upload = prepareUpload({ ...options, artifactName: name + BISECTED }, host.progress);
    if (!options.offline) saveCleanup(options);
    const answer = await bisectCommand(options, host);
    const { code, headline, paragraphs, markdown } = presentBisection(answer);
    for (const line of paragraphs.flat()) host.progress.phase(line);
    conclude(code, headline);
    await writeSummary(markdown);
    if (answer.nothingToBisect === undefined) await upload();
  },

  async matrix(options, host) {
    const layout = await matrixCommand(options, host);
    core.setOutput('matrix', layout.matrix);
    core.setOutput('max-parallel', layout.maxParallel);
    conclude(EXIT.success, matrixAsText(layout));
    await writeSummary(matrixAsMarkdown(layout));
  },

  async clean(options, host, { hide }) {
    const cleanup = await cleanCommand(options, host);
    const { code, headline, lines } = presentCleanup(cleanup);
    for (const line of lines) core.info(hide(line));
    warnOfLeftovers(host, cleanup.leftovers);
    conclude(code, headline);
  },
};

function handlerOf(command: typeof runCommand): Handler {
  return async (options, host, step) => {
    const upload = prepareUpload(options, host.progress);
    if (!options.offline && !options.dryRun) saveCleanup(options);
    try {
      const results = await command(options, host);
      logRun(results, host);
      for (const one of annotationsOfChanges(results)) annotate(one, options, step.workspace);
      await concludeWithResults(mergedOf(results), exitCodeOf(results), options.out);
      await updateComment((isPrivate) => renderComment(results, isPrivate), options, host);
    } catch (error) {
      const message = step.hide(explain(error));
      logError(options.out, message);
      await concludeWithError(error, step);
      const text = renderErrorSummary(exitCodeOfError(error), message);
      await updateComment(() => ({ text, isWorthAdding: false }), options, host);
    }
    // Last, because a cancelled job has only seconds left and this is the slow part.
    await upload();
  };
}

function logRun(results: Results, host: Host): void {
  const { progress } = host;
  if (results.offline) progress.phase(REHEARSAL);
  for (const [label, text] of runFactsOf(results)) progress.phase(`${label}: ${text}`);
  for (const { belief, evidence = '' } of contradictions(results)) {
    progress.warn(`Contradicted assumption: ${belief}\n${evidence}`);
  }
  warnOfLeftovers(host, results.leftovers);
}

async function report(options: Options, host: Host, { source }: Step): Promise<void> {
  const { progress } = host;
  const folders = asFolders(options, source.cwd);
  if (!folders && options.sources.length > 0) return reportFails(options, host);

  progress.phase('Merging the results');
  const upload = prepareUpload(options, progress);
  const { merged, code } = await (folders
    ? reportCommand(folders, options, host)
    : reportArtifacts(options, host));
  if (merged.isRehearsal) progress.phase(REHEARSAL);
  for (const one of merged.columns) progress.phase(`${nameOf(one)}: ${verdictOf(one).text}`);
  for (const { message } of blamesOf(failuresOf(merged))) progress.phase(message);
  await concludeWithResults(merged, code, options.out);
  await upload();
}

function reportArtifacts(options: Options, host: Host): Promise<Report> {
  return withTempDirectory(host, async ({ tempDirectory: folder }) => {
    await downloadResults(folder, options.matrix, host.progress);
    if (options.matrix || filesNamed(RESULTS_FILE, folder).length > 0) {
      return reportCommand([folder], options, host);
    }
    throw new UsageError(
      'This run has no artifact of results whose name starts with "e2e-". Run this job after the tests, and give it "matrix" or "sources".',
    );
  });
}

async function reportFails(options: Options, host: Host): Promise<void> {
  if (!options.reportIssues) {
    throw new UsageError(
      'With tests as "sources", report only files issues. Turn report-issues on.',
    );
  }
  const changes = await reportFailsCommand(options.sources, options, host);
  conclude(EXIT.success, `Filed ${plural(changes.length, 'issue')}.`);
}
