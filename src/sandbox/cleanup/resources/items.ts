import { itemsUpdatedSince } from '../../../github/any-item.js';
import { nameOf, type Item } from '../../../github/items.js';
import { at } from '../../../github/repository-name.js';
import { ifFound } from '../../../github/status.js';
import { CLOCK_SLACK } from '../../../github/time.js';
import {
  hasFooter,
  isCreatedBy,
  isOwnIssue,
  linksToRun,
  markedRuns,
} from '../../../outputs/gh-aw/markers.js';
import { isCopilot } from '../../../outputs/gh-aw/names.js';
import { groupMarker } from '../../../outputs/gh-aw/older.js';
import { MINUTE } from '../../../util/clock.js';
import {
  isFixtureLike,
  NO_MARKER,
  originalsOf,
  readOwnershipMarker,
  type OwnershipMarker,
} from '../../ownership-marker.js';
import type { Verdict } from '../filter.js';
import type { RepositoryScope, Resource, TestScope } from '../resource.js';
import { BOT, creatorOf, markerLinesOf } from '../run-history.js';

/** The longest time between making a fixture's marker and creating the fixture. */
const LONGEST_QUEUE = 5 * MINUTE;

type Post = Pick<Item, 'body' | 'author' | 'createdAt'>;

/**
 * Issues, pull requests and discussions. People paste tags and markers when they report a failure,
 * so text alone proves nothing: the item must also have been created at the right time.
 */
export const items: Resource<{ item: Item; marker?: OwnershipMarker }> = {
  name: 'issues, pull requests and discussions',
  action: 'close',
  describe: ({ item }) => ({ what: `${nameOf(item)} "${item.title}"`, url: item.url }),
  remove: ({ item }, { deleter }) => deleter.close(item),
  test: {
    list(scope) {
      const markers = fixturesOfTest(scope);
      return scope.items.map((item) => ({ item, marker: markers.get(item) }));
    },
    isOurs({ item, marker }, scope) {
      if (marker) return true;
      return isOwnIssue(item) ? isReportOfTest(item, scope) : isOutputOfTest(item, scope);
    },
  },
  repository: {
    async list(scope) {
      const markers = await fixturesOfAnyTest(scope);
      return [...scope.open].map((item) => ({ item, marker: markers.get(item.number) }));
    },
    async isOurs({ item, marker }, scope) {
      const verdict = marker ? scope.covers(marker) : await isOutputOfAnyTest(item, scope);
      if (verdict === true) scope.open.delete(item);
      return verdict;
    },
  },
};

/** gh-aw's own issues are shared with production. In an older one, only our comments are removed. */
export const comments: Resource<TestScope['comments'][number]> = {
  name: 'comments',
  describe: ({ item, id }) => ({ what: `comment ${id} on ${nameOf(item)}` }),
  remove: ({ item, id }, { github }) =>
    ifFound(github.rest.issues.deleteComment({ ...at(item.repository), comment_id: id })),
  test: { list: (scope) => scope.comments },
};

export function fixturesOfTest({ items, undo }: TestScope): Map<Item, OwnershipMarker> {
  const { repository: sandbox, tag, actor, since, until = Infinity } = undo;
  const candidates = items.filter(
    ({ title, body, createdAt, author, kind }) =>
      createdAt >= since &&
      createdAt <= until &&
      `${title} ${body}`.includes(tag) &&
      // A pull request that we are to review is opened by the job's token.
      (!actor || author === actor || (kind === 'pull request' && BOT.test(author))),
  );
  return originalsOf(candidates, ({ body, repository, kind }) =>
    readOwnershipMarker(body, { sandbox, repository, subject: kind }),
  );
}

/** By their numbers. Closed items are read too, because one may be the original of an open copy. */
async function fixturesOfAnyTest(scope: RepositoryScope): Promise<Map<number, OwnershipMarker>> {
  const markerOf = (item: Item): OwnershipMarker | undefined => {
    const marker = scope.markerIn(markerLinesOf(item.body), item.kind);
    const delay = item.createdAt - (marker?.time ?? NaN);
    return delay >= -CLOCK_SLACK && delay <= LONGEST_QUEUE ? marker : undefined;
  };
  const times = [...scope.open].flatMap((item) => markerOf(item)?.time ?? []);
  if (times.length === 0) return new Map();

  const since = Math.min(...times) - CLOCK_SLACK;
  const all = await itemsUpdatedSince(scope.github, scope.repository, since);
  return new Map([...originalsOf(all, markerOf)].map(([{ number }, marker]) => [number, marker]));
}

export function isOutputOfTest(item: Item, { undo, runIds, runsEnded }: TestScope): boolean {
  const workflows = undo.workflows.map(({ name }) => name);
  // Copilot's pull request quotes its issue, with the markers.
  if (isCopilot(item.author)) return false;
  return item.createdAt <= runsEnded && isCreatedBy(item, { runIds, workflows, since: undo.since });
}

async function isOutputOfAnyTest(item: Item, scope: RepositoryScope): Promise<Verdict> {
  const run = await creatorOf(item, scope.history);
  if (typeof run === 'object') return scope.covers({ time: item.createdAt, workflowRun: run });
  return run ?? (isFixtureLike(item) && NO_MARKER);
}

/** Whether the test's runs opened one of gh-aw's own issues. If not, it notes their comments. */
async function isReportOfTest(item: Item, scope: TestScope): Promise<boolean> {
  const { github, snapshot, undo, runIds, runsEnded } = scope;
  if (runIds.length === 0) return false;
  const isInTime = ({ createdAt }: Post): boolean =>
    createdAt >= undo.since && createdAt <= runsEnded;
  const isOurs = (post: Post): boolean => isInTime(post) && runIds.some((id) => isByRun(post, id));

  const all = await snapshot.comments(item);
  const ours: number[] = [];
  for (const { id, body } of all) {
    if (!runIds.some((runId) => linksToRun(body, runId))) continue;
    const where = { ...at(item.repository), comment_id: id };
    const { user, created_at = '' } =
      (await ifFound(github.rest.issues.getComment(where)))?.data ?? {};
    if (isOurs({ body, author: user?.login ?? '', createdAt: Date.parse(created_at) })) {
      ours.push(id);
    }
  }
  const isOurGroup = undo.workflows.some(({ name, title = name }) =>
    item.body.includes(groupMarker(title)),
  );
  // The log of no-op runs names no run itself: whoever comments first has opened it.
  const hasOpened = isOurGroup || (ours.length > 0 && ours[0] === all[0]?.id);
  if (isOurs(item) || (hasOpened && isInTime(item))) return true;
  scope.comments.push(...ours.map((id) => ({ item, id })));
  return false;
}

/** A workflow may write with a user's token. Then only its footer or marker tells it from the user. */
function isByRun({ body, author }: Post, id: number): boolean {
  return BOT.test(author)
    ? linksToRun(body, id)
    : hasFooter(body, id) || markedRuns(body).includes(id);
}
