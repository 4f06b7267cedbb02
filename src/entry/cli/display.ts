import type { Progress } from '../../model/host.js';
import {
  colorsFor,
  columnsOf,
  fold,
  isTerminal,
  paint,
  type Output,
} from '../../report/console/terminal.js';
import { titleOf } from '../../report/plain.js';
import { printable, labelled } from '../../util/printable.js';
import { clip, oneLine } from '../../util/text.js';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const RUNNING_SHOWN = 12;

export interface Display extends Progress {
  /** Removes the spinner and the list of running tests from the screen. */
  close(): void;
}

/** The library is slow to load, and only a terminal needs it. */
async function redrawing(stream: Output, env: NodeJS.ProcessEnv) {
  if (!isTerminal(stream, env)) return undefined;
  return (await import('log-update')).createLogUpdate(stream, { showCursor: true });
}

/** Finished lines scroll by. In a terminal, the running tests are redrawn beneath them. */
export async function createDisplay(
  stream: Output,
  env: NodeJS.ProcessEnv,
  verbose: boolean,
): Promise<Display> {
  const colors = colorsFor(stream, env);
  const running = new Map<string, string>();
  let total = 0;
  let done = 0;

  const live = await redrawing(stream, env);
  let timer: NodeJS.Timeout | undefined;
  let frame = 0;
  const draw = (): void => {
    const width = Math.max((stream.columns ?? 80) - 3, 20);
    const spinner = colors.cyan(SPINNER.charAt(frame++ % SPINNER.length));
    const tests = [...running]
      .slice(0, RUNNING_SHOWN)
      .map(([name, stage]) => `  ${clip(printable(oneLine(`${name}: ${stage}`)), width)}`);
    const status = `${spinner} ${done} of ${total} done, ${running.size} running`;
    live?.([...tests.map(colors.dim), status].join('\n'));
  };
  const print = (lines: readonly string[], color: (text: string) => string = String): void => {
    const text = fold(lines.map((line) => color(line)).join('\n'), columnsOf(stream, env));
    if (live && timer) live.persist(text);
    else stream.write(`${text}\n`);
  };

  return {
    phase: (text) => print(labelled('', text), colors.bold),
    detail(text) {
      if (verbose) print(labelled('  ', text), colors.dim);
    },
    warn: (text) => print(labelled('Warning: ', text), colors.yellow),
    selected(names) {
      [total, done] = [names.length, 0];
      if (live) timer ??= setInterval(draw, FRAME_MS).unref();
    },
    stage(name, text) {
      running.set(name, text);
      if (verbose) print(labelled('  ', `${name}: ${text}`), colors.dim);
    },
    finished(result) {
      running.delete(result.name);
      done++;
      // A dry run prints nothing here, because the report shows each plan in full.
      if (result.status === 'planned') return;
      const count = colors.dim(`[${String(done).padStart(String(total).length)}/${total}]`);
      print([`${count} ${paint(result.status, titleOf(result), colors)}`]);
    },
    close() {
      if (timer) live?.clear();
      clearInterval(timer);
      timer = undefined;
    },
  };
}
