import { levelToPost } from '../../world/access.js';
import { commentOnDiscussion, editComment } from '../../world/comments.js';
import { unprocessable } from '../../world/errors.js';
import { closeItem, editItem, emitChange, newItem, type Texts } from '../../world/items.js';
import { mutationOn, nodeOf, partOf, writeTo, type Mutations, type Optional } from './resolver.js';

export const DISCUSSION_TYPES = 'enum DiscussionCloseReason { RESOLVED OUTDATED DUPLICATE }';

type NewComment = Record<'discussionId' | 'body', string> & Optional<{ replyToId: string }>;
type Update = Optional<{ title: string; body: string; categoryId: string }>;

const onDiscussion = mutationOn('discussion: Discussion', 'Discussion');
const onComment = mutationOn('comment: DiscussionComment', 'DiscussionComment');

export const discussionMutations: Mutations = {
  createDiscussion: {
    input: 'repositoryId: ID! categoryId: ID! title: String! body: String!',
    payload: 'discussion: Discussion',
    createsContent: true,
    run(input: Required<Texts> & { repositoryId: string; categoryId: string }, caller) {
      const repo = nodeOf(caller, input.repositoryId, 'Repository');
      const access = writeTo(caller, repo, 'discussions', levelToPost(caller.by));
      if (!repo.hasDiscussions) unprocessable('Discussions are not enabled for this repository');
      const category = partOf(repo.categories, input.categoryId);
      if (input.body.trim() === '') unprocessable("Body can't be blank");
      const fields = { ...newItem(access, 'Discussion', input), category, comments: [] };
      const discussion = caller.world.ids.create('Discussion', fields);
      repo.items.set(discussion.number, discussion);
      emitChange(access, discussion, 'created');
      return { discussion };
    },
  },
  updateDiscussion: onDiscussion(
    'discussionId: ID! title: String body: String categoryId: ID',
    (access, discussion, { title, body, categoryId }: Update) => {
      const category = partOf(access.repo.categories, categoryId ?? discussion.category.nodeId);
      editItem(access, discussion, { title: title ?? undefined, body: body ?? undefined });
      if (category === discussion.category) return;
      discussion.category = category;
      emitChange(access, discussion, 'category_changed');
    },
  ),
  closeDiscussion: onDiscussion(
    'discussionId: ID! reason: DiscussionCloseReason',
    (access, discussion, { reason }: Optional<{ reason: string }>) =>
      closeItem(access, discussion, reason?.toLowerCase() ?? 'resolved'),
  ),
  addDiscussionComment: {
    input: 'discussionId: ID! body: String! replyToId: ID',
    payload: 'comment: DiscussionComment',
    createsContent: true,
    run({ discussionId, body, replyToId }: NewComment, caller) {
      const discussion = nodeOf(caller, discussionId, 'Discussion');
      const access = writeTo(caller, discussion.repo, 'discussions', levelToPost(caller.by));
      const replyTo = replyToId ? nodeOf(caller, replyToId, 'DiscussionComment') : undefined;
      return { comment: commentOnDiscussion(access, discussion, body, replyTo) };
    },
  },
  updateDiscussionComment: onComment(
    'commentId: ID! body: String!',
    (access, comment, { body }: { body: string }) => editComment(access, comment, body),
  ),
};
