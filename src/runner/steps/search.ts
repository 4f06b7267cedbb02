import { getItem } from '../../github/any-item.js';
import { openDiscussions } from '../../github/discussions.js';
import { keyOf, listIssues, nameOf, type Item } from '../../github/items.js';
import { searchOpenItems } from '../../github/search.js';
import { Untestable, type RunPlan } from '../../model/plan.js';
import type { Search } from '../../model/resources.js';
import { isCreatedBy, isOwnIssue } from '../../outputs/gh-aw/markers.js';
import { requiredMatch } from '../../plan/hazards.js';
import { makeItem } from '../../sandbox/fixtures/items.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import { TestFailure } from '../failure.js';
import type { TestContext } from '../test-context.js';

/** GitHub's search has been seen to lag by 12 minutes. */
const INDEXING = { every: 30 * SECOND, atMost: 15 * MINUTE };

/**
 * Sees to it that a run's searches find older items of the test's own, and no others. Those join the
 * step's fixtures. Throws `Untestable` if the run would change an item that the test did not make.
 */
export async function prepareOlderItems(test: TestContext, searches: Search[]): Promise<void> {
  const awaited: [Search, Item[]][] = [];
  for (const search of searches) awaited.push([search, await adoptOlderItems(test, search)]);
  for (const [{ fixture }, older] of awaited) {
    if (fixture && older.length === 0) older.push((await makeItem(test.factory, fixture)).item);
  }
  // The index may still list the issue of today that an earlier test has just closed.
  const reachable = awaited.filter(
    ([{ setting }, older]) => older.length > 0 || setting === 'group-by-day',
  );
  if (reachable.length === 0) return;
  test.report("waiting for GitHub's search to list its older items");
  for (const [search, older] of reachable) await awaitIndex(test, search, older);
  // Somebody may have opened one in the meantime.
  for (const search of searches) await adoptOlderItems(test, search);
}

/** Gives the open items that the search would find, all of which must be ours. */
async function adoptOlderItems(test: TestContext, search: Search): Promise<Item[]> {
  const { github, fixtures } = test.factory;
  const { repository, kind, marker, setting } = search;
  const open = await (kind === 'discussion'
    ? openDiscussions(github, repository)
    : listIssues(github, repository, { state: 'open' }));
  const older = open.filter((item) => item.kind === kind && item.body.includes(marker));
  const authorship = {
    runIds: test.runs.map(({ id }) => id),
    workflows: test.plan.workflows.map(({ name }) => name),
    since: Math.min(...test.runs.map(({ createdAt }) => createdAt)),
  };
  for (const item of older) {
    if (fixtures.items.some((fixture) => keyOf(fixture.item) === keyOf(item))) continue;
    if (isOwnIssue(item) && item.createdAt >= authorship.since) continue;
    if (!isCreatedBy(item, authorship)) {
      throw new Untestable(
        `With ${setting} its run would change ${nameOf(item)}, which the test did not make. Close that, or use another sandbox.`,
      );
    }
    // A list leaves out a pull request's details, which would count as changes.
    fixtures.items.push({ item: (await getItem(github, item)) ?? item, parts: [] });
  }
  return older;
}

/** A run would overlook an item that is not indexed yet, and comment on one that has just been closed. */
async function awaitIndex(test: TestContext, search: Search, older: Item[]): Promise<void> {
  const { github, clock, signal } = test.runContext;
  const isCurrent = (found: number[]): boolean =>
    found.length === older.length && older.every(({ number }) => found.includes(number));
  const probe = (): Promise<number[]> => searchOpenItems(github, search);
  if (isCurrent(await pollUntil(probe, isCurrent, { clock, signal, ...INDEXING }))) return;
  throw new TestFailure(
    'infrastructure',
    `After ${INDEXING.atMost / MINUTE} minutes, GitHub's search still does not list just ${older.map(nameOf).join(', ')}, as ${search.setting} needs.`,
    { isTransient: true },
  );
}

/**
 * `skip-if-no-match` asks GitHub's search, which finds a new fixture only after a while. If no match
 * comes, the run will say so.
 */
export async function awaitSearchIndex(test: TestContext, run: RunPlan): Promise<void> {
  const { suite, github, clock, signal } = test.runContext;
  const [required] = run.workflows.flatMap(({ name }) => {
    const workflow = suite.workflows.get(name);
    return (workflow && requiredMatch(workflow)) ?? [];
  });
  if (!required?.inRepository || required.query.includes('${{')) return;
  if (run.expect.notActivated || test.factory.fixtures.items.length === 0) return;
  test.report('waiting for the search index');
  const q = `${required.query} repo:${run.repository}`;
  await pollUntil(
    () => github.request('GET /search/issues', { q, per_page: 1 }),
    ({ data }) => data.total_count >= required.min,
    { clock, signal, ...INDEXING },
  );
}
