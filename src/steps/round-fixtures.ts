import { listComments } from '../github/comments.js';
import { listReviewComments, listReviews } from '../github/reviews.js';
import type { Plan } from '../plan/plan.js';
import { makeItem, makePart, makeRelease, type Workshop } from '../sandbox/fixtures.js';
import type { PlannedMove, Round } from './program.js';
import { itemNamed, refresh, workshopFor, type Story } from './run-deed.js';

/**
 * Gives a workshop with the items of `plan`, in its order, and then all others of the scenario. What
 * they are like by now is noted, so that nothing which an earlier step did can count for this one.
 */
export async function furnish(
  story: Story,
  move: PlannedMove,
  plan: Plan,
  bound: Round['bound'],
): Promise<Workshop> {
  const { test } = story;
  const { github } = test.session;
  const workshop = workshopFor(test, move, []);
  const { items, posts } = workshop.fixtures;

  for (const fixture of story.items.values()) {
    await refresh(story, fixture);
    const { item } = fixture;
    const lists = [listComments, ...(item.pull ? [listReviews, listReviewComments] : [])];
    for (const list of lists) for (const post of await list(github, item)) posts.add(post.nodeId);
  }
  for (const [index, spec] of plan.items.entries()) {
    const name = bound[index];
    if (name) {
      const fixture = itemNamed(story, name);
      items.push(fixture);
      fixture.parts = [];
      for (const part of spec.parts) {
        fixture.parts.push({ part, id: await makePart(workshop, fixture.item, spec, part) });
      }
    } else if (index > 0 || !('create' in move.step)) {
      test.workshop.fixtures.items.push(await makeItem(workshop, spec));
    }
  }
  for (const spec of plan.releases) await makeRelease(workshop, spec);
  items.push(...[...story.items.values()].reverse().filter((other) => !items.includes(other)));
  return workshop;
}
