import { listComments } from '../../github/comments.js';
import type { Item } from '../../github/items.js';
import { at } from '../../github/repository-name.js';
import { listReviewComments, listReviews } from '../../github/reviews.js';
import type { Fixture } from '../../model/fixtures.js';
import type { Await, RunPlan, Trigger } from '../../model/plan.js';
import type { ItemFixture, Named, Resources } from '../../model/resources.js';
import { mergeResources } from '../../plan/merge.js';
import { isRaisedByCreation } from '../../plan/triggers/plan-trigger.js';
import { takeBaseline, undoOf } from '../../sandbox/baseline.js';
import { provideBaseBranches } from '../../sandbox/fixtures/branches.js';
import type { FixtureFactory } from '../../sandbox/fixtures/factory.js';
import { makeComments, makeItem, makeRelease, makeParts } from '../../sandbox/fixtures/items.js';
import { provideNamed } from '../../sandbox/named.js';
import type { RunContext } from '../context.js';
import type { NamedItem, TestContext } from '../test-context.js';
import { currentItem, itemNamed } from './raise.js';
import { awaitSearchIndex } from './search.js';

/**
 * Gives the step's factory the items of `run`, in its order, and then all others of the scenario. It
 * leaves out the item or release whose creation is the event.
 */
export async function makeFixtures(
  test: TestContext,
  trigger: Trigger,
  run: RunPlan,
  existingItems: Await['existingItems'],
): Promise<void> {
  const { factory } = test;
  const { items } = factory.fixtures;
  await refreshItems(test);
  const isEvent = trigger.on === 'item' && isRaisedByCreation(trigger);
  for (const [index, spec] of run.items.entries()) {
    const name = existingItems[index];
    if (name) items.push(await withParts(factory, itemNamed(test, name), spec));
    else if (!(index === 0 && isEvent) && !spec.carries) await makeItem(factory, spec);
  }
  // It needs the numbers of the others.
  if (run.items[0]?.carries && !isEvent) {
    await makeItem(factory, run.items[0]);
    items.unshift(...items.splice(-1));
  }
  for (const spec of run.releases.slice(trigger.on === 'release' ? 1 : 0)) {
    await makeRelease(factory, spec);
  }
  const others = [...test.items.values()].map(({ fixture }) => fixture).reverse();
  items.push(...others.filter((other) => !items.includes(other)));
  await awaitSearchIndex(test, run);
}

/** Counts what the last attempt cost, and provides for the names that contain the next one's tag. */
export async function prepareRepeat(
  test: TestContext,
  { runs }: Await,
  tag: string,
): Promise<void> {
  const { github, actor, published, budget } = test.runContext;
  await budget.charge(test.plan, test.runs);
  const resources = mergeResources(runs);
  await provideRetagged(test.runContext, resources, tag);
  const branches = resources.branches.filter(({ name }) => name.includes(tag));
  if (branches.length === 0) return;
  const plan = { ...test.plan, branches, items: [], releases: [] };
  const baseline = await takeBaseline(github, plan, published.branch);
  test.factory.undoLater(undoOf(plan, actor, github.time(), baseline));
}

/** A second attempt has a new tag, so what is named after the tag must be created again. */
export async function provideRetagged(
  runContext: RunContext,
  resources: Resources,
  tag: string,
): Promise<void> {
  const hasTag = ({ name }: Pick<Named, 'name'>): boolean => name.includes(tag);
  const retagged = {
    ...resources,
    labels: resources.labels.filter(hasTag),
    milestones: resources.milestones.filter(hasTag),
    baseBranches: resources.baseBranches.filter(hasTag),
  };
  await provideNamed(runContext.sandbox, [retagged]);
  await provideBaseBranches(runContext, [retagged]);
}

/** Records the earlier steps' items and posts as they are now, so that none counts for this step. */
async function refreshItems(test: TestContext): Promise<void> {
  const { github, fixtures } = test.factory;
  for (const [name, named] of test.items) {
    if (!named.isStale) continue;
    const { item } = await currentItem(test, name);
    for (const list of [listComments, ...(item.pull ? [listReviews, listReviewComments] : [])]) {
      for (const post of await list(github, item)) fixtures.posts.add(post.nodeId);
    }
    named.isStale = false;
    named.origin = undefined;
  }
}

/** Puts the comments and reviews that `spec` needs on an earlier step's item. */
async function withParts(
  factory: FixtureFactory,
  { fixture, origin }: NamedItem,
  spec: ItemFixture,
): Promise<Fixture> {
  fixture.parts = [];
  await makeComments(factory, fixture.item, spec);
  if (spec.parts.length === 0) return fixture;
  // A review comment has to go on a file that the pull request really changes.
  const { item } = fixture;
  const actual = origin?.spec ?? { ...spec, ...(item.pull && (await changedFiles(factory, item))) };
  const maker = { ...factory, tag: origin?.tag ?? factory.tag };
  fixture.parts = await makeParts(maker, item, { ...actual, parts: spec.parts });
  return fixture;
}

async function changedFiles({ github }: FixtureFactory, item: Item): Promise<Partial<ItemFixture>> {
  const where = { ...at(item.repository), pull_number: item.number };
  const { data } = await github.rest.pulls.listFiles(where);
  return { files: Object.fromEntries(data.map(({ filename }) => [filename, 1])), contents: {} };
}
