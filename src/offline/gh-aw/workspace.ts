import { posix } from 'node:path';
import { unlessMissing } from './api.js';
import type { GhAwContext } from './context.js';
import { Fields } from './fields.js';

/** The contents API's answer for a file or a folder at the run's commit, if it is there. */
export async function contentOf(context: GhAwContext, path: string): Promise<unknown> {
  const api = context.home();
  const where = { ...api.at, path, ref: context.job.run.sha };
  return (await unlessMissing(api.rest.repos.getContent(where)))?.data;
}

export async function readFile(context: GhAwContext, path: string): Promise<Buffer | undefined> {
  const file = new Fields(await contentOf(context, path));
  return file.has('content') ? Buffer.from(file.text('content'), 'base64') : undefined;
}

/** A file that the repository lacks would have come from a custom step, so it is made up. */
export async function workspaceFile(context: GhAwContext, path: string): Promise<Uint8Array> {
  const file = !posix.isAbsolute(path) && (await readFile(context, posix.normalize(path)));
  if (file) return file;
  context.job.note(`${path} is not in the repository, so its content was made up.`);
  return Buffer.from(`A stand-in for ${path}\n`);
}

/** Clones each repo-memory and uploads it. No agent here writes to one, so there is nothing to push. */
export async function passOnMemories(context: GhAwContext): Promise<void> {
  const { job } = context;
  for (const { env } of job.steps) {
    const { BRANCH_NAME: branch, MEMORY_DIR: folder, TARGET_REPO: repository } = env;
    const name = job.steps.find((step) => folder && step.with.path?.trim() === folder)?.with.name;
    if (!branch || !name || repository !== job.run.repository) continue;
    const api = context.home();
    const { rest, at } = api;
    const tip = await api.tip(branch);
    if (!tip) continue;
    const listing = await rest.git.getTree({ ...at, tree_sha: tip, recursive: 'true' });
    const files: Record<string, Uint8Array> = {};
    for (const { path, sha } of listing.data.tree.filter(({ type }) => type === 'blob')) {
      const blob = await rest.git.getBlob({ ...at, file_sha: sha });
      files[path] = Buffer.from(blob.data.content, 'base64');
    }
    job.artifacts.upload(name, files);
  }
}
