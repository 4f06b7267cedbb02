import { sha256 } from '../../../util/sha256.js';
import { sameName } from '../../text.js';
import { Fields } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { limitsOf } from '../processing/limits.js';
import {
  changeOf,
  checkAllowedFiles,
  ForbiddenFiles,
  stagePatch,
  withoutExcluded,
  type CheckedChange,
} from '../processing/patches.js';
import { setFirstOutputs, Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutputs, ToolCall } from '../processing/safe-output.js';
import {
  PULL_REQUEST,
  repositoryFor,
  type Target,
  type TargetRule,
} from '../processing/targets.js';
import { hasChange } from '../versions.js';
import {
  announce,
  howToDownload,
  LOOKS_FAILED,
  noChanges,
  openFallbackIssue,
  protection,
  PUSHES_CODE,
} from './code-pushes.js';

const PUSHED_TO: TargetRule = {
  ...PULL_REQUEST,
  strict: true,
  legacyFilters: true,
  failsIfUnmet: true,
};

export const pushes: SafeOutputs = {
  push_to_pull_request_branch: {
    ...PUSHES_CODE,
    writes: ['contents', 'pull-requests'],
    defaults: { ...PUSHES_CODE.defaults, if_no_changes: 'warn' },
    renamed: {
      'protected-files': 'protected_files_policy',
      'required-title-prefix': 'title_prefix',
      labels: 'required_labels',
      branch: null,
    },
    required: { message: arg.body },
    optional: { branch: arg.text(256), ...arg.pull, repo: arg.string },
    async call(call) {
      const diff = withoutExcluded(call);
      if (call.checksLimits) checkAllowedFiles(diff, limitsOf(call.context, call.settings));
      return {
        ...stagePatch(call, await branchToPushTo(call)),
        diff_size: Buffer.byteLength(diff),
      };
    },
    target: PUSHED_TO,
    handle: pushToBranch,
    claim: (run) => ({ metadata: { commit_sha: sha256(String(run.id)).slice(0, 40) } }),
  },
};

async function branchToPushTo({ context, args, settings }: ToolCall): Promise<string> {
  const known = context.event.child('pull_request').child('head').text('ref');
  if (known) return known;
  const number =
    (context.trigger?.kind === 'pull_request' ? context.trigger.number : undefined) ??
    args.number('pull_request_number') ??
    new Fields(context.job.inputs).number('pull_request_number') ??
    settings.number('target');
  if (!number) throw new Error('neither the event nor the sample names a pull request.');
  const api = context.api(repositoryFor(context, args, settings), settings.text('github_token'));
  return (await api.pull(number)).head.ref;
}

function changeToPush(request: Request): CheckedChange {
  try {
    return changeOf(request);
  } catch (error) {
    const skips =
      error instanceof ForbiddenFiles && hasChange(request.context.job, 'skipsRefusedPush');
    throw skips ? new Skipped(error.message) : error;
  }
}

async function pushToBranch(request: Request & Target): Promise<Result> {
  const { context, api, processed, number } = request;
  const { run } = context.job;
  const change = changeToPush(request);
  if (change.looksFailed) throw new Error(LOOKS_FAILED);
  if (!change.patch) throw noChanges(request);
  const { head, title } = await api.pull(number);
  if (!sameName(head.repo.full_name, api.name)) {
    throw new Error(`Cannot push to fork PR: #${number} comes from ${head.repo.full_name}.`);
  }
  if (change.protectedFiles.length > 0) {
    // gh-aw links to the run in this issue, and adds no marker.
    const body = `The patch for #${number} is in ${run.serverUrl}/${run.repository}/actions/runs/${run.id}.`;
    const issue = { title: `[gh-aw] Protected Files: ${title}`, body };
    return openFallbackIssue(
      request,
      issue,
      `${protection(request, change, head.ref)} ${howToDownload(request)}`,
      [],
    );
  }
  const { git } = context.services;
  const sha = await git.commit(api, head.sha, change);
  git.push(api, sha, head.ref);
  const url = `${run.serverUrl}/${api.name}/commit/${sha}`;
  setFirstOutputs(processed, { push_commit_sha: sha, push_commit_url: url });
  await announce(request, number, `Commit pushed: [\`${sha.slice(0, 7)}\`](${url})`);
  return { url, metadata: { commit_sha: sha } };
}
