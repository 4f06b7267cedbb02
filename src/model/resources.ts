import type { ItemKind } from '../github/items.js';

/** What must be in place for a test's outputs to land, and what they may leave behind. */
export interface Resources {
  /** The triggering item first, if there is one. */
  items: ItemFixture[];
  releases: ReleaseFixture[];
  labels: Named[];
  milestones: Named[];
  /** Branches that the run may push. Unless the name is `exact`, gh-aw adds a random suffix. */
  branches: { repository: string; name: string; exact: boolean }[];
  /** Branches that pull requests go into, which must exist before the run. */
  baseBranches: { repository: string; name: string }[];
  checkRuns: string[];
  uploadsAnalyses: boolean;
  /** Of cache-memory. */
  savesCaches: boolean;
  prerequisites: Prerequisite[];
  searches: Search[];
  /** The events that fixtures, outputs and cleanup raise, by repository. All are written to. */
  raises: Record<string, string[]>;
  /** The settings by which it can change items that it did not make. */
  foreignChanges: string[];
}

/** How a run finds, and then changes, the open items that earlier runs left. */
export interface Search {
  repository: string;
  kind: ItemKind;
  /** The HTML comment that it looks for. */
  marker: string;
  setting: string;
  /** An item for it to find. It is not among `items`, since no input or `expect` may stand for it. */
  fixture?: ItemFixture;
}

export interface Named {
  repository: string;
  name: string;
  /** If so, we do not create it, and only remove it afterwards. */
  createdByRun: boolean;
}

export type Part = 'comment node id' | 'review comment id' | 'review thread id' | 'review id';

export interface ItemFixture {
  kind: ItemKind;
  repository: string;
  title: string;
  body: string;
  labels: string[];
  assignees: string[];
  /** The comments, threads and reviews to put on it. */
  parts: Part[];
  /** The texts of further comments, to which nothing refers. */
  comments: string[];
  closed: boolean;
  locked?: boolean;
  /** An issue that has some type. */
  typed: boolean;
  category?: string;
  /** For the triggering item: the other items whose numbers its body brings, each by a name. */
  carries?: Record<string, number>;
  /** The rest is for pull requests. */
  branch: string;
  draft: boolean;
  /** Opened by the second identity, so that we can approve it or request changes. */
  bySecondUser?: boolean;
  /** The fork that its branch is in. */
  fork?: string;
  /** Into the branch of another pull request of ours, the only place that gh-aw merges into. */
  stacked: boolean;
  /** How many lines the diff has, by file. */
  files: Record<string, number>;
  /** Files whose whole text is given. */
  contents?: Record<string, string>;
  /** Its commits change no other file, even if that leaves them empty. */
  onlyTheseFiles?: boolean;
}

/** A body from which `fromJSON` can read these values. An event about an item has no inputs. */
export function carrying(text: string, values: Record<string, string>): string {
  return Object.keys(values).length > 0 ? JSON.stringify({ ...values, text }, null, 2) : text;
}

export interface ReleaseFixture {
  repository: string;
  tag: string;
}

export const TRACKER_NAMES = ['Jira', 'Linear'] as const;
export type TrackerName = (typeof TRACKER_NAMES)[number];

export type Prerequisite =
  | { kind: 'issues' | 'actions-pull-requests' | 'code-scanning' | 'checks'; repository: string }
  | { kind: 'discussions'; repository: string; category?: string }
  | {
      kind: 'issue-type' | 'issue-field' | 'no-branch' | 'no-tag';
      repository: string;
      name: string;
    }
  | { kind: 'assignable' | 'collaborator'; repository: string; user: string }
  | { kind: 'project'; name: string; fields: string[] }
  | { kind: 'new-project'; owner: string; asUser: boolean }
  | { kind: 'tracker'; name: TrackerName }
  | { kind: 'not-us'; user: string }
  | { kind: 'secret'; anyOf: string[] }
  | { kind: 'role'; anyOf: string[]; noneOf: string[] }
  | { kind: 'wiki' | 'fork'; repository: string }
  | { kind: 'second-identity' | 'bot' };
