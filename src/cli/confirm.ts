import { createInterface } from 'node:readline/promises';
import type { Host } from '../host/host.js';
import { printable } from '../report/text.js';

/** Gives nothing where nobody could answer. */
export function confirmer(
  input: NodeJS.ReadStream,
  output: NodeJS.WriteStream,
  signal: AbortSignal,
): Host['confirm'] {
  if (!input.isTTY) return undefined;
  return async (question) => {
    // Left to the terminal, Ctrl-C stays a signal.
    const prompt = createInterface({ input, output, terminal: false });
    const ended = new Promise<string>((resolve) => prompt.once('close', () => resolve('')));
    try {
      const answer = prompt.question(`${printable(question)} [y/N] `, { signal });
      return /^y(es)?$/i.test((await Promise.race([answer, ended])).trim());
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      prompt.close();
    }
  };
}
