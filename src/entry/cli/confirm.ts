import { createInterface } from 'node:readline/promises';
import type { Host } from '../../model/host.js';
import { columnsOf, fold } from '../../report/console/terminal.js';
import { printable } from '../../util/printable.js';

/** Returns undefined if standard input is not a terminal. */
export function confirmer(
  { stdin: input, stderr: output, env }: Pick<NodeJS.Process, 'stdin' | 'stderr' | 'env'>,
  signal: AbortSignal,
): Host['confirm'] {
  if (!input.isTTY) return undefined;
  return async (question) => {
    // With `terminal: false`, Ctrl-C still raises SIGINT.
    const prompt = createInterface({ input, output, terminal: false });
    const ended = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
    try {
      const text = fold(`${printable(question)} [y/N] `, columnsOf(output, env));
      const answer = prompt.question(text, { signal });
      return /^y(es)?$/i.test((await Promise.race([answer, ended])).trim());
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      prompt.close();
    }
  };
}
