import type { Cleanup } from '../model/undo.js';
import { labelled } from '../util/printable.js';
import { plural } from '../util/text.js';
import { EXIT, type ExitCode } from './verdict.js';

const DONE = { close: 'Closed', delete: 'Deleted' };

/** The lines omit the leftovers, because the action and the CLI each warn in their own way. */
export function presentCleanup(cleanup: Cleanup): {
  code: ExitCode;
  headline: string;
  lines: string[];
} {
  const { dryRun, undone, removed, spared, leftovers } = cleanup;
  const lines = [
    ...undone.map((what) => `${dryRun ? 'Would clean' : 'Cleaned'} up ${what}`),
    ...removed.map(({ action, what }) => `${dryRun ? `Would ${action}` : DONE[action]} ${what}`),
    ...spared.map(({ what, reason }) => `Kept ${what}: ${reason}`),
  ].flatMap((line) => labelled('', line));
  // Leftovers fail only `clean`. They do not change the verdict of a run.
  if (leftovers.length > 0) {
    return { code: EXIT.failed, headline: 'Cleanup could not undo everything.', lines };
  }
  const count = undone.length + removed.length;
  const done = `${dryRun ? 'Dry run: would clean' : 'Cleaned'} up ${plural(count, 'thing')}.`;
  return { code: EXIT.success, headline: count > 0 ? done : 'Nothing is left to clean up.', lines };
}
