import { closeItem, getItem } from '../github/any-item.js';
import type { GitHub } from '../github/client.js';
import { getFile } from '../github/files.js';
import { nameOf } from '../github/items.js';
import { at } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { setWorkflowEnabled } from '../github/workflows.js';
import type { Leftover } from '../report/results.js';
import { MINUTE, SECOND, type Clock } from '../support/clock.js';
import { messageOf } from '../support/errors.js';
import { pollUntil } from '../support/poll.js';
import type { Entry, Journal } from './journal.js';
import { takeBack } from './lending.js';
import { findMilestone } from './named.js';
import type { Sandboxes } from './repositories.js';
import { sweep } from './sweep.js';
import { repositoriesOf, type Undo } from './undo.js';

const REGISTRATION_GRACE = 2 * MINUTE;

export interface Cleaner {
  /** Under a signal of its own, because cleanup matters most after a cancellation. */
  github: GitHub;
  clock: Clock;
  sandboxes: Sandboxes;
  journal: Journal;
}

/** Does one step of cleanup. A failure is noted, and the next step still runs. */
export type Attempt = (what: string, step: () => Promise<unknown>) => Promise<void>;

/** Undoes entries. Those that fail stay in the journal. */
export async function undoAll(cleaner: Cleaner, entries: Entry[]): Promise<Leftover[]> {
  const registeredBy = cleaner.clock.now() + REGISTRATION_GRACE;
  const undoOne = async (entry: Entry): Promise<Leftover[]> => {
    const { undo } = entry;
    const failures: Leftover[] = [];
    const attempt: Attempt = async (what, step) => {
      await step().catch((error: unknown) => failures.push({ what, reason: messageOf(error) }));
    };
    await attempt(describe(undo), async () => {
      for (const name of repositoriesOf(undo)) await cleaner.sandboxes.admit(name);
      if (undo.kind === 'test') await sweep(cleaner, undo, attempt);
      else if (undo.kind === 'workflow') await restoreWorkflow(cleaner, undo, registeredBy);
      else await perform(cleaner.github, undo);
    });
    if (failures.length === 0) cleaner.journal.settle(entry);
    return failures;
  };
  // Within a phase they go together, since a cancelled job has only five minutes left.
  const phase = async (...kinds: Undo['kind'][]): Promise<Leftover[]> =>
    (
      await Promise.all(entries.filter(({ undo }) => kinds.includes(undo.kind)).map(undoOne))
    ).flat();

  // A lent token must not wait for runs to stop.
  const lent = await phase('secret');
  const made = [...(await phase('test')), ...(await phase('item', 'file'))];
  // What was left open may still wear a label, which would then pass for somebody else's.
  const named = await (made.length === 0 ? phase('label', 'milestone') : phase('milestone'));
  // Workflows come last, so that none hears the rest.
  return [...lent, ...made, ...named, ...(await phase('workflow'))];
}

/** One that was published a moment ago is not known to GitHub yet, but will be, and enabled. */
async function restoreWorkflow(
  { github, clock }: Cleaner,
  { repository, file, enabled }: Extract<Undo, { kind: 'workflow' }>,
  deadline: number,
): Promise<void> {
  const restore = async (): Promise<boolean> =>
    (await setWorkflowEnabled(github, repository, file, enabled)) ||
    enabled ||
    !(await getFile(github, repository, file));
  if (
    await pollUntil(restore, Boolean, { clock, every: 5 * SECOND, atMost: deadline - clock.now() })
  ) {
    return;
  }
  throw new Error('GitHub has not registered it yet, and will enable it when it does.');
}

async function perform(
  github: GitHub,
  undo: Exclude<Undo, { kind: 'test' | 'workflow' }>,
): Promise<void> {
  const { repository } = undo;
  const where = at(repository);
  const { issues, repos } = github.rest;
  switch (undo.kind) {
    case 'item': {
      const item = await getItem(github, { ...undo, kind: undo.itemKind });
      if (item?.state === 'open') await closeItem(github, item);
      return;
    }
    case 'label': {
      if (!(await ifFound(issues.getLabel({ ...where, name: undo.name })))) return;
      // If an open item has it by now, it is no longer ours alone.
      const users = await issues.listForRepo({
        ...where,
        labels: undo.name,
        state: 'open',
        per_page: 1,
      });
      if (users.data.length === 0) await ifFound(issues.deleteLabel({ ...where, name: undo.name }));
      return;
    }
    case 'secret':
      return takeBack(github, undo);
    case 'milestone': {
      const number = await findMilestone(github, repository, undo.name);
      if (number) await ifFound(issues.deleteMilestone({ ...where, milestone_number: number }));
      return;
    }
    case 'file': {
      const { path, branch } = undo;
      const file = await getFile(github, repository, path, branch);
      const message = 'Remove the asset of an end-to-end test';
      if (file) await ifFound(repos.deleteFile({ ...where, path, branch, sha: file.sha, message }));
    }
  }
}

function describe(undo: Undo): string {
  switch (undo.kind) {
    case 'workflow':
      return `${undo.file} in ${undo.repository}, which should be ${undo.enabled ? 'enabled' : 'disabled'}`;
    case 'item':
      return nameOf({ ...undo, kind: undo.itemKind });
    case 'file':
      return `${undo.path} on ${undo.branch} in ${undo.repository}`;
    case 'test':
      return `what ${undo.name} made`;
    default:
      return `${undo.kind} "${undo.name}" in ${undo.repository}`;
  }
}
