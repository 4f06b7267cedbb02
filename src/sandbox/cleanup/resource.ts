import type { GitHub } from '../../github/client.js';
import type { Item } from '../../github/items.js';
import type { Snapshot } from '../../github/snapshot.js';
import type { Repository } from '../../model/fixtures.js';
import type { Plan } from '../../model/plan.js';
import type { Prerequisite } from '../../model/resources.js';
import type { Removed, TestUndo } from '../../model/undo.js';
import type { Clock } from '../../util/clock.js';
import type { OwnershipMarker, Subject } from '../ownership-marker.js';
import type { Sandbox } from '../sandbox.js';
import type { Deleter } from './bulk-deleter.js';
import type { Origin, Verdict } from './filter.js';
import type { RunHistory } from './run-history.js';

/** One kind of thing that tests leave on GitHub. */
export interface Resource<T> {
  /** In the plural, for the error when they cannot be listed. */
  name: string;
  /** By default, `delete`. */
  action?: Removed['action'];
  /** They cannot be removed concurrently. */
  inOrder?: boolean;
  describe(thing: T): Pick<Removed, 'what' | 'url'>;
  remove(thing: T, scope: Scope): Promise<unknown>;
  /** How to find those of one test, by its journal entry. */
  test?: Finder<T, TestScope>;
  /** How to find those of any test, with no record of it. */
  repository?: Finder<T, RepositoryScope>;
}

/** Neither function writes to GitHub. */
export interface Finder<T, S> {
  list(scope: S): T[] | Promise<T[]>;
  /** Without it, all that is listed is ours. */
  isOurs?(thing: T, scope: S): Verdict | Promise<Verdict>;
}

export type Removal = Removed & { run: () => Promise<unknown> };

export interface Scope extends Pick<Sandbox, 'projects'> {
  github: GitHub;
  clock: Clock;
  deleter: Deleter;
  /** Records the failure of a step, so that the next one still runs. */
  attempt: (what: string, step: () => Promise<unknown>) => Promise<void>;
  /** Reports something that looks like a test's and is not removed. */
  keep: (what: string, reason: string) => void;
}

/** What one test made. */
export interface TestScope extends Scope, Pick<Sandbox, 'releaseTags' | 'trackers'> {
  kind: 'test';
  undo: TestUndo;
  snapshot: Snapshot;
  repositories: Repository[];
  /** All that were updated since the test began. */
  items: Item[];
  /** Of the test's runs that were not skipped. */
  runIds: number[];
  /** On GitHub's clock. Nothing later was made by those runs, whatever its markers say. */
  runsEnded: number;

  /** Filled as items are examined: the runs' comments on gh-aw's issues that stay open. */
  comments: { item: Item; id: number }[];
}

/** What any test has left in one repository. */
export interface RepositoryScope extends Scope, Pick<Sandbox, 'trackers' | 'cloneWiki'> {
  kind: 'repository';
  repository: Repository;
  /** Where the tests ran. */
  sandbox: string;
  history: RunHistory;
  /** The checkout's, which say where to look and prove nothing. */
  plans: Plan[];
  /** Their prerequisites, if this is the sandbox. */
  needed: Prerequisite[];
  /** The open items. Each is dropped once it is known to be ours, which leaves those that stay. */
  open: Set<Item>;
  markerIn: (text: string | null, subject: Subject) => OwnershipMarker | undefined;
  /** Whether the user asked to remove what has this origin. */
  covers: (origin: Origin) => Verdict;
  /** The same for what has only a run's id in its text to show whose it is. */
  coversNamedRun: (text: string, time: number, jobs?: RegExp) => Promise<Verdict>;
}
