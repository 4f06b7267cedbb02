import { relative } from 'node:path';
import { runsTests } from '../../commands/options/commands.js';
import { tokensOf, type Source } from '../../commands/options/read.js';
import { resolveOptions } from '../../commands/options/resolve.js';
import { SETTINGS } from '../../commands/options/table.js';
import { colorsFor, columnsOf, fold } from '../../report/console/terminal.js';
import { EXIT, exitCodeOfError, type ExitCode } from '../../report/verdict.js';
import { json, printable } from '../../util/printable.js';
import { redact } from '../../util/redact.js';
import { explain } from '../errors.js';
import { createHost } from '../host.js';
import { watchSignals } from '../processes.js';
import { logError, logged, prepareOut } from '../run-log.js';
import { parseArguments } from './arguments.js';
import { HANDLERS } from './commands/index.js';
import { confirmer } from './confirm.js';
import { createDisplay } from './display.js';
import { askGhForToken } from './token.js';
import { userToolCache } from './tool-cache.js';

export async function main(launcher: string): Promise<void> {
  const { env, stdout, stderr } = process;
  // A closed pipe, as after `| head`, must not stop the cleanup.
  for (const stream of [stdout, stderr]) stream.on('error', () => undefined);

  const tokens = tokensOf({ given: {}, env });
  const printError = (error: unknown): ExitCode => {
    const message = printable(redact(explain(error), tokens));
    const text = `${colorsFor(stderr, env).red('Error:')} ${message}\n`;
    stderr.write(fold(text, columnsOf(stderr, env)));
    return exitCodeOfError(error);
  };
  // Node.js would exit with 1, which says that a test failed.
  process.on('uncaughtException', (error) => process.exit(printError(error)));
  process.exitCode = await execute(launcher, tokens).catch(printError);
}

/** Adds the token that it gets from `gh` to `tokens`. */
async function execute(launcher: string, tokens: string[]): Promise<ExitCode> {
  const { env, stdout, stderr } = process;
  const request = parseArguments(process.argv.slice(2), (text) => stdout.write(text));
  if (!request) return EXIT.success;

  const { command, given } = request;
  const source: Source = { shell: 'cli', given, env, cwd: process.cwd() };
  const options = resolveOptions(command, source);
  const keepsLog = SETTINGS.out.commands.includes(command);
  const cleansUp = runsTests(command) || command === 'bisect' || command === 'clean';
  if (keepsLog) prepareOut(options.out, { afresh: runsTests(command) });
  const staysLocal = options.offline || (options.dryRun && runsTests(command));
  if (SETTINGS.token.commands.includes(command) && !staysLocal) {
    options.token ??= await askGhForToken(env, source.cwd);
    if (options.token !== undefined) tokens.push(options.token);
  }

  const hide = (text: string): string => redact(text, tokens);
  const display = await createDisplay(stderr, env, options.verbose);
  const progress = logged(display, { ...options, out: keepsLog ? options.out : undefined }, hide);
  const signal = watchSignals(process, () => {
    if (cleansUp) progress.warn('Cleanup was cut short. Finish it with "gh-aw-e2e clean".');
    display.close();
    process.exit(EXIT.aborted);
  });
  signal.addEventListener('abort', () => {
    if (cleansUp) progress.warn('Stopping and cleaning up. Press Ctrl-C again to quit at once.');
  });

  const toolCache = userToolCache(process);
  try {
    const host = createHost(process, { launcher, signal, progress, toolCache, redact: hide });
    const nearby = relative(source.cwd, options.out);
    return await HANDLERS[command]({
      options,
      host: { ...host, confirm: confirmer(process, signal) },
      verbose: options.verbose,
      out: nearby === '' || nearby.startsWith('..') ? options.out : nearby,
      colors: colorsFor(stdout, env),
      columns: columnsOf(stdout, env),
      answer(record, text) {
        display.close();
        stdout.write(hide(options.json ? json(record) : text));
      },
    });
  } catch (error) {
    if (keepsLog) logError(options.out, hide(explain(error)));
    throw error;
  } finally {
    display.close();
  }
}
