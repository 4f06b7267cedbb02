import { appendFileSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '../model/host.js';
import { removeReports, LOG_FILE } from '../report/files.js';
import { detailsOf, titleOf } from '../report/plain.js';
import { messageOf, UsageError } from '../util/errors.js';
import { mapTexts } from '../util/map-texts.js';
import { indent, labelled } from '../util/printable.js';
import { plural } from '../util/text.js';

/** A run clears the old reports and log. Other commands append to the log. */
export function prepareOut(out: string, { afresh }: { afresh: boolean }): void {
  const log = join(out, LOG_FILE);
  try {
    mkdirSync(out, { recursive: true });
    if (afresh) removeReports(out);
    // A pull request can commit a link by this name, which would lead the log into any file.
    if (afresh || lstatSync(log, { throwIfNoEntry: false })?.isSymbolicLink()) {
      rmSync(log, { force: true });
    }
    appendFileSync(log, '');
  } catch (error) {
    throw new UsageError(`Cannot write to ${out} (${messageOf(error)}). Choose another "out".`);
  }
}

/** Writes all progress to the log in `out`, if any, and to `display`. Neither sees a token. */
export function logged(
  display: Progress,
  { out, offline }: { out?: string; offline: boolean },
  redact: (text: string) => string,
): Progress {
  const pass = (label: string, text: string): string => {
    const safe = redact(text);
    append(out, labelled(label, safe));
    return safe;
  };
  return {
    phase: (text) => display.phase(pass('', text)),
    detail: (text) => display.detail(pass('  ', text)),
    warn: (text) => display.warn(pass('Warning: ', text)),
    selected(names) {
      pass('', `Selected ${plural(names.length, 'test')}`);
      display.selected(names);
    },
    stage(name, text) {
      pass('  ', `${name}: ${text}`);
      display.stage(name, redact(text));
    },
    finished(result) {
      const safe = mapTexts(result, redact);
      append(out, [titleOf(safe), ...indent(detailsOf(safe, offline))]);
      display.finished(safe);
    },
  };
}

export function logError(out: string, message: string): void {
  append(out, labelled('Error: ', message));
}

function append(out: string | undefined, lines: readonly string[]): void {
  if (out === undefined) return;
  const time = new Date().toISOString();
  try {
    appendFileSync(join(out, LOG_FILE), lines.map((line) => `${time} ${line}\n`).join(''));
  } catch {
    // A full disk must not stop the cleanup that is being logged.
  }
}
