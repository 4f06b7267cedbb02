import { getItem } from '../../github/any-item.js';
import type { GitHub } from '../../github/client.js';
import { listComments } from '../../github/comments.js';
import { nameOf, type ItemRef } from '../../github/items.js';
import { at } from '../../github/repository-name.js';
import { listReviewComments, listReviews } from '../../github/reviews.js';
import { ifFound } from '../../github/status.js';
import type { ReleaseFixture } from '../../model/resources.js';
import { sha256 } from '../../util/sha256.js';
import { evidenceOf, type ReadBack } from '../checks/read-back.js';
import { itemSchema, postSchema, type StoredAwait } from './stored-await.js';

/** A digest of each thing that an expectation can be about, by its name. */
export type Digests = Record<string, string>;

/** Of a test's fixtures and of the items that its runs created, with all that is posted on them. */
export async function readDigests(
  github: GitHub,
  readBack: ReadBack,
  version: StoredAwait['digestVersion'] = 2,
): Promise<Digests> {
  const created = await evidenceOf(readBack, { github, undoLater: () => undefined }).newItems();
  const items = [...readBack.fixtures.items.map(({ item }) => item), ...created];
  const entries = await Promise.all([
    ...items.map(
      async (item) => [nameOf(item), digestOf(await readItem(github, item, version))] as const,
    ),
    ...readBack.releases.map(
      async (one) => [`release ${one.tag}`, digestOf(await readNotes(github, one))] as const,
    ),
  ]);
  return Object.fromEntries(entries);
}

/** The name of something that has changed, come or gone. */
export function firstChange(before: Digests, now: Digests): string | undefined {
  return Object.keys({ ...before, ...now }).find((name) => before[name] !== now[name]);
}

/** Its time of update covers what we do not read, but not every edit of a post moves that. */
async function readItem(github: GitHub, ref: ItemRef, version: number): Promise<unknown[]> {
  const item = await getItem(github, ref);
  if (!item) return [];
  const posts = await Promise.all([
    listComments(github, item),
    ...(item.pull ? [listReviews(github, item), listReviewComments(github, item)] : []),
  ]);
  // Version 1 took every field that we read, in the order in which we read them.
  if (version === 1) return [item, posts];
  const states = posts
    .flat()
    .map((post) => [postSchema.parse(post), 'state' in post && post.state]);
  return [itemSchema.parse(item), states];
}

async function readNotes(github: GitHub, { repository, tag }: ReleaseFixture): Promise<unknown[]> {
  const reply = await ifFound(github.rest.repos.getReleaseByTag({ ...at(repository), tag }));
  return [reply?.data.id, reply?.data.body];
}

function digestOf(values: unknown[]): string {
  return sha256(JSON.stringify(values));
}
