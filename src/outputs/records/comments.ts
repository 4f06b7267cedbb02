import { hiddenReason, type Comment } from '../../github/comments.js';
import type { Item, ItemKind } from '../../github/items.js';
import { flagOf, textOf, textsOf } from '../../util/values.js';
import { arrangeOlderComments } from '../definition/older-fixtures.js';
import type { OutputType } from '../definition/output-type.js';
import { refuse, sampleText } from '../definition/samples.js';
import type { Evidence } from '../evidence/evidence.js';
import { expectOlderHidden } from '../expect/older.js';
import { allowEnclosingReview, expectPost } from '../expect/post.js';
import type { Request } from '../gh-aw/request.js';
import { ISSUE_OR_PULL, referenceOf, TRIGGERING, type Subject } from '../gh-aw/subject.js';
import { has, type Behaviour } from '../gh-aw/versions.js';
import { allowedValues } from '../limits/lists.js';

const COMMENTABLE: Subject = {
  kinds: commentableKinds,
  fields: [...ISSUE_OR_PULL.fields, 'discussion_number', 'pr_number', 'pr'],
};

export const addComment: OutputType = {
  max: 1,
  subject: COMMENTABLE,
  raises: 'created',
  manifest: 'even if skipped',
  arrange(request, fixtures) {
    const { args } = request;
    if (args.comment_id !== undefined) {
      refuse(
        'With comment_id, add-comment overwrites a comment that the test did not make. Leave that out of the sample.',
      );
    }
    if (args.reply_to_id !== undefined) {
      fixtures.part(args.reply_to_id, 'comment node id', fixtures.subject());
    }
    arrangeOlderComments(request, fixtures);
  },
  expect(request) {
    const { args } = request;
    const text = textOf(args.body) ?? '';
    const replyTo = textOf(args.reply_to_id);
    if (replyTo === undefined) {
      return [
        expectPost({
          description: 'A comment is added',
          text,
          list: (evidence, item) => answersOn(evidence, item, request),
          alongside: allowEnclosingReview,
        }),
        ...expectOlderHidden(request),
      ];
    }
    return [
      expectPost({
        description: 'A reply is added',
        text,
        list: (evidence, item) => evidence.comments(item),
        placement: {
          expected: `reply to ${replyTo}`,
          of: (post) => `reply to ${post.replyTo ?? 'nothing'}`,
        },
      }),
      ...expectOlderHidden(request),
    ];
  },
  sample: () => ({ body: sampleText('comment') }),
};

export const hideComment: OutputType = {
  max: 5,
  arrange({ args }, fixtures) {
    fixtures.part(args.comment_id, 'comment node id');
  },
  expect({ args }) {
    const nodeId = textOf(args.comment_id) ?? '';
    const reason = (textOf(args.reason) ?? 'spam').toLowerCase().replaceAll('_', '-');
    return [
      {
        description: `The comment is hidden as ${reason}`,
        expected: reason,
        async verify({ github, evidence }) {
          const found = await hiddenReason(github, nodeId);
          if (found === undefined) return { outcome: 'missing', found: 'not hidden' };
          if (found !== reason) return { outcome: 'wrong', found };
          const isOurs = evidence.scope.fixtures.posts.has(nodeId);
          return { outcome: isOurs ? 'proved' : 'held-before', found };
        },
      },
    ];
  },
  limits: [
    allowedValues('allowed-reasons', {
      noun: 'reason',
      argument: 'reason',
      values: ['OUTDATED', 'RESOLVED', 'OFF_TOPIC'],
    }),
  ],
  sample: (settings, { event }) =>
    event.endsWith('comment')
      ? {
          comment_id: '${{ github.event.comment.node_id }}',
          reason: (textsOf(settings['allowed-reasons'])[0] ?? 'outdated').toUpperCase(),
        }
      : refuse('It needs a comment. Take its id from the event or an input.'),
};

/** When a comment in a review or a discussion is the trigger, gh-aw answers in its thread. */
async function answersOn(evidence: Evidence, item: Item, request: Request): Promise<Comment[]> {
  const { triggeringPost } = evidence.scope.fixtures;
  if (!triggeringPost) return evidence.comments(item);
  const mustReply = (events: string[], behaviour: Behaviour): boolean =>
    evidence.scope.records.some(
      ({ workflow, run }) => workflow.name === request.workflow && events.includes(run.event),
    ) &&
    referenceOf(request, COMMENTABLE, true) === TRIGGERING &&
    COMMENTABLE.fields.every((field) => request.args[field] === undefined) &&
    has(request.version, behaviour) !== false;
  if (mustReply(['discussion_comment'], 'answersInDiscussion')) {
    return (await evidence.comments(item)).filter(({ replyTo }) => replyTo !== undefined);
  }
  const inThreads = item.pull ? await evidence.reviewComments(item) : [];
  const replies = inThreads.filter(({ inReplyTo }) => inReplyTo === triggeringPost.id);
  // The central router passes a review comment on in a dispatch.
  const isInThread = inThreads.some(({ nodeId }) => nodeId === triggeringPost.nodeId);
  const events = ['pull_request_review_comment', ...(isInThread ? ['workflow_dispatch'] : [])];
  if (mustReply(events, 'answersInThread')) return replies;
  return [...(await evidence.comments(item)), ...replies];
}

/** If the settings enable discussions explicitly, a discussion is the likeliest target. */
function commentableKinds({ settings }: Request): ItemKind[] {
  const discussions = flagOf(settings.discussions ?? settings.discussion);
  const kinds: [ItemKind, boolean | undefined][] = [
    ['issue', flagOf(settings.issues)],
    ['pull request', flagOf(settings['pull-requests'])],
    ['discussion', discussions],
  ];
  const open = kinds.filter(([, enabled]) => enabled !== false).map(([kind]) => kind);
  return discussions
    ? open.toSorted((a, b) => Number(b === 'discussion') - Number(a === 'discussion'))
    : open;
}
