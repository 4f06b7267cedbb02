import { posix } from 'node:path';
import { parsePatch, type StructuredPatch } from 'diff';
import { decode } from '../../text.js';
import { Fields, type Values } from '../fields.js';
import type { Change } from '../git-store.js';
import { matchesName, matchesPath } from '../patterns.js';
import { branchName } from '../text/bodies.js';
import { misspell } from '../text/misspell.js';
import { limitsOf, type Limits } from './limits.js';
import type { Files, Item, TemporaryIds } from './processor.js';
import type { Request, ToolCall } from './safe-output.js';
import { resolveText } from './temporary-ids.js';

const FILE_HEADER = /^diff --git .+$/gm;

/** A patch changes files that its settings forbid. */
export class ForbiddenFiles extends Error {
  override readonly name = 'ForbiddenFiles';
}

/** With `gathers`, calls for one branch share a file that has the commits of them all. */
export function stagePatch(call: ToolCall, branch: string, { gathers = false } = {}): Values {
  const { args, settings, position, staged } = call;
  const diff = withoutExcluded(call);
  if (!diff.trim()) {
    if (settings.flag('allow_empty')) return { branch };
    throw new Error('there is no patch, and so nothing to commit.');
  }
  // Later runtimes ignore `patch_path`, and look for the file that is named after the branch.
  const stem = `aw-${branchName(branch).replace(/[/-]+/g, '-').toLowerCase()}`;
  const isTaken = `${stem}.patch` in staged.patches && !gathers;
  const name = isTaken ? `${stem}-${position}.patch` : `${stem}.patch`;
  const subject = `gh-aw sample ${position}: ${args.text('type')}`;
  staged.patches[name] = Buffer.from(decode(staged.patches[name]) + formatPatch(subject, diff));
  return { branch, patch_path: `/tmp/gh-aw/${name}` };
}

export function withoutExcluded({ context, settings, diff }: ToolCall): string {
  const specs = limitsOf(context, settings).settings.list('excluded_files');
  // As in git's pathspecs, a folder stands for all within it.
  const excluded = specs.flatMap((spec) => [spec, posix.join(spec, '*')]);
  return diff
    .split(/^(?=diff --git )/m)
    .filter((section) => !pathsIn(section).some((path) => matchesName(path, excluded)))
    .join('');
}

/** Follows `git format-patch`, because gh-aw's own handlers apply it with `git am`. */
function formatPatch(subject: string, diff: string): string {
  return [
    `From ${'0'.repeat(40)} Mon Sep 17 00:00:00 2001`,
    'From: github-actions[bot] <github-actions[bot]@users.noreply.github.com>',
    `Subject: [PATCH] ${subject}`,
    '',
    '---',
    diff.endsWith('\n') ? diff : `${diff}\n`,
  ].join('\n');
}

export function patchFileOf(args: Fields): string {
  return posix.basename(args.text('patch_path'));
}

export function corruptPatch(item: Item, files: Files): Item | undefined {
  const name = patchFileOf(new Fields(item));
  if (!files[name]) return undefined;
  const patch = decode(files[name]);
  const changed = patch.replace(/(?<=^\+)(?!\+\+ ).+$/gm, misspell);
  const unrelated =
    'diff --git a/other b/other\nnew file mode 100644\n--- /dev/null\n+++ b/other\n@@ -0,0 +1 @@\n+other\n';
  files[name] = Buffer.from(changed === patch ? unrelated : changed);
  return item;
}

export interface CheckedChange extends Change {
  /** gh-aw takes a patch that holds its own error message for one that could not be made. */
  looksFailed: boolean;
  /** The protected files that it changes, if the policy asks for a review instead of refusing. */
  protectedFiles: string[];
}

/** An item's change, if the settings allow it. Without `patch`, there is nothing to commit. */
export function changeOf(request: Request, ids: TemporaryIds = {}): CheckedChange {
  const { args, settings, limits, batch, api } = request;
  const patch = resolveText(decode(batch.files[patchFileOf(args)]), ids, api.name);
  checkSize(patch, limits);
  checkAllowedFiles(patch, limits);
  const subject = /^Subject: \[PATCH\] (.*)$/m.exec(patch)?.[1] ?? 'Initialize';
  return {
    message: subject + settings.text('commit_title_suffix'),
    patch: /^(diff --git|\+\+\+) /m.test(patch) ? patch : undefined,
    looksFailed: patch.includes('Failed to generate patch'),
    protectedFiles: protectedAmong(pathsIn(patch), limits.settings),
  };
}

function filesIn(patch: string): StructuredPatch[] {
  return (patch.match(FILE_HEADER) ?? []).flatMap((header) => parsePatch(header));
}

function pathsIn(patch: string): string[] {
  const names = filesIn(patch).flatMap(({ oldFileName, newFileName }) => [
    oldFileName,
    newFileName,
  ]);
  return [...new Set(names.flatMap((name) => name?.slice('a/'.length) ?? []))];
}

function checkSize(patch: string, limits: Limits): void {
  const maxSize = limits.max('max_patch_size', 4096);
  if (Buffer.byteLength(patch) > maxSize * 1024) {
    throw new Error(`The patch size is over ${maxSize} KB.`);
  }
  const maxFiles = limits.max('max_patch_files', 100);
  if (new Set(filesIn(patch).map(({ newFileName }) => newFileName)).size > maxFiles) {
    throw new Error(`The patch changes more than ${maxFiles} files.`);
  }
}

export function checkAllowedFiles(patch: string, limits: Limits): void {
  const outside = pathsIn(patch).filter(
    (path) => !limits.allows('allowed_files', path, matchesPath),
  );
  if (outside.length === 0) return;
  throw new ForbiddenFiles(`These are not in allowed-files: ${outside.join(', ')}.`);
}

function protectedAmong(paths: string[], settings: Fields): string[] {
  const policy = settings.text('protected_files_policy') || 'blocked';
  if (policy === 'allowed') return [];
  const isUnder = (path: string, key: string): boolean =>
    settings.list(key).some((prefix) => path.startsWith(prefix));
  const found = paths.filter(
    (path) =>
      settings.list('protected_files').includes(posix.basename(path)) ||
      isUnder(path, 'protected_path_prefixes') ||
      (settings.flag('protect_top_level_dot_folders') &&
        /^\.[^/]+\//.test(path) &&
        !path.startsWith('.changeset/') &&
        !isUnder(path, 'protected_dot_folder_excludes')),
  );
  if (found.length > 0 && policy === 'blocked') {
    throw new ForbiddenFiles(`The patch changes protected files: ${found.join(', ')}.`);
  }
  return found;
}
