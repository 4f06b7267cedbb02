import type { Access } from './access.js';
import { invalid } from './errors.js';
import { emit } from './events.js';
import { changesSince } from './git/diff.js';
import { userJson } from './json/accounts.js';
import { issueJson } from './json/issues.js';
import { discussionJson, labelJson } from './json/posts.js';
import { pullJson } from './json/pulls.js';
import type { Json } from './json/values.js';
import type { Authored, Item, ItemBase, Label, PullRequest, Repository, User } from './model.js';
import type { Permission } from './tokens.js';

export const PERMISSION_FOR = {
  Issue: 'issues',
  PullRequest: 'pull-requests',
  Discussion: 'discussions',
} as const satisfies Record<Item['kind'], Permission>;

const LIMITS = { title: 256, body: 65_536 };

export interface Texts {
  title?: string;
  body?: string;
}

type Listed = readonly (Label | User)[];
export type ItemOf<K extends Item['kind']> = Extract<Item, { kind: K }>;

/** Oldest first. */
export function itemsOf<K extends Item['kind']>(repo: Repository, ...kinds: K[]): ItemOf<K>[] {
  const wanted: readonly string[] = kinds;
  return [...repo.items.values()].filter((item): item is ItemOf<K> => wanted.includes(item.kind));
}

export function findItem<K extends Item['kind']>(
  repo: Repository,
  number: number,
  ...kinds: K[]
): ItemOf<K> | undefined {
  return itemsOf(repo, ...kinds).find((item) => item.number === number);
}

export function isOpen(item: { closedAt?: number }): boolean {
  return item.closedAt === undefined;
}

export function newPost({ world, repo, by }: Access, body: string): Authored {
  const now = world.clock.now();
  return { repo, author: by.user, body, createdAt: now, updatedAt: now, reactions: [] };
}

/** What every new item has. This takes the next number, so check everything else first. */
export function newItem(access: Access, kind: Item['kind'], texts: Texts): ItemBase {
  const { title = '', body = '' } = texts;
  checkText(kind, { title, body });
  const number = ++access.repo.lastNumber;
  return { ...newPost(access, body), number, title: title.trim(), labels: [] };
}

export function editItem(access: Access, item: Item, texts: Texts): void {
  checkText(item.kind, texts);
  const { title = item.title, body = item.body } = { ...texts, title: texts.title?.trim() };
  const changes = {
    ...(title !== item.title && { title: { from: item.title } }),
    ...(body !== item.body && { body: { from: item.body } }),
  };
  Object.assign(item, { title, body });
  if (changes.title ?? changes.body) emitChange(access, item, 'edited', { changes });
}

export function closeItem(access: Access, item: Item, reason?: string): void {
  item.stateReason = reason;
  if (!isOpen(item)) return;
  item.closedAt = access.world.clock.now();
  item.closedBy = access.by.user;
  emitChange(access, item, 'closed');
}

export function reopenItem(access: Access, item: Item): void {
  if (isOpen(item)) return;
  item.closedAt = item.closedBy = undefined;
  if (item.kind !== 'PullRequest') item.stateReason = 'reopened';
  emitChange(access, item, 'reopened');
}

export function setLock(access: Access, item: Item, lock: Item['lock']): void {
  if (!item.lock === !lock) return;
  item.lock = lock;
  emitChange(access, item, lock ? 'locked' : 'unlocked');
}

/** Marks an item as updated, and fires its own event. */
export function emitChange(access: Access, item: Item, action: string, details: Json = {}): void {
  item.updatedAt = access.world.clock.now();
  if (item.kind === 'Issue') {
    emit(access, 'issues', { action, issue: issueJson(item), ...details });
  } else if (item.kind === 'Discussion') {
    emit(access, 'discussion', { action, discussion: discussionJson(item), ...details });
  } else {
    emitForPull(access, item, 'pull_request', { action, number: item.number, ...details });
  }
}

/** Fires an event for each label or assignee that an item has lost, and then for each new one. */
export function emitListChanges(access: Access, item: Item, before: Listed, after: Listed): void {
  const emitFor = (prefix: string, one: Label | User): void =>
    one.kind === 'Label'
      ? emitChange(access, item, `${prefix}labeled`, { label: labelJson(one) })
      : emitChange(access, item, `${prefix}assigned`, { assignee: userJson(one) });
  for (const one of before) if (!after.includes(one)) emitFor('un', one);
  for (const one of after) if (!before.includes(one)) emitFor('', one);
}

/** These run from the merge commit. A conflict leaves none, and so an empty `sha`. */
export function emitForPull(access: Access, pull: PullRequest, name: string, details: Json): void {
  const { repo } = access;
  const payload = { ...details, pull_request: pullJson(pull) };
  const changedPaths = changesSince(repo.git, pull.base.sha, pull.head.sha).map(({ path }) => path);
  const ref = pull.mergedBy ? `refs/heads/${pull.base.ref}` : `refs/pull/${pull.number}/merge`;
  emit(access, name, payload, {
    ref,
    sha: pull.mergeSha ?? '',
    changedPaths,
    fork: pull.head.fork,
  });
}

export function checkText(resource: string, texts: Texts): void {
  if (texts.title?.trim() === '') invalid({ resource, code: 'missing_field', field: 'title' });
  for (const field of ['title', 'body'] as const) {
    const text = texts[field] ?? '';
    if (text.length > LIMITS[field] && Array.from(text).length > LIMITS[field]) {
      const message = `${field} is too long (maximum is ${LIMITS[field]} characters)`;
      invalid({ resource, code: 'unprocessable', field, message });
    }
  }
}
