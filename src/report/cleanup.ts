import type { Cleanup } from '../model/undo.js';
import { labelled } from '../util/printable.js';
import { plural } from '../util/text.js';

const DONE = { close: 'Closed', delete: 'Deleted' };

/** Leaves out the leftovers, because the action and the CLI each have their own way to warn. */
export function describeCleanup({ dryRun, undone, removed, spared }: Cleanup): string[] {
  return [
    ...undone.map((what) => `${dryRun ? 'Would clean' : 'Cleaned'} up ${what}`),
    ...removed.map(({ action, what }) => `${dryRun ? `Would ${action}` : DONE[action]} ${what}`),
    ...spared.map(({ what, reason }) => `Kept ${what}: ${reason}`),
  ].flatMap((line) => labelled('', line));
}

export function headlineOfCleanup({ dryRun, undone, removed, leftovers }: Cleanup): string {
  if (leftovers.length > 0) return 'Cleanup could not undo everything.';
  const count = undone.length + removed.length;
  if (count === 0) return 'Nothing is left to clean up.';
  return `${dryRun ? 'Dry run: would clean' : 'Cleaned'} up ${plural(count, 'thing')}.`;
}
