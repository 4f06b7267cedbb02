import type { Leftover } from '../../model/results.js';
import { describeUndo, repositoriesOf } from '../../model/undo.js';
import { SECOND } from '../../util/clock.js';
import { messageOf } from '../../util/errors.js';
import { unique } from '../../util/values.js';
import type { Entry } from '../journal.js';
import type { MayDisable } from '../may-disable.js';
import type { Sandbox } from '../sandbox.js';
import { WorkflowToggles, type ToggleOptions } from '../workflow-toggles.js';
import { undoAll } from './undo.js';
import { UNDOS } from './undo-kinds.js';

/** How long after its creation a run may still be missing from the list. */
const LISTING_DELAY = 20 * SECOND;

/** Undoes what earlier runs left behind. It needs the lease. */
export async function undoInherited(sandbox: Sandbox, mayDisable: MayDisable): Promise<void> {
  const { host, leases } = sandbox;
  await leases.acquireInheritedSides();
  if (leases.inherited.length === 0) return;
  host.progress.phase('Cleaning up after an earlier run');
  await undoJournal(sandbox, leases.inherited, mayDisable);
}

/** Undoes all that the journal holds. It needs the lease. */
export async function restoreSandbox(
  sandbox: Sandbox,
  mayDisable: MayDisable,
): Promise<Leftover[]> {
  const { host, leases } = sandbox;
  host.progress.phase('Restoring the sandbox');
  await leases.refresh();
  return undoJournal(sandbox, leases.inherited, mayDisable);
}

/**
 * Undoes all that the journal holds. The `inherited` entries are an earlier run's, so the workflows
 * that undoing them would trigger may be enabled again, and are disabled first.
 */
export async function undoJournal(
  sandbox: Sandbox,
  inherited: Entry[],
  mayDisable: MayDisable,
): Promise<Leftover[]> {
  const { cleanupGitHub: github, clock, journal, leases } = sandbox;
  const secrets = journal.pending().filter(({ undo }) => undo.kind === 'secret');
  const leftovers = await undoAll(sandbox, secrets);

  const skipped = new Set(secrets.map(({ id }) => id));
  const due = (): Entry[] => journal.pending().filter(({ id }) => !skipped.has(id));
  const postpone = ({ id, undo }: Entry, reason?: string): void => {
    if (reason === undefined || skipped.has(id)) return;
    skipped.add(id);
    leftovers.push({ what: describeUndo(undo), reason });
  };
  for (const entry of due()) postpone(entry, leases.obstacleTo(entry.undo));

  const triggering = due().filter(
    ({ id, undo }) => inherited.some((one) => one.id === id) && UNDOS[undo.kind].raises.length > 0,
  );
  for (const repository of unique(triggering.flatMap(({ undo }) => repositoriesOf(undo)))) {
    const there = triggering.filter(({ undo }) => repositoriesOf(undo).includes(repository));
    const raised = unique(there.flatMap(({ undo }) => UNDOS[undo.kind].raises));
    await disableWorkflows(sandbox, { github, repository, raised, mayDisable }).catch(
      (error: unknown) => {
        const reason = `Could not disable the workflows that removing it would trigger: ${messageOf(error)}`;
        for (const entry of there) postpone(entry, reason);
      },
    );
  }

  // A run that was triggered at the last moment must be listed before it can be stopped.
  const ends = triggering.map(({ undo }) => (undo.kind === 'test' ? (undo.until ?? 0) : 0));
  const wait = Math.max(...ends) + LISTING_DELAY - github.time();
  if (wait > 0) await clock.sleep(wait);
  return [...leftovers, ...(await undoAll(sandbox, due()))];
}

/** A workflow that cleanup triggers could spend money. The journal enables it again. */
export async function disableWorkflows(
  { journal, repositories }: Sandbox,
  where: Omit<ToggleOptions, 'journal'>,
): Promise<void> {
  await repositories.requireSandbox(where.repository);
  await (await WorkflowToggles.survey({ journal, ...where })).disableAll();
}
