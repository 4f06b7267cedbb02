import type { Mapping } from '../../util/values.js';
import type { Expectation } from '../expect/expectation.js';
import type { Aspect } from '../expect/state.js';
import type { Request } from '../gh-aw/request.js';
import type { Targeting } from '../gh-aw/subject.js';
import type { FixturePlanner } from './fixture-planner.js';
import type { Limit } from './limit.js';
import type { SampleWriter } from './samples.js';

/** All that the harness knows of one safe output. Other code reads these fields, never its name. */
export interface OutputType extends Targeting {
  /** How many calls gh-aw accepts by default. */
  max: number;
  /** Other names that gh-aw accepts for the tool. */
  aliases?: string[];
  /** Completes "may now …", if its name does not read as a verb and a noun. */
  inWords?: string;
  /** Settings that a lock has under an earlier name, by their name in the frontmatter. */
  namesInLock?: Record<string, string>;
  /** A permission that its job needs to write with, and that no other setting explains. */
  needsToWrite?: string;
  /** Arguments that only take text, though their names do not suggest it. */
  textArguments?: string[];

  /** What it can change on an item, which tells its changes from those of other workflows. */
  changes?: Aspect[] | 'anything';
  /** The action of the event that it raises on its subject. A new comment's is `created`. */
  raises?: string;
  /** How it starts another workflow, whose run the runner then follows. */
  worker?: 'dispatched' | 'called';
  /** It changes nothing, and only tells this. gh-aw offers it to every agent, declared or not. */
  reports?: 'nothing to do' | 'something missing' | 'a failure';
  /** When it hands work to Copilot, which costs money even with samples. */
  startsCopilot?: 'always' | 'if chosen';
  /** The repositories that its settings let it send a `repository_dispatch` to. */
  dispatchesTo?(settings: Mapping): unknown[];
  /** The `run-name` that shows such an event, given the settings of each workflow that sends one. */
  listenerTitle?(settings: Mapping[]): string;

  /** Refuses or records what its settings allow. Unlike `arrange`, it binds a live engine too. */
  guard?(request: Request, fixtures: FixturePlanner): void;
  /** Says what must be in place before the run: fixtures and prerequisites. */
  arrange?(request: Request, fixtures: FixturePlanner): void;
  /** Values that name a fixture, besides the target and arguments such as `*_number` and `*_id`. */
  references?(request: Request): unknown[];

  /** What must hold after the run, and how to read it back. */
  expect(request: Request): Expectation[];
  /** Present for a call that gh-aw always refuses, which fails the run: why, and its error. */
  refusal?(request: Request): { reason: string; error: RegExp } | undefined;
  /** What differs if its patch touches protected files, and gh-aw opens an issue instead. */
  fallback?: Partial<OutputType>;
  /** Its effect is outside the sandbox, where nothing can be read back or cleaned up. */
  unreadable?: boolean;
  /** Its effect is outside the repository, where an engine can reach more than a sample does. */
  outside?: boolean;
  /** Each call names its project, and gh-aw does not hold it to the one in the settings. */
  namesProject?: boolean;
  /** Its read-back needs the full list of the run's artifacts. */
  readsArtifacts?: boolean;
  /** How it shows in the run's manifest, unless that has one line for each call carried out. */
  manifest?: ManifestQuirk;

  /** What its settings can forbid, besides the common limits in limits/common.ts. */
  limits?: Limit[];
  /** A line of its handler's that refuses a call for a limit, and does not name the type. */
  refusalLine?: RegExp;

  /** The sample that `new` writes. Without one, the user is asked to write it. */
  sample?: SampleWriter;
  /** Why `new` prefers to leave it out: it needs something that many sandboxes lack. */
  sampleDrawback?: string;
}

type ManifestQuirk =
  /** The line may be absent, and the effect is tied to the run by other means. */
  | 'optional'
  /** Logged as it joins a review, which GitHub may yet refuse. Newer releases log each review once. */
  | 'per review'
  /** Older releases also log a call that they skipped, by a line that names nothing. */
  | 'even if skipped'
  /** The line may name another item than the subject. */
  | 'any item';
