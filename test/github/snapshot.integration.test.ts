import { expect, it } from 'vitest';
import { addLabels, closeItem, getItem } from '../../src/github/any-item.js';
import { addComment } from '../../src/github/comments.js';
import { createDiscussion, discussionCategories } from '../../src/github/discussions.js';
import { Snapshot } from '../../src/github/snapshot.js';
import { connect } from '../support/client.js';
import { startFlakyProxy, type Outage } from '../support/proxy.js';
import { SANDBOX, START, startWorld } from '../support/world.js';

/** Lists six items and then changes each, so that the snapshot has a list that lags. */
async function startWithOldList(outage?: Outage) {
  const world = await startWorld();
  const { api, commit } = world;
  const { client, guard } = connect(world);
  guard.allowSandbox(SANDBOX);
  const text = { title: 'Old', body: 'Old' };
  for (const head of ['one', 'two']) {
    await commit({ 'new.txt': 'new\n' }, head);
    await api('POST pulls', { ...text, head, base: 'main', draft: head === 'one' });
  }
  for (let count = 0; count < 3; count++) await api('POST issues', text);
  const { repositoryId, categories } = await discussionCategories(client, SANDBOX);
  const where = { repositoryId, categoryId: categories[0]!.id };
  const discussion = await createDiscussion(client, SANDBOX, { ...text, ...where });

  let next: Outage;
  const proxy = await startFlakyProxy(world.github.apiUrl, () => {
    const failure = next;
    next = undefined;
    return failure;
  });
  const { client: reader, exchanges } = connect(world, proxy);
  const snapshot = new Snapshot(reader, START);
  const listed = await snapshot.itemsUpdatedSince({ name: SANDBOX, hasDiscussions: true }, START);
  listed.sort((one, other) => one.number - other.number);

  await world.clock.sleep(5000);
  await commit({ 'more.txt': 'more\n' }, 'one');
  await api('POST pulls/1/reviews', { event: 'COMMENT', body: 'Seen.' });
  await api('POST pulls/2/requested_reviewers', {
    reviewers: ['copilot-pull-request-reviewer[bot]'],
  });
  const { number: milestone } = await api('POST milestones', { title: 'Soon' });
  const fields = { labels: ['new'], assignees: ['e2e-user'], type: 'Bug', milestone };
  await api('PATCH issues/3', { title: 'New', body: 'New', ...fields });
  await api('PATCH issues/4', { state: 'closed', state_reason: 'not_planned' });
  await api('POST issues/4/comments', { body: 'New' });
  await api('POST issues/5/assignees', { assignees: ['copilot-swe-agent[bot]'] });
  await addLabels(client, discussion, ['new']);
  await addComment(client, discussion, 'New');
  await closeItem(client, discussion);

  exchanges.length = 0;
  next = outage;
  const items = await Promise.all(listed.map((one) => snapshot.item(one)));
  const byNumber = await Promise.all(listed.map((one) => getItem(client, one)));
  const paths = () => exchanges.map(({ request }) => request.url.pathname.split(SANDBOX).at(-1));
  return { snapshot, listed, items, byNumber, paths };
}

it('reads listed items again in one query, and finds what a read by number does', async () => {
  const { snapshot, listed, items, byNumber, paths } = await startWithOldList();
  expect(items).toEqual(byNumber.with(5, { ...byNumber[5]!, commentCount: 1 }));
  expect(items[1]?.pull?.reviewers).toEqual(['Copilot']);
  expect(items[4]?.assignees).toContain('Copilot');

  expect(await snapshot.reviews(listed[0]!)).toMatchObject([{ body: 'Seen.' }]);
  expect(await snapshot.reviewComments(listed[0]!)).toEqual([]);
  expect(await snapshot.reviews(listed[1]!)).toEqual([]);
  expect(paths().sort()).toEqual(['/graphql', '/issues/5', '/pulls/1/reviews', '/pulls/2']);
  expect(await snapshot.comments(listed[5]!)).toMatchObject([{ body: 'New' }]);
});

it('reads each by its number on a server that lacks a field', async () => {
  const errors = [{ message: "Field 'assignedActors' doesn't exist on type 'Issue'" }];
  const { snapshot, listed, items, byNumber } = await startWithOldList({
    status: 200,
    body: { errors },
  });
  expect(items).toEqual(byNumber);
  expect(await snapshot.reviews(listed[0]!)).toHaveLength(1);
  expect(await snapshot.comments(listed[5]!)).toHaveLength(1);
});
