import type { GitHub } from '../../../github/client.js';
import { listIssues, nameOf, type Item } from '../../../github/items.js';
import { at, sameName } from '../../../github/repository-name.js';
import { ifFound } from '../../../github/status.js';
import { describeUndo, type Undo } from '../../../model/undo.js';
import { markedWorkflows } from '../../../outputs/gh-aw/markers.js';
import { isOnlyForTests } from '../../../suite/select.js';
import { findNamed, listNamed, type Existing } from '../../named.js';
import { hasOwnershipMarker, isFixtureLike } from '../../ownership-marker.js';
import type { Resource, Scope } from '../resource.js';
import { creatorOf } from '../run-history.js';

type NamedUndo = Extract<Undo, { kind: 'label' | 'milestone' }>;

/** Deleting one takes it off every item for good, so it stays if somebody else's item has it. */
export const labelsAndMilestones: Resource<Existing> = {
  name: 'labels and milestones',
  describe: (named) => ({ what: describeUndo(named) }),
  remove({ repository, name, number }, { github }) {
    const { deleteLabel, deleteMilestone } = github.rest.issues;
    return number === undefined
      ? ifFound(deleteLabel({ ...at(repository), name }))
      : ifFound(deleteMilestone({ ...at(repository), milestone_number: number }));
  },
  repository: {
    list: async ({ github, repository }) => [
      ...(await listNamed(github, 'label', repository.name)),
      ...(await listNamed(github, 'milestone', repository.name)),
    ],
    async isOurs(named, { github, history, open, markerIn, covers }) {
      const marker = markerIn(named.description, `${named.kind} ${named.name}`);
      const verdict = marker ? covers(marker) : false;
      if (verdict !== true) return verdict;
      const user = [...open].find((item) => isOn(item, named));
      if (user) return usedBy(user);
      for (const item of await itemsWith(github, named, 'closed')) {
        if (!isFixtureLike(item) && typeof (await creatorOf(item, history)) !== 'object') {
          return usedBy(item);
        }
      }
      return true;
    },
  },
};

/** For one that did not exist when its run began. By now the name may be somebody else's. */
export async function removeNamed(undo: NamedUndo, scope: Scope): Promise<void> {
  const { since = 0, until = Infinity } = undo;
  // A run has many labels. At its own end, the deleter's check for open items is enough.
  if (undo.kind === 'label' && until === Infinity) return scope.deleter.deleteLabel(undo);
  const found = await find(scope.github, undo);
  if (!found) return;
  const users = await itemsWith(scope.github, found, 'all');
  const isOfTest = (item: Item): boolean =>
    isFixtureLike(item) ||
    markedWorkflows(item.body).some(isOnlyForTests) ||
    (item.state === 'closed' && item.createdAt >= since && item.createdAt <= until);
  const user = users.find((one) => !isOfTest(one));
  // A workflow creates one only to put it on an item.
  const isOurs =
    hasOwnershipMarker(found.description ?? '') || users.length > 0 || until === Infinity;
  if (user) scope.keep(describeUndo(undo), usedBy(user));
  else if (isOurs) await labelsAndMilestones.remove(found, scope);
  else scope.keep(describeUndo(undo), "It has no ownership marker, and no test's item has it.");
}

/** A label is read by its name, because deleting others meanwhile would shift the pages of a list. */
async function find(github: GitHub, undo: NamedUndo): Promise<Existing | undefined> {
  if (undo.kind === 'milestone') return findNamed(github, undo);
  const reply = await ifFound(
    github.rest.issues.getLabel({ ...at(undo.repository), name: undo.name }),
  );
  return reply && { ...undo, description: reply.data.description };
}

function usedBy(item: Item): string {
  return `It is used by ${nameOf(item)}.`;
}

function isOn({ labels, milestone }: Item, { name, number }: Existing): boolean {
  return number === undefined
    ? labels.some((label) => sameName(label, name))
    : milestone?.number === number;
}

function itemsWith(
  github: GitHub,
  { repository, name, number }: Existing,
  state: 'all' | 'closed',
): Promise<Item[]> {
  const filter = number === undefined ? { labels: name } : { milestone: String(number) };
  return listIssues(github, repository, { ...filter, state });
}
