import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commitAll } from '../report/tracker.js';

/** A file without a text is deleted. */
export type Edits = Record<string, string | Buffer | undefined>;

export function save(folder: string, edits: Edits): void {
  for (const [path, text] of Object.entries(edits)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (text === undefined) rmSync(join(folder, path));
    else writeFileSync(join(folder, path), text);
  }
}

/**
 * Commits `folder` as the base branch. The result checks out a merge of some edits into it, as a job
 * does, and gives the event. The base in that event is out of date, as it can be on GitHub.
 */
export function pullRequestsTo(folder: string, number = 1) {
  const git = (...args: string[]): string =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.invalid', ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const base = commitAll(folder);
  return (edits: Edits) => {
    git('reset', '--hard', base);
    save(folder, edits);
    const head = commitAll(folder);
    git(
      'reset',
      '--hard',
      git('commit-tree', '-p', base, '-p', head, '-m', 'Merge', 'HEAD^{tree}'),
    );
    const older = { sha: '1'.repeat(40), ref: 'main' };
    return { number, pull_request: { number, base: older, head: { sha: head, ref: 'edit' } } };
  };
}
