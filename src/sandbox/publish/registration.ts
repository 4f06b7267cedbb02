import type { Host } from '../../model/host.js';
import { MINUTE, SECOND } from '../../util/clock.js';
import { pollUntil } from '../../util/poll.js';
import { GitError, type Clone } from '../git/clone.js';
import type { WorkflowToggles } from '../workflow-toggles.js';
import { subjectOf, pushEdit, type Publication } from './commit.js';
import { mayChangeDefaultBranch, type Workspace } from './workspace.js';

/** Registration usually takes seconds. */
export const USUAL_REGISTRATION = 2 * MINUTE;
const WAIT_AFTER_PUSH = 4 * MINUTE;
export const REGISTRATION_TIMEOUT = USUAL_REGISTRATION + 2 * WAIT_AFTER_PUSH;
const COMMENT = '\n# gh-aw-e2e changed this file so that GitHub registers it.\n';

/**
 * Waits until GitHub knows the published workflows, and returns those that it still does not. One
 * that it has overlooked stays unknown until a push changes its file, so a comment is added to that
 * file, and removed again.
 */
export async function awaitRegistration(
  workspace: Workspace,
  { files, added, skipCi }: Publication,
  toggles: WorkflowToggles,
  { clock, signal, progress }: Host,
): Promise<string[]> {
  const wait = (every: number, atMost: number): Promise<string[]> =>
    pollUntil(
      () => toggles.disable(files),
      (unknown) => unknown.length === 0,
      { clock, signal, every, atMost },
    );
  let unknown = await wait(2 * SECOND, USUAL_REGISTRATION);
  if (unknown.length === 0) return unknown;

  const { clone, withheld, replaceable } = workspace;
  const mayChange = (file: string): boolean =>
    mayChangeDefaultBranch(workspace) &&
    !withheld.includes(file) &&
    (added.includes(file) || replaceable?.has(file) !== false);
  const overlooked = unknown.filter((file) => !toggles.isListed(file) && mayChange(file));
  // On top of whatever the default branch has by now, since that is where GitHub looks.
  const ref = `refs/heads/${clone.repository.defaultBranch}`;
  const message = `${subjectOf(workspace, skipCi)}\n\nGitHub registers a workflow when a push changes its file.`;
  const change = (edit: (text: string) => string): Promise<void> =>
    pushEdit(clone, ref, message, overlooked, async (object) => {
      const text = await contentOf(clone, object);
      // Somebody may have removed the file meanwhile, and it must stay removed.
      return text === undefined ? undefined : edit(text);
    }).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      progress.warn(`Could not push ${overlooked.join(', ')} again: ${error.message}`);
    });
  await change((text) => text + COMMENT);
  try {
    unknown = await wait(5 * SECOND, WAIT_AFTER_PUSH);
  } finally {
    await change((text) => text.replaceAll(COMMENT, ''));
  }
  return unknown.length === 0 ? unknown : wait(5 * SECOND, WAIT_AFTER_PUSH);
}

/** `Clone.git` trims one line break, which here is the one that `--batch` adds to the file. */
async function contentOf(clone: Clone, object: string): Promise<string | undefined> {
  const output = await clone.git(['cat-file', '--batch'], { input: `${object}\n` });
  return output === `${object} missing` ? undefined : output.slice(output.indexOf('\n') + 1);
}
