import type { Commit } from './formats.js';
import type { GitRepository } from './repository.js';

/** A commit and its ancestors, each before its parents. */
export function ancestry(git: GitRepository, sha: string): Commit[] {
  const seen = new Set<string>();
  const oldestFirst: Commit[] = [];
  const visit = (next: string): void => {
    if (seen.has(next)) return;
    seen.add(next);
    const commit = git.commit(next);
    commit.parents.forEach(visit);
    oldestFirst.push(commit);
  };
  visit(sha);
  return oldestFirst.reverse();
}

export function isAncestor(git: GitRepository, ancestor: string, descendant: string): boolean {
  return ancestry(git, descendant).some(({ sha }) => sha === ancestor);
}

export function mergeBase(git: GitRepository, one: string, other: string): string | undefined {
  const known = new Set(ancestry(git, one));
  return ancestry(git, other).find((commit) => known.has(commit))?.sha;
}

/** `base..head`, oldest first. */
export function commitsBetween(git: GitRepository, base: string, head: string): Commit[] {
  const known = new Set(ancestry(git, base));
  return ancestry(git, head)
    .filter((commit) => !known.has(commit))
    .reverse();
}
