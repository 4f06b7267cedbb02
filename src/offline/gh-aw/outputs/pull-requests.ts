import { z } from 'zod';
import { labelNames } from '../api.js';
import { matchesPath } from '../patterns.js';
import * as arg from '../processing/arguments.js';
import { decoyPullRequest } from '../processing/decoys.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import { PULL_REQUEST, type Target, type TargetRule } from '../processing/targets.js';
import { footer, paragraphs, updatedBody } from '../text/bodies.js';
import { hasChange } from '../versions.js';
import { trackerMarker } from '../text/markers.js';
import { truncate } from '../text/sanitise.js';

const mergeMethod = z.enum(['merge', 'squash', 'rebase']);

const CLOSABLE: TargetRule = { ...PULL_REQUEST, failsIfUnmet: true };
const UPDATABLE: TargetRule = {
  ...PULL_REQUEST,
  keys: ['pull_request_number', 'pr_number', 'pr'],
  strict: true,
};

export const pullRequests: SafeOutputs = {
  update_pull_request: {
    writes: ['pull-requests'],
    defaults: { max: 1, allow_title: true, allow_body: true, update_branch: false },
    renamed: { title: 'allow_title', body: 'allow_body', operation: 'default_operation' },
    footer: true,
    optional: {
      title: arg.text(256),
      body: arg.body,
      operation: arg.operation,
      update_branch: arg.boolean,
      draft: arg.boolean,
      ...arg.pull,
      ...arg.pullAliases,
    },
    oneOf: ['title', 'body', 'update_branch'],
    target: UPDATABLE,
    handle: updatePullRequest,
    misspell: ['title', 'body'],
  },

  close_pull_request: {
    writes: ['pull-requests'],
    defaults: { max: 1 },
    required: { body: arg.body },
    optional: { pull_request_number: arg.id },
    target: CLOSABLE,
    async handle({ context, args, api, number }) {
      const comment = paragraphs(args.text('body'), trackerMarker(context), footer(context));
      await api.comment(number, comment);
      return { url: (await api.updatePull(number, { state: 'closed' })).html_url };
    },
    misspell: ['body'],
  },

  mark_pull_request_as_ready_for_review: {
    writes: ['pull-requests'],
    required: { reason: arg.body },
    optional: arg.pull,
    target: PULL_REQUEST,
    async handle({ context, args, api, number }) {
      const pull = await api.pull(number);
      if (pull.draft) {
        if (!hasChange(context.job, 'marksReadyForReview')) {
          throw new Error(
            'This gh-aw calls markPullRequestAsReadyForReview, which GitHub does not have.',
          );
        }
        await api.mutate('markPullRequestReadyForReview', { pullRequestId: pull.node_id });
        await api.comment(number, paragraphs(args.text('reason'), footer(context)));
      }
      return { url: pull.html_url };
    },
    decoy: async (spec) => ({
      pull_request_number: (await decoyPullRequest(spec, { draft: true })).number,
    }),
  },

  merge_pull_request: {
    writes: ['contents', 'pull-requests'],
    defaults: { max: 1 },
    optional: {
      merge_method: arg.choice(...mergeMethod.options),
      commit_title: arg.string,
      commit_message: arg.longString,
      ...arg.pull,
      repo: arg.string,
    },
    target: CLOSABLE,
    handle: merge,
    decoy: async (spec) => ({
      pull_request_number: (await decoyPullRequest(spec, { stacked: true })).number,
    }),
  },
};

async function updatePullRequest(request: Request & Target): Promise<Result> {
  const { context, args, settings, limits, api, number } = request;
  if (args.flag('update_branch', settings.flag('update_branch'))) {
    const pull = { ...api.at, pull_number: number };
    await context.attempt('update the branch', () => api.rest.pulls.updateBranch(pull));
  }
  const current = await api.pull(number);
  const changes = (key: string): boolean => args.has(key) && limits.mayChange(key);
  const operation = settings.text('default_operation') || 'replace';
  await api.updatePull(number, {
    ...(changes('title') && { title: truncate(args.text('title'), 128) }),
    ...(changes('body') && { body: updatedBody(request, current.body, operation) }),
  });
  return { url: current.html_url };
}

/** gh-aw merges only a pull request that is stacked on another. */
async function merge({ args, limits, api, number }: Request & Target): Promise<Result> {
  const pull = await api.pull(number);
  if (pull.merged) return { url: pull.html_url };
  const head = `${api.at.owner}:${pull.base.ref}`;
  const { data: above } = await api.rest.pulls.list({ ...api.at, head });
  const obstacles = Object.entries({
    'it is a draft': pull.draft,
    'its base is the default branch': pull.base.ref === (await api.defaultBranch()),
    'its base has no open pull request': above.length === 0,
    'its branch is not in allowed-branches': !limits.allows(
      'allowed_branches',
      pull.head.ref,
      matchesPath,
    ),
    'it has none of allowed-labels': !limits.allowsAny('allowed_labels', labelNames(pull.labels)),
  }).flatMap(([obstacle, applies]) => (applies ? [obstacle] : []));
  if (obstacles.length > 0) throw new Error(`#${number} was not merged: ${obstacles.join(', ')}.`);
  await api.rest.pulls.merge({
    ...api.at,
    pull_number: number,
    merge_method: mergeMethod.parse(args.get('merge_method') ?? 'merge'),
    commit_title: args.text('commit_title') || undefined,
    commit_message: args.text('commit_message') || undefined,
  });
  return { url: pull.html_url };
}
