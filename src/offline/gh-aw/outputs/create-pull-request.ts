import { z } from 'zod';
import { messageOf } from '../../../util/errors.js';
import { sha256 } from '../../../util/sha256.js';
import { matchesPath } from '../patterns.js';
import * as arg from '../processing/arguments.js';
import { closeOlderItems } from '../processing/older-items.js';
import { changeOf, stagePatch, type CheckedChange } from '../processing/patches.js';
import { setFirstOutputs } from '../processing/processor.js';
import type { Request, Result, SafeOutputs } from '../processing/safe-output.js';
import {
  branchName,
  isSuspect,
  newBody,
  paragraphs,
  withoutRepeatedTitle,
  withPrefix,
} from '../text/bodies.js';
import { requestReviews } from './assignments.js';
import {
  announceOnTrigger,
  howToDownload,
  LOOKS_FAILED,
  noChanges,
  openFallbackIssue,
  protection,
  PUSHES_CODE,
} from './code-pushes.js';
import { labelsForNewItem } from './labels.js';

const LONGEST_PREVIEW = 2000;

interface NewPullRequest {
  title: string;
  body: string;
  head: string;
  base: string;
}

export const newPullRequests: SafeOutputs = {
  create_pull_request: {
    ...PUSHES_CODE,
    writes: ({ 'fallback-as-issue': fallsBack }) =>
      ['contents', 'pull-requests'].concat(fallsBack === false ? [] : ['issues']),
    defaults: {
      ...PUSHES_CODE.defaults,
      max: 1,
      max_patch_files: 100,
      protected_files_policy: 'request_review',
    },
    renamed: { 'protected-files': 'protected_files_policy' },
    footer: true,
    required: { title: arg.text(128), body: arg.body },
    optional: {
      branch: arg.text(256),
      base: arg.text(128),
      labels: { sample: z.array(arg.label), item: (sanitised) => z.array(sanitised(128)) },
      draft: arg.boolean,
      stack_position: arg.numberOrString,
      stack_root: arg.string,
      dependencies: arg.strings,
      repo: arg.string,
      temporary_id: arg.temporaryId,
    },
    call: (call) =>
      stagePatch(call, call.args.text('branch') || `gh-aw-sample-${call.position}`, {
        gathers: true,
      }),
    handle: createPullRequest,
    misspell: ['title'],
    creates: 'pull_request',
  },
};

async function createPullRequest(request: Request): Promise<Result> {
  const { context, args, settings, api, processed } = request;
  if (typeof (args.get('temporary_id') ?? '') !== 'string') {
    throw new Error('temporary_id must be a text.');
  }
  const change = changeOf(request, processed.temporaryIds);
  if (change.looksFailed) throw noChanges(request, LOOKS_FAILED);
  if (!change.patch && !settings.flag('allow_empty')) throw noChanges(request);
  const wanted: NewPullRequest = {
    title: withPrefix(args.text('title') || 'Agent Output', settings.text('title_prefix')),
    body: newBody(request, descriptionOf(request), 'pull-request'),
    head: await headFor(request),
    base: await baseFor(request),
  };
  const tip = await api.tip(wanted.base);
  if (!tip) throw new Error(`${api.name} has no branch ${wanted.base}.`);
  const sha = await context.services.git.commit(api, tip, change);

  const needsReview =
    change.protectedFiles.length > 0 &&
    settings.text('protected_files_policy') === 'fallback-to-issue';
  try {
    await pushNewBranch(request, sha, wanted.head);
  } catch (error) {
    if (!needsReview && !settings.flag('fallback_as_issue', true)) throw error;
    const details = needsReview ? protection(request, change, wanted.base) : previewOf(change);
    const reason = `The push was rejected: ${messageOf(error)} ${howToDownload(request)}`;
    return openFallbackIssue(request, wanted, paragraphs(reason, details));
  }
  if (!needsReview) return openPullRequest(request, wanted, change);
  const link = `${context.job.run.serverUrl}/${api.name}/compare/${wanted.base}...${wanted.head}?expand=1`;
  const reason = `${protection(request, change, wanted.head)} [Open it](${link})`;
  return openFallbackIssue(request, wanted, reason);
}

async function pushNewBranch(
  { context, settings, api }: Request,
  sha: string,
  head: string,
): Promise<void> {
  if (settings.flag('preserve_branch_name') && (await api.tip(head))) {
    if (!settings.flag('recreate_ref')) throw new Error(`The branch ${head} already exists.`);
    await api.rest.git.deleteRef({ ...api.at, ref: `heads/${head}` });
  }
  context.services.git.push(api, sha, head);
}

function previewOf({ patch = '' }: CheckedChange): string {
  const isCut = patch.length > LONGEST_PREVIEW;
  const shown = isCut ? `${patch.slice(0, LONGEST_PREVIEW)}\n... (truncated)` : patch;
  const summary = `Show patch ${isCut ? 'preview ' : ''}(${patch.split('\n').length} lines)`;
  return `<details><summary>${summary}</summary>\n\n\`\`\`diff\n${shown}\n\`\`\`\n\n</details>`;
}

async function openPullRequest(
  request: Request,
  wanted: NewPullRequest,
  change: CheckedChange,
): Promise<Result> {
  const { args, settings, limits, api, processed } = request;
  const draft = (limits.agentDecides && args.has('draft') ? args : settings).flag('draft', true);
  let pull: { number: number; html_url: string };
  try {
    pull = (await api.rest.pulls.create({ ...api.at, ...wanted, draft })).data;
  } catch (error) {
    if (!settings.flag('fallback_as_issue', true)) throw error;
    return openFallbackIssue(request, wanted, messageOf(error));
  }

  const { number, html_url: url } = pull;
  setFirstOutputs(processed, { created_pr_number: String(number), created_pr_url: url });
  await addMetadata(request, number);
  await announceOnTrigger(request, `Pull request created: [#${number}](${url})`);
  if (change.protectedFiles.length > 0) {
    Object.assign(request.reviews.of(api, number), {
      event: 'REQUEST_CHANGES',
      body: protection(request, change),
    });
  }
  if (settings.flag('close_older_pull_requests')) {
    await closeOlderItems(request, 'pull_request', number);
  }
  return { number, url };
}

function descriptionOf({ context: { trigger }, args, settings }: Request): string {
  const text = withoutRepeatedTitle(args);
  const closesIssue =
    trigger?.kind === 'issue' &&
    !trigger.relayed &&
    settings.flag('auto_close_issue', true) &&
    !/(fix(e[sd])?|(close|resolve)[sd]?)\s+#\d+/i.test(text);
  return paragraphs(text, closesIssue && `- Fixes #${trigger.number}`);
}

async function headFor(request: Request): Promise<string> {
  const { context, args, settings, limits, api, processed } = request;
  const [prefix, name] = [settings.text('branch_prefix'), branchName(args.text('branch'))];
  const wanted = name.startsWith(prefix) ? name : prefix + name;
  limits.require('allowed_branches', 'branch', wanted, matchesPath);
  if (settings.flag('preserve_branch_name')) {
    if (name) return wanted;
    throw new Error(`Invalid branch name "${args.text('branch')}".`);
  }
  // gh-aw's suffix is random. This one is derived from the run, so that a rehearsal is repeatable.
  let head = `${context.job.run.id}/1/${processed.manifest.length}`;
  do head = `${wanted}-${sha256(head).slice(0, 16)}`;
  while (await api.tip(head));
  return head;
}

async function baseFor({ context, args, settings, limits, api }: Request): Promise<string> {
  const triggering = context.event.child('pull_request').child('base').text('ref');
  const usual = settings.text('base_branch') || triggering || (await api.defaultBranch());
  const asked = args.text('base') || usual;
  if (asked !== branchName(asked)) throw new Error(`The base ${asked} has invalid characters.`);
  const allowsAll = settings.list('allowed_base_branches').includes('*');
  if (asked !== usual && !allowsAll) {
    limits.requireListed('allowed_base_branches', 'base branch', asked);
  }
  return asked;
}

async function addMetadata(request: Request, number: number): Promise<void> {
  const { context, settings, api } = request;
  const assignees = settings.list('assignees');
  const warning = isSuspect(context) ? ['agentic-threat-detected'] : [];
  await api.addLabels(number, [...labelsForNewItem(request), ...warning]);
  if (assignees.length > 0) await context.attempt('assign', () => api.assign(number, assignees));
  await context.attempt('request reviews', () =>
    requestReviews(request, number, settings.list('reviewers'), settings.list('team_reviewers')),
  );
}
