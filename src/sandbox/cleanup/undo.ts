import { EVENT_DELAY } from '../../github/time.js';
import type { Leftover } from '../../model/results.js';
import { describeUndo, repositoriesOf } from '../../model/undo.js';
import { MINUTE } from '../../util/clock.js';
import { withDeadline } from '../../util/deadline.js';
import { messageOf } from '../../util/errors.js';
import type { Entry } from '../journal.js';
import type { Sandbox } from '../sandbox.js';
import { bulkDeleter } from './bulk-deleter.js';
import type { Scope } from './resource.js';
import type { Prefetched } from './test-scope.js';
import { UNDOS, revert, type Stage } from './undo-kinds.js';

/** Long enough for any rate limit to lift. */
const DEADLINE = 70 * MINUTE;
/** A cancelled job has five minutes left, and restoring its workflows matters most. */
const HURRIED_DEADLINE = 3 * MINUTE;

/** Undoes journal entries. Those that fail, or miss the deadline, stay in the journal. */
export async function undoAll(
  sandbox: Sandbox,
  entries: Entry[],
  prefetched?: Prefetched,
): Promise<Leftover[]> {
  const { clock, journal } = sandbox;
  const leftovers: Leftover[] = [];
  const undoStage = async (signal: AbortSignal, ...stages: Stage[]): Promise<number> => {
    const due = entries.filter(({ undo }) => stages.includes(UNDOS[undo.kind].stage));
    const failed = await undoTogether(sandbox, due, signal, prefetched);
    leftovers.push(...failed);
    return failed.length;
  };
  const deadline = { clock, after: DEADLINE, reason: new Error('Cleanup ran out of time.') };

  // A lent token must not wait for runs to stop.
  await withDeadline(deadline, (signal) => undoStage(signal, 'secrets'));
  const hurry = { signal: sandbox.hurry, after: HURRIED_DEADLINE };
  await withDeadline({ ...deadline, hurry }, async (signal) => {
    const failures = (await undoStage(signal, 'tests')) + (await undoStage(signal, 'fixtures'));
    // An item that is left open would make its labels and base branch look like somebody else's.
    await undoStage(signal, 'milestones', ...(failures ? [] : (['shared'] as const)));
  });

  // Workflows come last, so that the rest triggers none. Only the oldest entry has the user's state.
  const oldest = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.undo.kind !== 'workflow') continue;
    const key = `${entry.undo.repository.toLowerCase()} ${entry.undo.file}`;
    if (oldest.has(key)) journal.settle(entry);
    else oldest.set(key, entry);
  }
  const states = [...oldest.values()];
  if (states.some(({ undo }) => undo.kind === 'workflow' && undo.enabled)) {
    await clock.sleep(EVENT_DELAY);
  }
  const stuck = await withDeadline(deadline, (signal) => undoTogether(sandbox, states, signal));
  return [...leftovers, ...stuck];
}

async function undoTogether(
  sandbox: Sandbox,
  entries: Entry[],
  signal: AbortSignal,
  prefetched?: Prefetched,
): Promise<Leftover[]> {
  const { clock, host, journal, repositories, projects } = sandbox;
  const github = sandbox.cleanupGitHub.withSignal(signal);
  const deleter = prefetched?.deleter ?? bulkDeleter(github, clock);
  const undoOne = async (entry: Entry): Promise<Leftover[]> => {
    const { undo } = entry;
    const failures: Leftover[] = [];
    const attempt: Scope['attempt'] = async (what, step) => {
      await step().catch((error: unknown) => failures.push({ what, reason: messageOf(error) }));
    };
    // Two searches can find the same branch.
    const kept = new Map<string, string>();
    const keep: Scope['keep'] = (what, reason) => kept.set(what, reason);
    await attempt(describeUndo(undo), async () => {
      for (const name of repositoriesOf(undo)) await repositories.requireSandbox(name);
      const scope = { github, clock, deleter, attempt, keep, projects, sandbox, prefetched };
      await revert(undo.kind, undo, scope);
    });
    for (const [what, reason] of kept) host.progress.warn(`Kept ${what}: ${reason}`);
    if (failures.length === 0) journal.settle(entry);
    return failures;
  };
  return (await Promise.all(entries.map(undoOne))).flat();
}
