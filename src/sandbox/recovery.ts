import type { JobContext } from '../commands/host.js';
import { sameName } from '../github/repository-name.js';
import type { Leftover } from '../report/results.js';
import { unique } from '../suite/values.js';
import { SECOND } from '../support/clock.js';
import { messageOf } from '../support/errors.js';
import { undoAll, type Cleaner } from './cleanup.js';
import type { Entry } from './journal.js';
import { Switchboard } from './switchboard.js';
import { describeUndo, repositoriesOf, type Undo } from './undo.js';

/** How long after its creation a run may still be missing from the list. */
const LISTING_DELAY = 20 * SECOND;

const ITEM_EVENTS = ['issues', 'pull_request', 'pull_request_target', 'discussion'];
const EVENTS_OF_UNDOING: Record<Undo['kind'], string[]> = {
  test: [...ITEM_EVENTS, 'issue_comment', 'push', 'delete', 'release'],
  item: ITEM_EVENTS,
  file: ['push'],
  label: [...ITEM_EVENTS, 'label'],
  milestone: [...ITEM_EVENTS, 'milestone'],
  secret: [],
  workflow: [],
};

/**
 * Undoes all that the journal holds. For the `inherited` entries, which an earlier run left, the
 * workflows that listen may be on again, so those are switched off first.
 */
export async function putBack(
  cleaner: Cleaner,
  inherited: Entry[],
  job?: JobContext,
): Promise<Leftover[]> {
  const { journal, github, clock } = cleaner;
  const loud = journal
    .pending()
    .filter(
      ({ id, undo }) =>
        inherited.some((one) => one.id === id) && EVENTS_OF_UNDOING[undo.kind].length > 0,
    );
  const secrets = journal.pending().filter(({ undo }) => undo.kind === 'secret');
  const leftovers = await undoAll(cleaner, secrets);
  const skipped = [...secrets];

  for (const repository of unique(loud.flatMap(({ undo }) => repositoriesOf(undo)))) {
    const there = loud.filter(({ undo }) => repositoriesOf(undo).includes(repository));
    const raised = unique(there.flatMap(({ undo }) => EVENTS_OF_UNDOING[undo.kind]));
    await silence(cleaner, { repository, raised, job }).catch((error: unknown) => {
      const reason = `The workflows that would hear its removal could not be disabled: ${messageOf(error)}`;
      const newly = there.filter((entry) => !skipped.includes(entry));
      leftovers.push(...newly.map(({ undo }) => ({ what: describeUndo(undo), reason })));
      skipped.push(...newly);
    });
  }

  const lastTrigger = Math.max(
    ...loud.map(({ undo }) => (undo.kind === 'test' && undo.until) || 0),
  );
  const wait = loud.length > 0 ? lastTrigger + LISTING_DELAY - github.time() : 0;
  if (wait > 0) await clock.sleep(wait);
  const due = journal.pending().filter(({ id }) => !skipped.some((one) => one.id === id));
  return [...leftovers, ...(await undoAll(cleaner, due))];
}

/** The journal enables them again. */
async function silence(
  { github, journal, sandboxes }: Cleaner,
  { repository, raised, job }: { repository: string; raised: string[]; job?: JobContext },
): Promise<void> {
  await sandboxes.admit(repository);
  const spared = job && sameName(job.repository, repository) ? job.workflowPath : undefined;
  const switchboard = await Switchboard.survey({ github, journal, repository, raised, spared });
  await switchboard.silence();
}
