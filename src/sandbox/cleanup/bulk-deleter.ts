import { closeItem } from '../../github/any-item.js';
import { BULK, closeItems, deleteUnusedLabels } from '../../github/bulk.js';
import type { GitHub } from '../../github/client.js';
import { deleteRef } from '../../github/files.js';
import { keyOf, type Item } from '../../github/items.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { batched } from '../../util/batch.js';
import { SECOND, type Clock } from '../../util/clock.js';
import { groupBy } from '../../util/group-by.js';
import type { Clone } from '../git/clone.js';

export interface Branch {
  repository: string;
  name: string;
  sha: string;
}

export interface Deleter {
  close: (item: Item) => Promise<void>;
  deleteBranch: (branch: Branch) => Promise<void>;
  /** Keeps a label that an open item has. */
  deleteLabel: (label: { repository: string; name: string }) => Promise<void>;
}

export function singleDeleter(github: GitHub): Deleter {
  const { issues } = github.rest;
  return {
    close: (item) => closeItem(github, item),
    deleteBranch: ({ repository, name }) => deleteRef(github, repository, `heads/${name}`),
    async deleteLabel({ repository, name }) {
      const where = at(repository);
      if (!(await ifFound(issues.getLabel({ ...where, name })))) return;
      const users = await issues.listForRepo({
        ...where,
        labels: name,
        state: 'open',
        per_page: 1,
      });
      if (users.data.length === 0) await ifFound(issues.deleteLabel({ ...where, name }));
    },
  };
}

/** Removes with one request all that it is given within a second. Branches need a clone for that. */
export function bulkDeleter(
  github: GitHub,
  clock: Clock,
  cloneOf?: (repository: string) => Promise<Clone>,
): Deleter {
  const single = singleDeleter(github);
  const close = inBulk(clock, [2, BULK], single.close, (repository, items) =>
    closeItems(github, repository, items),
  );
  const closing = new Map<string, Promise<void>>();
  return {
    async close(item) {
      if (item.state !== 'open') return;
      // An item can be both in a test's scope and in an entry of its own.
      if (!closing.has(keyOf(item))) closing.set(keyOf(item), close(item));
      await closing.get(keyOf(item));
    },
    deleteLabel: inBulk(clock, [2, BULK], single.deleteLabel, (repository, labels) =>
      deleteUnusedLabels(
        github,
        repository,
        labels.map(({ name }) => name),
      ),
    ),
    deleteBranch: inBulk(
      clock,
      [cloneOf ? 1 : Infinity, 100],
      single.deleteBranch,
      async (repository, branches) => {
        const updates = branches.map(({ name, sha }) => ({ ref: `refs/heads/${name}`, from: sha }));
        await (await cloneOf?.(repository))?.pushAll(updates);
      },
    ),
  };
}

/** If a bulk request fails, or has too few things to save anything, each gets a request of its own. */
function inBulk<T extends { repository: string }>(
  clock: Clock,
  [fewest, most]: [number, number],
  removeOne: (thing: T) => Promise<void>,
  removeAll: (repository: string, things: T[]) => Promise<void>,
): (thing: T) => Promise<void> {
  const remove = (things: T[]): Promise<(Promise<void> | undefined)[]> => {
    const results = new Map<T, Promise<void>>();
    for (const [name, there] of groupBy(things, ({ repository }) => repository)) {
      while (there.length > 0) {
        const part = there.splice(0, most);
        const bulk = part.length < fewest ? undefined : removeAll(name, part);
        for (const thing of part) {
          results.set(thing, bulk?.catch(() => removeOne(thing)) ?? removeOne(thing));
        }
      }
    }
    return Promise.resolve(things.map((thing) => results.get(thing)));
  };
  return batched(() => clock.sleep(SECOND), remove);
}
