import { levelToPost } from '../../world/access.js';
import { commentOnDiscussion, deleteComment, editComment } from '../../world/comments.js';
import { unprocessable } from '../../world/errors.js';
import {
  announce,
  closeItem,
  editItem,
  newItem,
  reopenItem,
  type Texts,
} from '../../world/items.js';
import type { Discussion, DiscussionCategory, Repository } from '../../world/model.js';
import { nodeOf, target, unresolved, writeTo, type Mutations } from './resolver.js';

export const DISCUSSION_TYPES = 'enum DiscussionCloseReason { RESOLVED OUTDATED DUPLICATE }';

export const discussionMutations: Mutations = {
  createDiscussion: {
    input: 'repositoryId: ID! categoryId: ID! title: String! body: String!',
    payload: 'discussion: Discussion',
    createsContent: true,
    run(input: Required<Texts> & { repositoryId: string; categoryId: string }, caller) {
      const repo = nodeOf(caller, input.repositoryId, 'Repository');
      const access = writeTo(caller, repo, 'discussions', levelToPost(caller.by));
      if (!repo.hasDiscussions) unprocessable('Discussions are not enabled for this repository');
      const category = categoryOf(repo, input.categoryId);
      if (input.body.trim() === '') unprocessable("Body can't be blank");
      const fields = { ...newItem(access, 'Discussion', input), category, comments: [] };
      const discussion = caller.world.ids.create<Discussion>({ kind: 'Discussion', ...fields });
      repo.items.set(discussion.number, discussion);
      announce(access, discussion, 'created');
      return { discussion };
    },
  },
  updateDiscussion: {
    input: 'discussionId: ID! title: String body: String categoryId: ID',
    payload: 'discussion: Discussion',
    run(
      input: { discussionId: string } & Partial<
        Record<'title' | 'body' | 'categoryId', string | null>
      >,
      caller,
    ) {
      const [access, discussion] = target(caller, input.discussionId, 'Discussion');
      const category = input.categoryId
        ? categoryOf(access.repo, input.categoryId)
        : discussion.category;
      editItem(access, discussion, {
        title: input.title ?? undefined,
        body: input.body ?? undefined,
      });
      if (category !== discussion.category) {
        discussion.category = category;
        announce(access, discussion, 'category_changed');
      }
      return { discussion };
    },
  },
  closeDiscussion: {
    input: 'discussionId: ID! reason: DiscussionCloseReason',
    payload: 'discussion: Discussion',
    run({ discussionId, reason }: { discussionId: string; reason?: string | null }, caller) {
      const [access, discussion] = target(caller, discussionId, 'Discussion');
      closeItem(access, discussion, reason?.toLowerCase() ?? 'resolved');
      return { discussion };
    },
  },
  reopenDiscussion: {
    input: 'discussionId: ID!',
    payload: 'discussion: Discussion',
    run({ discussionId }: { discussionId: string }, caller) {
      const [access, discussion] = target(caller, discussionId, 'Discussion');
      reopenItem(access, discussion);
      return { discussion };
    },
  },
  deleteDiscussion: {
    input: 'id: ID!',
    payload: 'discussion: Discussion',
    run({ id }: { id: string }, caller) {
      const [access, discussion] = target(caller, id, 'Discussion');
      access.repo.items.delete(discussion.number);
      caller.world.ids.forget(discussion, ...discussion.comments);
      announce(access, discussion, 'deleted');
      return { discussion };
    },
  },
  addDiscussionComment: {
    input: 'discussionId: ID! body: String! replyToId: ID',
    payload: 'comment: DiscussionComment',
    createsContent: true,
    run(input: { discussionId: string; body: string; replyToId?: string | null }, caller) {
      const discussion = nodeOf(caller, input.discussionId, 'Discussion');
      const access = writeTo(caller, discussion.repo, 'discussions', levelToPost(caller.by));
      const replyTo = input.replyToId
        ? nodeOf(caller, input.replyToId, 'DiscussionComment')
        : undefined;
      return { comment: commentOnDiscussion(access, discussion, input.body, replyTo) };
    },
  },
  updateDiscussionComment: {
    input: 'commentId: ID! body: String!',
    payload: 'comment: DiscussionComment',
    run({ commentId, body }: { commentId: string; body: string }, caller) {
      const [access, comment] = target(caller, commentId, 'DiscussionComment');
      editComment(access, comment, body);
      return { comment };
    },
  },
  deleteDiscussionComment: {
    input: 'id: ID!',
    payload: 'comment: DiscussionComment',
    run({ id }: { id: string }, caller) {
      const [access, comment] = target(caller, id, 'DiscussionComment');
      // Its replies keep an empty husk of it.
      if (comment.discussion.comments.some(({ replyTo }) => replyTo === comment)) comment.body = '';
      else deleteComment(access, comment);
      return { comment };
    },
  },
};

function categoryOf(repo: Repository, id: string): DiscussionCategory {
  return repo.categories.find(({ nodeId }) => nodeId === id) ?? unresolved(id);
}
