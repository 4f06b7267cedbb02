import type { GitHub } from './client.js';
import { discussionsUpdatedSince, getDiscussion } from './discussions.js';
import { mutate } from './graphql.js';
import { fromIssue, fromPull, listIssues, type Item, type ItemRef } from './items.js';
import { at } from './repository-name.js';
import { ifFound } from './status.js';
import { timestamp } from './time.js';

export async function getItem(github: GitHub, ref: ItemRef): Promise<Item | undefined> {
  const { kind, repository, number } = ref;
  if (kind === 'discussion') return ifFound(getDiscussion(github, repository, number));
  if (kind === 'issue') {
    const reply = await ifFound(
      github.rest.issues.get({ ...at(repository), issue_number: number }),
    );
    return reply && fromIssue(repository, reply.data);
  }
  const reply = await ifFound(github.rest.pulls.get({ ...at(repository), pull_number: number }));
  return reply && fromPull(repository, reply.data);
}

export async function itemsUpdatedSince(
  github: GitHub,
  repository: { name: string; hasDiscussions: boolean },
  since: number,
): Promise<Item[]> {
  const issues = await listIssues(github, repository.name, {
    state: 'all',
    since: timestamp(since),
  });
  if (!repository.hasDiscussions) return issues;
  return [...issues, ...(await discussionsUpdatedSince(github, repository.name, since))];
}

export async function closeItem(github: GitHub, item: Item): Promise<void> {
  const { kind, repository, number } = item;
  if (kind === 'discussion') {
    await mutate(github, repository, ['closeDiscussion', { discussionId: item.nodeId }]);
  } else if (kind === 'issue') {
    await github.rest.issues.update({ ...at(repository), issue_number: number, state: 'closed' });
  } else {
    await github.rest.pulls.update({ ...at(repository), pull_number: number, state: 'closed' });
  }
}

export async function addLabels(github: GitHub, item: Item, labels: string[]): Promise<void> {
  const repository = at(item.repository);
  if (item.kind !== 'discussion') {
    await github.rest.issues.addLabels({ ...repository, issue_number: item.number, labels });
    return;
  }
  const found = await Promise.all(
    labels.map((name) => github.rest.issues.getLabel({ ...repository, name })),
  );
  const labelIds = found.map(({ data }) => data.node_id);
  const input = { labelableId: item.nodeId, labelIds };
  await mutate(github, item.repository, ['addLabelsToLabelable', input]);
}
