import { stripVTControlCharacters } from 'node:util';

/** GitHub's messages, in a log or an annotation, for a job that was stopped from outside. */
export const LOST_RUNNER =
  /^(##\[error\])?The (.*runner.* lost communication with the server|runner has received a shutdown signal|job was not acquired by Runner)/;
export const TIMED_OUT = /^(##\[error\])?The job .*has exceeded the maximum execution time/;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
const END_GROUP = '##[endgroup]';
/** What the runner writes first under `Run …`: a script in cyan, or an action's inputs or variables. */
const ECHO_STARTS = ['\x1b[36;1m', 'with:', 'env:', END_GROUP];

export function linesOf(log: string): { timestamp: string; text: string }[] {
  return log.split(/\r?\n/).map((line) => {
    const [prefix = ''] = TIMESTAMP.exec(line) ?? [];
    return { timestamp: prefix.trim(), text: line.slice(prefix.length) };
  });
}

/**
 * The lines that a job's steps printed, without times or colours. The runner also echoes each step's
 * script, inputs and variables, which would show a text that the step never came to print.
 */
export function printedLines(log: string): string[] {
  const lines = linesOf(log).map(({ text }) => text);
  const afterSetUp = lines.findIndex((line) => line.startsWith('Complete job name: ')) + 1;
  const printed: string[] = [];
  let isEcho = false;
  for (const [index, line] of lines.entries()) {
    // A step can open a group of its own that is called `Run …` too.
    isEcho ||=
      line.startsWith('##[group]Run ') &&
      ECHO_STARTS.some((start) => lines[index + 1]?.startsWith(start));
    if (index >= afterSetUp && !isEcho && !line.startsWith('##[debug]')) {
      printed.push(stripVTControlCharacters(line));
    }
    if (line === END_GROUP) isEcho = false;
  }
  return printed;
}
