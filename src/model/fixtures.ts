import type { Comment } from '../github/comments.js';
import type { Item } from '../github/items.js';
import { sameName } from '../github/repository-name.js';
import type { Plan } from './plan.js';
import type { Part } from './resources.js';

export interface Repository {
  name: string;
  defaultBranch: string;
  cloneUrl: string;
  isPrivate: boolean;
  /** What it is a fork of. */
  parent?: string;
  hasIssues: boolean;
  hasDiscussions: boolean;
}

export interface Fixture {
  /** As it was before the run, which is what the run's changes are measured against. */
  item: Item;
  /** The ids of its parts, in the plan's order. */
  parts: { part: Part; id: string }[];
}

/** What a test has made so far. */
export interface Fixtures {
  /** In the plan's order. */
  items: Fixture[];
  triggering?: Fixture;
  /** The comment or review that raised the event. */
  triggeringPost?: Comment;
  releases: { tag: string; body: string }[];
  /** The node ids of our own comments and reviews. */
  posts: Set<string>;
}

/** What was there before a test, among the things that carry no run's marker. */
export interface Baseline {
  /** For each branch that its runs may push, the commits of all that start with that name. */
  branches: (Plan['branches'][number] & { heads: Map<string, string> })[];
  checkRuns: Set<number>;
}

export function headBefore(
  { branches }: Baseline,
  repository: string,
  name: string,
): string | undefined {
  return branches
    .find((one) => sameName(one.repository, repository) && one.name === name)
    ?.heads.get(name);
}
