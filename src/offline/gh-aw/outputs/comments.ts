import { z } from 'zod';
import { unlessMissing, type PostedComment, type RepositoryApi } from '../api.js';
import {
  commentOnDiscussion,
  discussionComments,
  getDiscussion,
  type Post,
} from '../discussion-api.js';
import * as arg from '../processing/arguments.js';
import { makeDecoy } from '../processing/decoys.js';
import { LOST_REQUIREMENTS } from '../processing/limits.js';
import { setFirstOutputs, Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { ISSUE_OR_PULL_REQUEST, type Target, type TargetRule } from '../processing/targets.js';
import { header, paragraphs, visibleFooter } from '../text/bodies.js';
import { callerMarker, isOutputOf, runMarker, trackerMarker } from '../text/markers.js';

const ANY_ITEM: TargetRule = {
  ...ISSUE_OR_PULL_REQUEST,
  kinds: ['issue', 'pull_request', 'discussion'],
  keys: [...ISSUE_OR_PULL_REQUEST.keys, 'pr_number', 'pr'],
};

const MAX_MENTIONS = 10;
const MAX_LINKS = 50;

export const comments: SafeOutputs = {
  add_comment: {
    writes: ['issues', 'pull-requests'],
    defaults: { max: 1 },
    footer: true,
    required: { body: arg.body },
    optional: {
      item_number: arg.reference,
      ...arg.pullAliases,
      reply_to_id: arg.string,
      comment_id: arg.numberOrString,
      target: z.enum(['status']),
      temporary_id: arg.temporaryId,
    },
    target: ANY_ITEM,
    handle: addComment,
    runsAfterFailedPush: true,
    misspell: ['body'],
    claim: (run, { url = '' }) => ({ url: `${url}#issuecomment-${run.id}` }),
  },

  hide_comment: {
    renamed: LOST_REQUIREMENTS,
    writes: ['issues', 'discussions'],
    defaults: { max: 5 },
    required: { comment_id: { ...arg.reference, sample: arg.string } },
    optional: {
      reason: arg.choice('SPAM', 'ABUSE', 'OFF_TOPIC', 'OUTDATED', 'RESOLVED', 'LOW_QUALITY'),
    },
    async handle({ args, limits, api }) {
      const reason = args.text('reason') || 'SPAM';
      limits.require('allowed_reasons', 'reason', reason);
      const id = args.text('comment_id');
      const nodeId = /^\d+$/.test(id)
        ? (await api.rest.issues.getComment({ ...api.at, comment_id: Number(id) })).data.node_id
        : id;
      await hide(api, nodeId, reason);
    },
    decoy: async (spec) => ({
      comment_id: (await spec.api.comment(await makeDecoy(spec), spec.body)).nodeId,
    }),
  },
};

async function addComment(request: Request & Target): Promise<Result> {
  const { context, args, settings, processed, kind, number } = request;
  const body = paragraphs(
    header(context),
    args.text('body'),
    trackerMarker(context),
    settings.flag('footer', true) && visibleFooter(context, historyLink(request)),
    runMarker(context),
    callerMarker(context),
  );
  checkLimits(body);
  // A number does not say whether it is a discussion's, so that is tried last.
  const comment =
    (kind === 'discussion' ? undefined : await unlessMissing(onIssue(request, body))) ??
    (await unlessMissing(onDiscussion(request, body)));
  if (!comment) throw new Skipped(`#${number} does not exist.`);
  setFirstOutputs(processed, { comment_id: comment.id, comment_url: comment.url });
  return { url: comment.url };
}

/** It searches for the workflow's other comments. */
function historyLink({ context, api, kind }: Request & Target): string {
  const query = new URLSearchParams({
    q: `repo:${api.name} "${context.workflowId}"`,
    type: kind === 'discussion' ? 'discussions' : 'issues',
  });
  return ` · [history](${context.job.run.serverUrl}/search?${query.toString()})`;
}

function checkLimits(body: string): void {
  if ([...body.matchAll(/@\w+/g)].length > MAX_MENTIONS) {
    throw new Error(`A comment may have at most ${MAX_MENTIONS} mentions.`);
  }
  if ([...body.matchAll(/https?:\/\/\S+/g)].length > MAX_LINKS) {
    throw new Error(`A comment may have at most ${MAX_LINKS} links.`);
  }
}

async function onIssue(request: Request & Target, body: string): Promise<PostedComment> {
  const { api, context, number, implied } = request;
  await hideOlder(request, async () => {
    const issue = { ...api.at, issue_number: number };
    const all = await api.octokit.paginate(api.rest.issues.listComments, issue);
    return all.map((comment) => ({ id: comment.node_id, body: comment.body ?? '' }));
  });
  const { event, commentId } = context.trigger ?? {};
  const isReply = implied && event === 'pull_request_review_comment' && commentId;
  return isReply ? api.reply(number, commentId, body) : api.comment(number, body);
}

async function onDiscussion(request: Request & Target, body: string): Promise<PostedComment> {
  const { api, context, args, number, implied } = request;
  const { id } = await getDiscussion(api, number);
  await hideOlder(request, () => discussionComments(api, id));
  const replyTo =
    (implied ? context.trigger?.commentNodeId : undefined) ?? args.text('reply_to_id');
  return commentOnDiscussion(api, id, body, replyTo);
}

async function hideOlder(
  { api, context, settings }: Request,
  list: () => Promise<Post[]>,
): Promise<void> {
  if (!settings.flag('hide_older_comments')) return;
  const workflows = [context.workflowId, ...settings.list('hide_older_comments_match')];
  for (const { id, body } of await list()) {
    if (workflows.some((workflow) => isOutputOf(workflow, body))) await hide(api, id, 'OUTDATED');
  }
}

async function hide(api: RepositoryApi, subjectId: string, classifier: string): Promise<void> {
  await api.mutate('minimizeComment', { subjectId, classifier });
}
