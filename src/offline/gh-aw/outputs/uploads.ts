import { posix } from 'node:path';
import { sha256 } from '../../../util/sha256.js';
import { unlessMissing } from '../api.js';
import { textOf, type Values } from '../fields.js';
import { matchesPath } from '../patterns.js';
import * as arg from '../processing/arguments.js';
import { limitsOf } from '../processing/limits.js';
import { Skipped, type Files, type Item } from '../processing/processor.js';
import type { Request, Result, SafeOutputs, ToolCall } from '../processing/safe-output.js';
import { branchName } from '../text/bodies.js';
import { hasChange } from '../versions.js';
import { workspaceFile } from '../workspace.js';

const EXTENSIONS = ['.png', '.jpg', '.jpeg'];
const MAX_KB = 10_240;

export const uploads: SafeOutputs = {
  upload_asset: {
    defaults: {
      branch: 'assets/${{ github.workflow }}',
      'max-size': MAX_KB,
      'allowed-exts': EXTENSIONS,
    },
    hyphenated: true,
    required: { path: arg.verbatim() },
    fallbackMax: 10,
    call: stageAsset,
    ingest: (item, { job }) =>
      hasChange(job, 'dropsAssetHash') ? { type: item.type, path: item.path } : item,
    job: 'upload_assets',
    handle: pushAsset,
    corrupt: (item, files) => corruptBytes(item, files, stagedName(textOf(item.path))),
  },

  upload_code_coverage: {
    followUp: { job: 'upload_code_coverage', uses: 'actions/upload-code-coverage@v1' },
    required: { file: arg.string, language: arg.string, label: arg.string },
    handle({ args, processed }) {
      processed.outputs.upload_code_coverage_file = args.text('file');
    },
    noDecoy: true,
  },

  upload_artifact: {
    defaults: { 'max-uploads': 1 },
    hyphenated: true,
    samples: 'refused',
    fallbackMax: 10,
    async call({ context, args, staged }) {
      const path = args.text('path');
      if (!path) return {};
      staged.assets[posix.basename(path)] = await workspaceFile(context, path);
      return { path: posix.basename(path) };
    },
    handle({ context, args, settings, limits, batch, processed }) {
      const path = args.text('path');
      const bytes = batch.files[path];
      if (!bytes || !limits.allows('allowed_paths', path, matchesPath)) {
        const Refusal = settings.text('default_if_no_files') === 'ignore' ? Skipped : Error;
        throw new Refusal('No staged file matches.');
      }
      processed.artifacts[(args.text('name') || path).replace(/[^\w.-]/g, '-')] = { [path]: bytes };
      return { url: `${context.job.run.url}#artifacts` };
    },
    corrupt: (item, files) => corruptBytes(item, files, posix.basename(textOf(item.path))),
  },
};

async function stageAsset(call: ToolCall): Promise<Values> {
  const { context, args, settings, staged } = call;
  const path = args.text('path');
  const limits = limitsOf(context, settings);
  const listed = settings.list('allowed_exts');
  const allowed = listed.length > 0 ? listed : EXTENSIONS;
  if (!limits.agentDecides && !allowed.includes(posix.extname(path).toLowerCase())) {
    throw new Error(`${path} must end in ${allowed.join(' or ')}.`);
  }
  const bytes = await workspaceFile(context, path);
  const limit = limits.max('max_size', MAX_KB);
  if (bytes.length > limit * 1024) throw new Error(`${path} is larger than ${limit} KB.`);

  const [fileName, targetFileName] = [posix.basename(path), hashedName(path, bytes)];
  const { serverUrl, repository } = context.job.run;
  staged.assets[stagedName(path)] = bytes;
  const url = `${serverUrl}/${repository}/raw/${assetBranch(call)}/${targetFileName}`;
  return { fileName, sha: sha256(bytes), size: bytes.length, url, targetFileName };
}

async function pushAsset(request: Request): Promise<Result> {
  const { context, args, api, batch } = request;
  const branch = assetBranch(request);
  const name = args.text('path');
  const bytes = batch.files[stagedName(name)];
  if (!bytes) throw new Error(`The agent left no file ${name}.`);
  const path = args.text('targetFileName') || hashedName(name, bytes);
  const tip = await api.tip(branch);
  if (!tip && !branch.startsWith('assets/')) {
    throw new Error(
      `The branch "${branch}" does not exist, and only those under assets/ are created.`,
    );
  }
  if (tip && (await unlessMissing(api.rest.repos.getContent({ ...api.at, path, ref: tip })))) {
    throw new Skipped(`${path} is already there.`);
  }
  const { git } = context.services;
  const change = { message: '[skip-ci] Add 1 asset(s)', files: { [path]: bytes } };
  const sha = await git.commit(api, tip, change);
  git.push(api, sha, branch);
  return { url: `${context.job.run.serverUrl}/${api.name}/raw/${branch}/${path}` };
}

/** The file keeps the name that its original bytes would have given it. */
function corruptBytes(item: Item, files: Files, name: string): Item {
  const bytes = files[name] ?? new Uint8Array();
  files[name] = Uint8Array.from(bytes, (byte, index) => (index === 0 ? byte ^ 1 : byte));
  return { ...item, targetFileName: hashedName(name, bytes) };
}

/** Assets in different folders may have the same base name. */
export function stagedName(path: string): string {
  return sha256(path) + posix.extname(path).toLowerCase();
}

function assetBranch({ context, settings }: Request | ToolCall): string {
  return branchName(settings.text('branch') || context.env.text('GH_AW_ASSETS_BRANCH'));
}

function hashedName(path: string, bytes: Uint8Array): string {
  return sha256(bytes) + posix.extname(path).toLowerCase();
}
