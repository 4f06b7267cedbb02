import { z } from 'zod';
import { messageOf } from '../../../util/errors.js';
import {
  commentOnDiscussion,
  getDiscussion,
  labelDiscussion,
  recentDiscussions,
  startDiscussion,
  type Discussion,
} from '../discussion-api.js';
import { Fields } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { isReplaced, replacedNote } from '../processing/older-items.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { DISCUSSION, type Target, type TargetRule } from '../processing/targets.js';
import { newBody, newTitle, paragraphs, withoutRepeatedTitle } from '../text/bodies.js';
import { createIssue } from './create-issue.js';
import { labelsForNewItem, requestedLabels } from './labels.js';

const CLOSABLE: TargetRule = { ...DISCUSSION, failsIfUnmet: true };

export const discussions: SafeOutputs = {
  create_discussion: {
    writes: ['issues', 'discussions'],
    defaults: { max: 1, expires: 168, fallback_to_issue: true },
    footer: true,
    required: { title: arg.text(128), body: { ...arg.bodyOfAtLeast(64), sample: arg.longString } },
    optional: { category: arg.text(128), temporary_id: arg.temporaryId },
    handle: createDiscussion,
    failureCount: 'create_discussion_error_count',
    misspell: ['body'],
    creates: 'discussion',
  },

  update_discussion: {
    writes: ['discussions'],
    defaults: { max: 1 },
    renamed: { title: 'allow_title', body: 'allow_body', labels: 'allow_labels' },
    footer: true,
    optional: {
      title: arg.text(128),
      body: arg.body,
      labels: z.array(arg.label),
      discussion_number: arg.numberOrString,
    },
    oneOf: ['title', 'body', 'labels'],
    target: DISCUSSION,
    handle: updateDiscussion,
    misspell: ['title', 'body'],
  },

  close_discussion: {
    writes: ['discussions'],
    defaults: { max: 1 },
    required: { body: arg.optionalInItems(arg.body) },
    optional: {
      reason: arg.choice('RESOLVED', 'DUPLICATE', 'OUTDATED', 'ANSWERED'),
      discussion_number: arg.id,
    },
    target: CLOSABLE,
    async handle({ args, limits, api, number }) {
      // gh-aw's handler does not read `required-category`.
      const { id, url, closed } = await getDiscussion(api, number);
      const text = limits.mayChange('body') && args.text('body');
      if (text) await commentOnDiscussion(api, id, text);
      const reason = args.get('reason');
      if (!closed) await api.mutate('closeDiscussion', { discussionId: id, reason });
      return { url };
    },
  },
};

async function createDiscussion(request: Request): Promise<Result> {
  const { context, args, settings, api } = request;
  const labels = labelsForNewItem(request);
  let discussion: Discussion;
  try {
    discussion = await startDiscussion(api, {
      title: newTitle(request),
      body: newBody(request, withoutRepeatedTitle(args)),
      category: args.text('category') || settings.text('category'),
    });
  } catch (error) {
    return fallBack(request, error);
  }
  await labelDiscussion(api, discussion.id, labels);
  if (settings.flag('close_older_discussions')) {
    await context.attempt('close older discussions', () => closeOlder(request, discussion));
  }
  return { number: discussion.number, url: discussion.url };
}

async function updateDiscussion({ args, limits, api, number }: Request & Target): Promise<Result> {
  const changed = ['title', 'body'].filter((key) => args.has(key));
  const forbidden = changed.find((key) => !limits.mayChange(key, false));
  if (forbidden) throw new Error(`The settings do not allow changing the ${forbidden}.`);
  const relabels = args.has('labels') && limits.mayChange('labels', false);
  const names = relabels ? limits.filter('allowed_labels', requestedLabels(args)) : [];
  if (relabels && names.length === 0) {
    throw new Error('No valid labels: it names none that are allowed.');
  }
  const { id, url, labels } = await getDiscussion(api, number);
  if (changed.length > 0) {
    const [title, body] = [args.get('title'), args.get('body')];
    await api.mutate('updateDiscussion', { discussionId: id, title, body });
  }
  if (relabels) {
    const labelIds = labels.nodes.map((label) => label.id);
    if (labelIds.length > 0) {
      await api.mutate('removeLabelsFromLabelable', { labelableId: id, labelIds });
    }
    await labelDiscussion(api, id, names);
  }
  return { url };
}

/** gh-aw opens an issue only if GitHub refuses. A repository without categories is an error. */
async function fallBack(request: Request, error: unknown): Promise<Result> {
  const { args, settings } = request;
  const isRefusal = /not accessible|permission|not enabled|disabled/i.test(messageOf(error));
  if (!isRefusal || !settings.flag('fallback_to_issue', true)) throw error;
  const body = paragraphs(
    '> This was meant to be a discussion, but GitHub refused.',
    args.text('body'),
  );
  return createIssue({ ...request, args: new Fields({ ...args.values, body }) });
}

async function closeOlder(request: Request, newest: Discussion): Promise<void> {
  const { api } = request;
  for (const { id, body, closed, category } of await recentDiscussions(api)) {
    if (id === newest.id || closed || category.id !== newest.category.id) continue;
    if (!isReplaced(request, body)) continue;
    await commentOnDiscussion(api, id, replacedNote(request, newest.number));
    await api.mutate('closeDiscussion', { discussionId: id, reason: 'OUTDATED' });
  }
}
