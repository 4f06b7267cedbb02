import { Untestable, type Trigger } from '../../model/plan.js';
import type { ItemFixture } from '../../model/resources.js';
import type { Candidate } from '../../suite/candidates.js';
import { isRaisedByCreation } from './plan-trigger.js';

/** Anybody who can see a repository can comment there, and open an issue or a discussion. */
export function isOpenToAll({ event, action }: Pick<Candidate, 'event' | 'action'>): boolean {
  return [
    'issue_comment.created',
    'discussion_comment.created',
    'issues.opened',
    'discussion.created',
  ].includes(`${event}.${action ?? ''}`);
}

/** GitHub silently drops the labels of an outsider's issue, which would change the test. */
export function checkOutsiderCan(trigger: Trigger, item: ItemFixture | undefined): void {
  if (trigger.as !== 'outsider') return;
  if (!isOpenToAll(trigger)) {
    throw new Untestable(
      'An outsider can only comment, or open an issue or a discussion. Create the pull request yourself, and let the outsider comment on it.',
    );
  }
  if (!item || !isRaisedByCreation(trigger)) return;
  const { labels, assignees, typed, closed, locked } = item;
  const beyond = Object.entries({
    labelled: labels.length > 0,
    assigned: assignees.length > 0,
    'given a type': typed,
    closed,
    locked,
  }).find(([, isWanted]) => isWanted);
  if (!beyond) return;
  throw new Untestable(
    `Its ${item.kind} would have to be ${beyond[0]}, which an outsider cannot do. Let the outsider comment instead.`,
  );
}
