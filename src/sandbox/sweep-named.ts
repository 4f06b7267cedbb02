import type { GitHub } from '../github/client.js';
import { fromIssue, nameOf, type Item } from '../github/items.js';
import { at, sameName } from '../github/repository-name.js';
import { ifFound } from '../github/status.js';
import { markedWorkflows } from '../outputs/markers.js';
import { isOnlyForTests } from '../suite/select.js';
import type { Broom } from './broom.js';
import type { Cleaner } from './cleanup.js';
import { hasStamp, isFixtureLike } from './stamp.js';
import { describeUndo, type Undo } from './undo.js';

type NamedUndo = Extract<Undo, { kind: 'label' | 'milestone' }>;

interface Found {
  description: string | null;
  /** Narrows a list of issues to those that have it. */
  filter: { labels: string } | { milestone: string };
  remove(): Promise<unknown>;
}

/**
 * Deletes a label or a milestone that did not exist when the run began. By now its name may stand
 * for somebody else's, or somebody's item may have it, and would lose it for good.
 */
export async function sweepNamed(
  { github, broom, onSpared }: Cleaner & { broom: Broom },
  undo: NamedUndo,
): Promise<void> {
  // A run has many labels, and at its own end the broom's look at the open items will do.
  if (undo.kind === 'label' && undo.until === undefined) return broom.deleteLabel(undo);
  const found = await (undo.kind === 'label' ? findLabel : findMilestone)(github, undo);
  if (!found) return;
  const objection = await objectionTo(github, undo, found);
  if (objection === undefined) await found.remove();
  else onSpared?.(describeUndo(undo), objection);
}

async function objectionTo(
  github: GitHub,
  { repository, since = 0, until = Infinity }: NamedUndo,
  { description, filter }: Found,
): Promise<string | undefined> {
  const issues = await github.paginate(github.rest.issues.listForRepo, {
    ...at(repository),
    ...filter,
    state: 'all',
    per_page: 100,
  });
  const isOfTest = (item: Item): boolean =>
    isFixtureLike(item) ||
    markedWorkflows(item.body).some(isOnlyForTests) ||
    (item.state === 'closed' && item.createdAt >= since && item.createdAt <= until);
  const user = issues.map((issue) => fromIssue(repository, issue)).find((one) => !isOfTest(one));
  if (user) return `${nameOf(user)} has it.`;
  // A workflow makes one only to put it on an item.
  const isOurs = hasStamp(description ?? '') || issues.length > 0 || until === Infinity;
  return isOurs ? undefined : 'It has no stamp, and no item of a test has it.';
}

async function findLabel(github: GitHub, undo: NamedUndo): Promise<Found | undefined> {
  const { issues } = github.rest;
  const where = { ...at(undo.repository), name: undo.name };
  const label = (await ifFound(issues.getLabel(where)))?.data;
  return (
    label && {
      description: label.description,
      filter: { labels: undo.name },
      remove: () => ifFound(issues.deleteLabel(where)),
    }
  );
}

async function findMilestone(github: GitHub, undo: NamedUndo): Promise<Found | undefined> {
  const { issues } = github.rest;
  const where = at(undo.repository);
  const all = await github.paginate(issues.listMilestones, {
    ...where,
    state: 'all',
    per_page: 100,
  });
  const milestone = all.find(({ title }) => sameName(title, undo.name));
  return (
    milestone && {
      description: milestone.description,
      filter: { milestone: String(milestone.number) },
      remove: () =>
        ifFound(issues.deleteMilestone({ ...where, milestone_number: milestone.number })),
    }
  );
}
