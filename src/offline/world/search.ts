import { MINUTE, SECOND } from '../../util/clock.js';
import { sameName } from '../text.js';
import { canSee } from './access.js';
import { isOpen, itemsOf, type ItemOf } from './items.js';
import type { Item, User } from './model.js';
import type { Credential } from './tokens.js';
import type { World } from './world.js';

/** How long the index takes to learn that an item was opened or closed. */
const LAG = 5 * MINUTE;

const DAY = 24 * 60 * MINUTE;
const TERM = /(-?)(?:([a-z-]+):)?(?:"([^"]*)"|(\S+))/gi;

type Qualifier = (item: Item, value: string, indexedAt: number) => boolean;

const is: Qualifier = (item, value, indexedAt) => {
  const closed = !isOpen(item) && (item.closedAt ?? 0) <= indexedAt;
  const merged = closed && item.kind === 'PullRequest' && item.mergedBy !== undefined;
  const facts: Record<string, boolean> = {
    issue: item.kind === 'Issue',
    pr: item.kind === 'PullRequest',
    'pull-request': item.kind === 'PullRequest',
    draft: item.kind === 'PullRequest' && item.draft,
    open: !closed,
    closed,
    merged,
    unmerged: item.kind === 'PullRequest' && !merged,
    locked: item.lock !== undefined,
    unlocked: item.lock === undefined,
  };
  return facts[value.toLowerCase()] === true;
};

const ownedBy: Qualifier = (item, value) => sameName(item.repo.owner.login, value);

const QUALIFIERS = new Map<string, Qualifier>(
  Object.entries<Qualifier>({
    is,
    state: is,
    type: is,
    org: ownedBy,
    user: ownedBy,
    repo: (item, value) => sameName(item.repo.fullName, value),
    author: (item, value) => isNamed(item.author, value),
    assignee: (item, value) =>
      'assignees' in item && item.assignees.some((user) => isNamed(user, value)),
    label: (item, value) =>
      value.split(',').some((name) => item.labels.some((label) => sameName(label.name, name))),
    category: (item, value) => item.kind === 'Discussion' && sameName(item.category.name, value),
    head: (item, value) => item.kind === 'PullRequest' && item.head.ref.startsWith(value),
    base: (item, value) => item.kind === 'PullRequest' && item.base.ref === value,
    created: (item, value) => isInRange(item.createdAt, value),
    updated: (item, value) => isInRange(item.updatedAt, value),
    in: () => true,
    sort: () => true,
  }),
);

/** Newest first. An unknown qualifier is searched for as text, as on GitHub. */
export function search<K extends Item['kind']>(
  world: World,
  by: Credential,
  query: string,
  kinds: K[],
): ItemOf<K>[] {
  const indexedAt = world.clock.now() - LAG;
  const terms = [...query.matchAll(TERM)].map(([, minus, key = '', quoted, bare]) => ({
    wanted: !minus,
    key: key.toLowerCase(),
    value: quoted ?? bare ?? '',
  }));
  const places = terms.filter(({ key }) => key === 'in').flatMap(({ value }) => value.split(','));
  const matches = (item: Item): boolean =>
    terms.every(({ wanted, key, value }) => {
      const found = QUALIFIERS.get(key)?.(item, value, indexedAt);
      return wanted === (found ?? textOf(item, places).includes(wordsOf(`${key} ${value}`)));
    });
  return world.repositories
    .filter((repo) => canSee(repo, by))
    .flatMap((repo) => itemsOf(repo, ...kinds))
    .filter((item) => item.createdAt <= indexedAt && matches(item))
    .sort((one, other) => other.createdAt - one.createdAt || other.number - one.number);
}

function textOf(item: Item, places: string[]): string {
  const texts = {
    title: item.title,
    body: item.body,
    comments: item.comments.map(({ body }) => body).join(' '),
  };
  const chosen = Object.entries(texts).filter(
    ([place]) => places.length === 0 || places.includes(place),
  );
  return wordsOf(chosen.map(([, text]) => text).join(' '));
}

/** The index knows whole words, and neither case nor punctuation. */
function wordsOf(text: string): string {
  return ` ${text} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
}

function isNamed(user: User, name: string): boolean {
  return sameName(user.login, name.replace(/^app\/(.*)/, '$1[bot]'));
}

/** The search syntax for dates: `>=DATE`, `DATE..DATE` and so on. An invalid date matches nothing. */
export function isInRange(time: number, range: string): boolean {
  const [, operator, date = ''] = /^([<>]=?)?(.*)$/s.exec(range) ?? [];
  const [from = '', to = from] = date.split('..');
  const start = from === '*' ? -Infinity : parseUtc(from);
  const end = to === '*' ? Infinity : parseUtc(to) + (to.includes('T') ? SECOND : DAY);
  switch (operator) {
    case '>':
      return time >= end;
    case '>=':
      return time >= start;
    case '<':
      return time < start;
    case '<=':
      return time < end;
    default:
      return time >= start && time < end;
  }
}

/** JavaScript would read a time without an offset as local time. */
function parseUtc(date: string): number {
  return Date.parse(date.replace(/T[\d:.]+$/, '$&Z'));
}
