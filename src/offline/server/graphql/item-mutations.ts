import type { Access } from '../../world/access.js';
import { react } from '../../world/comments.js';
import { ApiError } from '../../world/errors.js';
import { assignableUsers, setAssignees } from '../../world/issues.js';
import { setLock } from '../../world/items.js';
import { REACTIONS, type ReactionName } from '../../world/json/posts.js';
import { setLabels } from '../../world/labels.js';
import type { Label, User } from '../../world/model.js';
import {
  COMMENTS,
  ITEMS,
  mutationOn,
  nodeOf,
  partOf,
  type Mutations,
  type Optional,
} from './resolver.js';

export const ITEM_TYPES = `
  enum ReportedContentClassifiers { SPAM ABUSE OFF_TOPIC OUTDATED DUPLICATE RESOLVED LOW_QUALITY }
  enum LockReason { OFF_TOPIC TOO_HEATED RESOLVED SPAM }
  input AgentAssignmentInput { targetRepositoryId: ID baseRef: String customInstructions: String customAgent: String }`;

const LOCK_REASONS = {
  OFF_TOPIC: 'off-topic',
  TOO_HEATED: 'too heated',
  RESOLVED: 'resolved',
  SPAM: 'spam',
};

type Ids = Optional<Record<'labelIds' | 'actorIds' | 'assigneeIds', string[]>>;

const onLabelable = mutationOn('labelable: Labelable', ...ITEMS);
const onAssignable = mutationOn('assignable: Assignable', 'Issue', 'PullRequest');
const onLocked = mutationOn('lockedRecord: Lockable', ...ITEMS);
const onUnlocked = mutationOn('unlockedRecord: Lockable', ...ITEMS);
const onReactable = mutationOn('subject: Reactable reaction: Reaction', ...ITEMS, ...COMMENTS);
const onMinimized = mutationOn('minimizedComment: Minimizable', ...COMMENTS);

/** What issues, pull requests, discussions and comments have in common. */
export const itemMutations: Mutations = {
  addLabelsToLabelable: onLabelable(
    'labelableId: ID! labelIds: [ID!]',
    (access, item, { labelIds }: Ids) =>
      setLabels(access, item, [...item.labels, ...labelsOf(access, labelIds)]),
  ),
  removeLabelsFromLabelable: onLabelable(
    'labelableId: ID! labelIds: [ID!]!',
    (access, item, { labelIds }: Ids) => {
      const removed = labelsOf(access, labelIds);
      const kept = item.labels.filter((label) => !removed.includes(label));
      setLabels(access, item, kept);
    },
  ),
  replaceActorsForAssignable: onAssignable(
    'assignableId: ID! actorIds: [ID!] agentAssignment: AgentAssignmentInput',
    (access, item, { actorIds }: Ids) =>
      setAssignees(access, item, assigneesOf(access, actorIds ?? [])),
  ),
  addAssigneesToAssignable: onAssignable(
    'assignableId: ID! assigneeIds: [ID!] agentAssignment: AgentAssignmentInput',
    (access, item, { assigneeIds }: Ids) =>
      setAssignees(access, item, [...item.assignees, ...assigneesOf(access, assigneeIds ?? [])]),
  ),
  lockLockable: onLocked(
    'lockableId: ID! lockReason: LockReason',
    (access, item, { lockReason }: Optional<{ lockReason: keyof typeof LOCK_REASONS }>) =>
      setLock(access, item, { reason: lockReason ? LOCK_REASONS[lockReason] : undefined }),
  ),
  unlockLockable: onUnlocked('lockableId: ID!', (access, item) => setLock(access, item, undefined)),
  addReaction: onReactable(
    'subjectId: ID! content: ReactionContent!',
    (access, subject, { content }: { content: ReactionName }) =>
      react(access, subject, REACTIONS[content]),
  ),
  minimizeComment: onMinimized(
    'subjectId: ID! classifier: ReportedContentClassifiers!',
    (_, comment, { classifier }: { classifier: string }) => {
      comment.minimizedReason = classifier.toLowerCase().replace('_', '-');
    },
  ),
};

function labelsOf({ repo }: Access, ids: string[] | null = null): Label[] {
  return (ids ?? []).map((id) => partOf(repo.labels, id));
}

function assigneesOf(access: Access, ids: string[]): User[] {
  const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
  const { login } = users.find((user) => !assignableUsers(access).includes(user)) ?? {};
  if (!login) return users;
  throw new ApiError(403, `${login} cannot be assigned with this token in this repository.`);
}
