import { getItem, itemsUpdatedSince } from './any-item.js';
import type { GitHub } from './client.js';
import { commentsUpdatedSince, listComments, type Comment } from './comments.js';
import { branchesStartingWith } from './files.js';
import { keyOf, nameOf, type Item, type ItemRef } from './items.js';
import { reread, type Reread } from './reread.js';
import { listReviewComments, listReviews } from './reviews.js';

type Listable = Parameters<typeof itemsUpdatedSince>[1];

/** GitHub ends a request after ten seconds. */
const ITEMS_PER_QUERY = 50;

/**
 * A cache of reads that several tests share. Each thing is read once, on first use, so nothing in
 * it is older than the snapshot itself.
 */
export class Snapshot {
  readonly #github: GitHub;
  readonly #since: number;
  readonly #readings = new Map<string, Promise<unknown>>();
  readonly #listed = new Map<string, Item>();
  readonly #rereads = new Map<string, Promise<Reread | undefined>>();

  /** Lists reach back to `since` (on GitHub's clock), or further if a caller asks for that. */
  constructor(github: GitHub, since: number) {
    this.#github = github;
    this.#since = since;
  }

  /** Never takes an item's state from a list. */
  async item(ref: ItemRef): Promise<Item | undefined> {
    const { item } = (await this.#reread(ref)) ?? {};
    return item ?? this.#once(nameOf(ref), () => getItem(this.#github, ref));
  }

  async itemsUpdatedSince(repository: Listable, since: number): Promise<Item[]> {
    const from = Math.min(since, this.#since);
    const items = await this.#once(`items ${repository.name} ${from}`, () =>
      itemsUpdatedSince(this.#github, repository, from),
    );
    for (const item of items) this.#listed.set(keyOf(item), item);
    return items.filter(({ updatedAt }) => updatedAt >= since);
  }

  /** May include comments older than `since`. */
  recentComments(repository: string, since: number): ReturnType<typeof commentsUpdatedSince> {
    const from = Math.min(since, this.#since);
    return this.#once(`comments ${repository} ${from}`, () =>
      commentsUpdatedSince(this.#github, repository, from),
    );
  }

  /** Uses the repository's shared list, if that has as many comments as the item reports. */
  async comments(item: Item): Promise<Comment[]> {
    const { repository, number, kind, createdAt } = item;
    if (kind === 'discussion') {
      if ((await this.#reread(item))?.item?.commentCount === 0) return [];
    } else if (createdAt >= this.#since) {
      const count = (await this.item(item))?.commentCount;
      const all = await this.recentComments(repository, this.#since);
      const listed = all.filter(({ itemNumber }) => itemNumber === number);
      if (listed.length === count) return listed.sort((one, other) => one.id - other.id);
    }
    return this.#once(`comments ${keyOf(item)}`, () => listComments(this.#github, item));
  }

  async reviews(pull: Item): ReturnType<typeof listReviews> {
    if ((await this.#reread(pull))?.reviewCount === 0) return [];
    return this.#once(`reviews ${keyOf(pull)}`, () => listReviews(this.#github, pull));
  }

  async reviewComments(pull: Item): ReturnType<typeof listReviewComments> {
    if ((await this.#reread(pull))?.threadCount === 0) return [];
    return this.#once(`threads ${keyOf(pull)}`, () => listReviewComments(this.#github, pull));
  }

  /** Returns branches with their commits. The whole folder is listed, so that tests share it. */
  async branches(repository: string, prefix: string): Promise<[string, string][]> {
    const folder = prefix.slice(0, prefix.lastIndexOf('/') + 1) || prefix;
    const branches = await this.#once(`branches ${repository} ${folder}`, () =>
      branchesStartingWith(this.#github, repository, folder),
    );
    return [...branches].filter(([name]) => name.startsWith(prefix));
  }

  /** The first to ask for a listed item has the others read with it, open ones first. */
  #reread(ref: ItemRef): Promise<Reread | undefined> | undefined {
    const wanted = this.#listed.get(keyOf(ref));
    if (wanted?.kind !== ref.kind) return undefined;
    const isUnread = (item: Item): boolean => !this.#rereads.has(keyOf(item));
    if (isUnread(wanted)) {
      const unread = [...this.#listed.values()].filter(isUnread);
      const open = unread.filter(({ state }) => state === 'open');
      const items = [...new Set([wanted, ...open, ...unread])].slice(0, ITEMS_PER_QUERY);
      // Enterprise Server may lack a field. Each item is then read by its number.
      const all = reread(this.#github, items).catch(() => []);
      for (const [index, item] of items.entries()) {
        this.#rereads.set(
          keyOf(item),
          all.then((found) => found[index]),
        );
      }
    }
    return this.#rereads.get(keyOf(ref));
  }

  #once<T>(key: string, read: () => Promise<T>): Promise<T> {
    if (!this.#readings.has(key)) this.#readings.set(key, read());
    return this.#readings.get(key) as Promise<T>;
  }
}
