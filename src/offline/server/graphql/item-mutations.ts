import type { Access } from '../../world/access.js';
import { assignableUsers, setAssignees } from '../../world/assignees.js';
import { react } from '../../world/comments.js';
import { ApiError } from '../../world/errors.js';
import { setLock } from '../../world/items.js';
import { setLabels } from '../../world/labels.js';
import type { Label, User } from '../../world/model.js';
import { reactionContent } from './item-fields.js';
import { COMMENTS, ITEMS, nodeOf, target, unresolved, type Mutations } from './resolver.js';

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

type Ids = string[] | null;

/** What issues, pull requests, discussions and comments have in common. */
export const itemMutations: Mutations = {
  addLabelsToLabelable: {
    input: 'labelableId: ID! labelIds: [ID!]',
    payload: 'labelable: Labelable',
    run({ labelableId, labelIds }: { labelableId: string; labelIds?: Ids }, caller) {
      const [access, labelable] = target(caller, labelableId, ...ITEMS);
      setLabels(access, labelable, [...labelable.labels, ...labelsOf(access, labelIds ?? [])]);
      return { labelable };
    },
  },
  removeLabelsFromLabelable: {
    input: 'labelableId: ID! labelIds: [ID!]!',
    payload: 'labelable: Labelable',
    run({ labelableId, labelIds }: { labelableId: string; labelIds: string[] }, caller) {
      const [access, labelable] = target(caller, labelableId, ...ITEMS);
      const removed = labelsOf(access, labelIds);
      setLabels(
        access,
        labelable,
        labelable.labels.filter((label) => !removed.includes(label)),
      );
      return { labelable };
    },
  },
  replaceActorsForAssignable: {
    input: 'assignableId: ID! actorIds: [ID!] agentAssignment: AgentAssignmentInput',
    payload: 'assignable: Assignable',
    run({ assignableId, actorIds }: { assignableId: string; actorIds?: Ids }, caller) {
      const [access, assignable] = target(caller, assignableId, 'Issue', 'PullRequest');
      setAssignees(access, assignable, assigneesOf(access, actorIds ?? []));
      return { assignable };
    },
  },
  addAssigneesToAssignable: {
    input: 'assignableId: ID! assigneeIds: [ID!] agentAssignment: AgentAssignmentInput',
    payload: 'assignable: Assignable',
    run({ assignableId, assigneeIds }: { assignableId: string; assigneeIds?: Ids }, caller) {
      const [access, assignable] = target(caller, assignableId, 'Issue', 'PullRequest');
      setAssignees(access, assignable, [
        ...assignable.assignees,
        ...assigneesOf(access, assigneeIds ?? []),
      ]);
      return { assignable };
    },
  },
  lockLockable: {
    input: 'lockableId: ID! lockReason: LockReason',
    payload: 'lockedRecord: Lockable',
    run(
      {
        lockableId,
        lockReason,
      }: { lockableId: string; lockReason?: keyof typeof LOCK_REASONS | null },
      caller,
    ) {
      const [access, lockedRecord] = target(caller, lockableId, ...ITEMS);
      setLock(access, lockedRecord, { reason: lockReason ? LOCK_REASONS[lockReason] : undefined });
      return { lockedRecord };
    },
  },
  unlockLockable: {
    input: 'lockableId: ID!',
    payload: 'unlockedRecord: Lockable',
    run({ lockableId }: { lockableId: string }, caller) {
      const [access, unlockedRecord] = target(caller, lockableId, ...ITEMS);
      setLock(access, unlockedRecord, undefined);
      return { unlockedRecord };
    },
  },
  addReaction: {
    input: 'subjectId: ID! content: ReactionContent!',
    payload: 'reaction: Reaction subject: Reactable',
    run({ subjectId, content }: { subjectId: string; content: string }, caller) {
      const [access, subject] = target(caller, subjectId, ...ITEMS, ...COMMENTS);
      return { subject, reaction: react(access, subject, reactionContent(content)).reaction };
    },
  },
  minimizeComment: {
    input: 'subjectId: ID! classifier: ReportedContentClassifiers!',
    payload: 'minimizedComment: Minimizable',
    run({ subjectId, classifier }: { subjectId: string; classifier: string }, caller) {
      const [, minimizedComment] = target(caller, subjectId, ...COMMENTS);
      minimizedComment.minimizedReason = classifier.toLowerCase().replace('_', '-');
      return { minimizedComment };
    },
  },
  unminimizeComment: {
    input: 'subjectId: ID!',
    payload: 'unminimizedComment: Minimizable',
    run({ subjectId }: { subjectId: string }, caller) {
      const [, unminimizedComment] = target(caller, subjectId, ...COMMENTS);
      unminimizedComment.minimizedReason = undefined;
      return { unminimizedComment };
    },
  },
};

function labelsOf({ repo }: Access, ids: string[]): Label[] {
  return ids.map((id) => repo.labels.find(({ nodeId }) => nodeId === id) ?? unresolved(id));
}

function assigneesOf(access: Access, ids: string[]): User[] {
  const users = ids.map((id) => nodeOf(access, id, 'User', 'Bot'));
  const stranger = users.find((user) => !assignableUsers(access).includes(user));
  if (stranger) {
    throw new ApiError(
      403,
      `${stranger.login} cannot be assigned with this token in this repository.`,
    );
  }
  return users;
}
