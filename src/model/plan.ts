import type { ItemKind } from '../github/items.js';
import type { Mapping } from '../util/values.js';
import type { Expect } from './expect.js';
import type { Matchers } from './matchers.js';
import type { Probe } from './probe.js';
import type { Resources, Part, ItemFixture } from './resources.js';
import type { Declared, Input } from './workflow.js';

/**
 * All that one test will do, as data: a dry run prints it, and the runner executes it. Its resources
 * are those of all its steps together.
 */
export interface Plan extends Resources {
  name: string;
  /** The sandbox. */
  repository: string;
  /** A random word in everything that the test makes. Nobody else knows it. */
  tag: string;
  /** A test in the short form has one, or two if its frontmatter says something about a later run. */
  steps: PlannedStep[];
  /** The scenario's own variables. Absent in the short form, whose texts are taken literally. */
  variables?: Mapping;
  /** All that its steps await, with their workers. */
  workflows: PlannedWorkflow[];
  /** What will be checked, in words. */
  checks: string[];
  /** What the user should know before it runs. */
  warnings: string[];
  exposure: Exposure;
  /** The tests that must have passed first. */
  needs?: string[];
}

/** What a scenario can say about any step, an `await` included. */
export interface StepHeading {
  /** Such as `Step 2 (await triage)`. Absent in the short form, where no user wrote a step. */
  label?: string;
  id?: string;
  onlyIf?: Record<string, Matchers>;
  skipIf?: Record<string, Matchers>;
  retry?: { attempts: number; delay?: string };
  timeout?: string;
}

/**
 * An operation, together with the `await` that follows it. They are one step here because a workflow
 * has to be enabled before its event. Its texts still have their variables.
 */
export interface PlannedStep extends StepHeading {
  /** What it does, in words. */
  summary: string;
  /** It comes from `finally`. */
  isFinal: boolean;
  /** Starts with the test's tag. It keeps the branches of different steps apart. */
  tag: string;
  operation: TriggerOperation | Probe | { kind: 'sleep'; duration: string };
  await?: Await;
  /** The fixtures that it makes. */
  items: ItemFixture[];
}

/** Raises an event. */
export interface TriggerOperation {
  kind: 'trigger';
  trigger: Trigger;
  /** The item that it creates or acts on, if the event is about one. */
  spec?: ItemFixture;
  /** The name under which the scenario's steps know that item. */
  item?: string;
}

/** The runs that one event starts. They are read back together, since they may change the same items. */
export interface Await extends StepHeading {
  runs: [RunPlan, ...RunPlan[]];
  /** For each item that the first run needs, the name of the earlier step's item that serves as it. */
  existingItems: (string | undefined)[];
  /** Its runs are of one workflow, and all are dispatched before the first has ended. */
  overlap?: 'in turn' | 'in any order';
  /** The one guardrail test that it is for, of those that share the plan. */
  guardrail?: string;
  /** Where the scenario has it. Absent in the short form. */
  position?: StepPosition;
}

export interface StepPosition {
  section: 'steps' | 'finally';
  index: number;
}

/** One workflow that a step awaits: what starts it, what it needs, and what is expected of it. */
export interface RunPlan extends Resources, Pick<Plan, 'repository' | 'tag' | 'checks'> {
  /** The workflow itself, then those that it may start. */
  workflows: [PlannedWorkflow, ...PlannedWorkflow[]];
  trigger: Trigger;
  /** Present if an earlier run of the same `await` raises its event, and not the step. */
  chained?: Chain;
  /** The `vars` that its outputs read. */
  vars: Mapping;
  /** For how many milliseconds after a run of its agent the workflow turns events away. */
  cooldown?: number;
  /** Files for the run to find in its repo-memory, each on a branch of its own. */
  memories?: { branch: string; path: string; text: string }[];
  /** The workflow's `if:`. */
  conditions: string[];
  /** What its scenario expects besides the samples, or instead of them. */
  expect: Expect;
  /** Why the workflow will reject the event, if it will. */
  rejection?: string;
  /** That, or else why the event will start no run at all. */
  obstacle?: string;
  warnings: string[];
  exposure: Exposure;
}

export interface Chain {
  /** The kind of the item that the event is about, if the earlier run creates that. */
  created?: ItemKind;
}

export function awaitedRuns({ steps }: Pick<Plan, 'steps'>): RunPlan[] {
  return steps.flatMap((step) => step.await?.runs ?? []);
}

export function needsOutsider({ steps }: Plan): boolean {
  return steps.some(
    ({ operation }) => operation.kind === 'trigger' && operation.trigger.as === 'outsider',
  );
}

export interface PlannedWorkflow {
  name: string;
  /** The workflow that it is a copy of. */
  original?: string;
  /** The file that GitHub runs. */
  file: string;
  title: string;
  /** False for an ordinary Actions workflow, of which we know only whether it succeeds. */
  agentic: boolean;
  /** False if an engine decides what to ask for. */
  replays: boolean;
  /** Of the gh-aw that runs it, if that is known. */
  version?: string;
  /** What its frontmatter allows the engine. */
  timeoutMinutes?: number;
  inputs: Record<string, Input>;
  outputs: Declared[];
  /** What the scenario expects of its outputs. */
  expect?: Expect;
  /** The text of a workflow that we wrote, to call or to start the one under test. */
  generated?: string;
}

export function callsEngine({ agentic, replays }: PlannedWorkflow): boolean {
  return agentic && !replays;
}

export interface Trigger {
  event: string;
  action?: string;
  /** The kind of gh-aw command that the event carries. */
  command?: 'slash_command' | 'label_command';
  /** The event starts the central router, which dispatches the workflow. */
  routed: boolean;
  /** Whether the first of the items, or else of the releases, is the event's subject. */
  on?: 'item' | 'release';
  /** Of the comment or review that raises it. */
  text?: string;
  label?: string;
  /** The run is to take that label off again. */
  consumesLabel?: boolean;
  /** What a push commits, where that is given. */
  files?: Record<string, string>;
  /** The state of the review that raises it, if that is more than a comment. */
  review?: 'approved' | 'changes_requested';
  /** For a `push` that is about no pull request: the new branch, and its commit's first line. */
  push?: { branch: string; message: string };
  /** The name of what it is about, if that is no item: a wiki page, or a workflow's file. */
  subject?: string;
  /** What a report says after the event's name, such as `of the new wiki page Home`. */
  summary?: string;
  /** What expressions can see in `github.event`, besides an item or a comment. */
  payload?: Mapping;
  /** Who raises it, if not the token's owner. `bot` is the GITHUB_TOKEN of our own job. */
  as?: 'outsider' | 'bot';
  /** Of a `workflow_dispatch`, or the fields of a `client_payload` by their dotted paths. */
  inputs: Record<string, string | Reference>;
}

/** A value that exists only once the fixtures do. */
export type Reference =
  | { item: number; part: 'number' | 'branch' }
  | { item: number; part: Part; index: number }
  | { milestone: { repository: string; name: string } }
  /** The id of a run of that workflow, for that pull request, which awaits approval. */
  | { waitingRun: { item: number; file: string } };

/** How a test can disturb another, and be disturbed. */
export interface Exposure {
  /** What only one test may use at a time. */
  claims: string[];
  /** Everything that it writes, in lower case. */
  text: string;
  /** Events that start its workflows whatever their text. */
  openEvents: string[];
  /** Words that make other events start them, in lower case. */
  keywords: string[];
}

/** A selected workflow cannot be tested as things stand. The message says why, and what would help. */
export class Untestable extends Error {
  override readonly name = 'Untestable';
}

export function attempt<T>(work: () => T): T | Untestable {
  try {
    return work();
  } catch (error) {
    if (error instanceof Untestable) return error;
    throw error;
  }
}
