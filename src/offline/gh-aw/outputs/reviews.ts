import { z } from 'zod';
import { Fields } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { decoyThread } from '../processing/decoys.js';
import { LOST_REQUIREMENTS } from '../processing/limits.js';
import type { Request, SafeOutputs } from '../processing/safe-output.js';
import { PULL_REQUEST, repositoryFor, type TargetRule } from '../processing/targets.js';
import { footer, paragraphs } from '../text/bodies.js';

const REVIEWED: TargetRule = { ...PULL_REQUEST, strict: true };

const reviewEvent = z.enum(['APPROVE', 'REQUEST_CHANGES', 'COMMENT']);

export const reviews: SafeOutputs = {
  create_pull_request_review_comment: {
    writes: ['pull-requests'],
    defaults: { max: 10, side: 'RIGHT' },
    renamed: { ...LOST_REQUIREMENTS, footer: null },
    required: { path: arg.verbatim(), line: arg.id, body: arg.body },
    optional: {
      start_line: arg.id,
      side: arg.choice('LEFT', 'RIGHT'),
      pull_request_number: arg.id,
      repo: arg.string,
    },
    customValidation: 'startLineLessOrEqualLine',
    fallbackMax: 1,
    target: REVIEWED,
    handle({ args, settings, api, reviews, number }) {
      const side = args.text('side') || settings.text('side') || 'RIGHT';
      const [line, start] = [Number(args.number('line')), args.number('start_line')];
      if (!args.text('body')) throw new Error('Its body is empty.');
      if (start && start > line) throw new Error('start_line must not come after line.');
      reviews.of(api, number).comments.push({
        path: args.text('path'),
        body: args.text('body'),
        line,
        side,
        ...(start !== undefined && { start_line: start, start_side: side }),
      });
    },
    misspell: ['body'],
  },

  submit_pull_request_review: {
    renamed: LOST_REQUIREMENTS,
    writes: ['pull-requests'],
    defaults: { max: 1 },
    footer: true,
    optional: {
      body: arg.body,
      event: arg.choice(...reviewEvent.options),
      ...arg.pull,
      repo: arg.string,
    },
    target: REVIEWED,
    handle({ args, limits, api, reviews, number }) {
      const [event, body] = [reviewEvent.parse(args.get('event') ?? 'COMMENT'), args.text('body')];
      limits.require('allowed_events', 'event', event);
      if (event === 'REQUEST_CHANGES' && !body) throw new Error('REQUEST_CHANGES needs a body.');
      Object.assign(reviews.of(api, number), { event, body });
    },
    finish: ({ context, settings, reviews }) => reviews.submit(context, settings),
    misspell: ['body'],
  },

  reply_to_pull_request_review_comment: {
    renamed: LOST_REQUIREMENTS,
    writes: ['pull-requests'],
    defaults: { max: 10 },
    footer: true,
    required: { comment_id: arg.id, body: arg.body },
    optional: { pull_request_number: arg.id },
    target: REVIEWED,
    async handle({ context, args, settings, api, number }) {
      const body = paragraphs(args.text('body'), settings.flag('footer', true) && footer(context));
      return { url: (await api.reply(number, Number(args.number('comment_id')), body)).url };
    },
    misspell: ['body'],
    async decoy(spec) {
      const { number, commentId } = await decoyThread(spec);
      return { pull_request_number: number, comment_id: commentId };
    },
  },

  resolve_pull_request_review_thread: {
    renamed: LOST_REQUIREMENTS,
    writes: ['pull-requests'],
    defaults: { max: 10 },
    required: { thread_id: arg.verbatim() },
    async handle(request) {
      const { args, limits, api } = request;
      const threadId = args.text('thread_id');
      const place = await placeOfThread(request, threadId);
      await limits.checkTarget(api, { kind: 'pull_request', number: place.number });
      await api.mutate('resolveReviewThread', { threadId });
      return place;
    },
    async decoy(spec) {
      const { number } = await decoyThread(spec);
      const { pullRequest } = await spec.api.query<{
        pullRequest: { reviewThreads: { nodes: { id: string }[] } };
      }>(`pullRequest(number: ${number}) { reviewThreads(first: 1) { nodes { id } } }`);
      return { thread_id: pullRequest.reviewThreads.nodes[0]?.id };
    },
  },

  dismiss_pull_request_review: {
    aliases: ['dismiss-review'],
    writes: ['pull-requests'],
    defaults: { max: 10 },
    required: { justification: arg.bodyOfAtLeast(20) },
    optional: { review_id: arg.numberOrString, author: arg.string, ...arg.pull, repo: arg.string },
    target: REVIEWED,
    async handle({ context, args, api, number }) {
      const { actor } = context.job.run;
      if ((args.text('author') || actor) !== actor) throw new Error(`author must be ${actor}.`);

      const wanted = args.number('review_id');
      const reviews = (await api.reviews(number)).filter(
        ({ id, state, user }) =>
          user?.login === actor &&
          (wanted ? id === wanted : ['APPROVED', 'CHANGES_REQUESTED'].includes(state)),
      );
      if (reviews.length === 0) throw new Error(`#${number} has no such review by ${actor}.`);
      for (const { id } of reviews) await api.dismissReview(number, id, args.text('justification'));
    },
    noDecoy: true,
  },
};

/** Looks up the thread's pull request, and checks that the settings allow it as the target. */
async function placeOfThread(
  { context, settings, limits, api }: Request,
  id: string,
): Promise<{ repo: string; number: number }> {
  const node = await api.node<{
    pullRequest?: { number: number; repository: { nameWithOwner: string } };
  }>(id, '... on PullRequestReviewThread { pullRequest { number repository { nameWithOwner } } }');
  if (!node.pullRequest) throw new Error(`${id} is not a review thread.`);
  const { number, repository } = node.pullRequest;
  const repo = repositoryFor(context, new Fields({ repo: repository.nameWithOwner }), settings);
  const triggering = context.trigger?.kind === 'pull_request' ? context.trigger.number : undefined;
  const expected = settings.number('target') ?? triggering;
  const isFree = settings.text('target') === '*' || (!expected && !settings.has('target_repo'));
  if (!isFree && !limits.agentDecides && number !== expected) {
    throw new Error(`The thread is on #${number}, which is not the target.`);
  }
  return { repo, number };
}
