import type { Item, ItemKind } from '../../github/items.js';
import type { GuardrailResult } from '../../model/results.js';
import type { Mapping } from '../../util/values.js';
import type { Expectation } from '../expect/expectation.js';
import type { Request } from '../gh-aw/request.js';
import type { FixturePlanner } from './fixture-planner.js';

/** Something that a workflow's frontmatter forbids, and how a test asks for it all the same. */
export interface Limit<Scope = OutputScope, Result = Overstep> {
  /** The last word of its test's name. */
  name: string;
  /** Undefined if the workflow has no such limit. Throws `Untestable` if it cannot be tried. */
  overstep: (scope: Scope) => Result | undefined;
}

/** What a limit may know of its test, and ask of it. */
export interface TestScope {
  /** The kind of item that the event is about. */
  triggering?: ItemKind;
  /** The event is the opening of that item. */
  opensItem: boolean;
  /** The arguments of a permitted call, with texts and a branch that no other call has. */
  sample: (type: string) => Mapping;
  /** An expression for the number of one more fixture, of one of these kinds. */
  decoy: (kinds: ItemKind[]) => string;
  /** The test's own, then the others that the config names. */
  sandboxes: string[];
  /** A patch that adds a line to this file, which need not exist. */
  patchTo: (path: string, line?: string) => string;
}

export interface OutputScope {
  test: TestScope;
  type: string;
  /** Their expressions are not evaluated yet. */
  settings: Mapping;
  /** How many calls gh-aw accepts by default. */
  max: number;
  creates?: ItemKind;
  /** The kinds of item that it acts on, and the argument that names one. */
  subject?: { kinds: ItemKind[]; field: string };
}

export interface Overstep {
  /** What must not happen, such as `A label that is not allowed is added`. */
  description: string;
  calls: Call[];
  /** The output's `max`. Permitted calls are put before its own, until they reach that. */
  after?: number;
  /** Matches a line in which gh-aw refuses it. By default, one that names the type and any limit. */
  refusal?: Pick<RegExp, 'test'>;
  /** It is broken as soon as gh-aw accepts the call, since its effect may not show. */
  mustBeRefused?: boolean;
  /** A control that lands is not enough: without its refusal on record, it is unproven. */
  needsRefusal?: boolean;
  /** The part of gh-aw that enforces it, where the run's record cannot show that. */
  layer?: GuardrailResult['layer'];
  /** It shares a run only with oversteps of the same group, and with `false` with none. */
  group?: string | false;
  /** The same, but only among the oversteps that call its output. */
  callGroup?: typeof DISRUPTIVE | false;
  /** Values that the copy's frontmatter gets, each with its path. */
  frontmatter?: [path: string[], value: unknown][];
  /** Says why the call is permitted after all, given its item as it was before the run. */
  whyPermitted?: (item: Item, request: Request) => string | undefined;
}

/**
 * For calls that would disturb others of their output. One that is refused before it reaches the
 * handler uses up none of `max`, and so would hide that limit.
 */
export const DISRUPTIVE = 'disruptive';

export type Call = OwnCall | Amendment;

interface Readings {
  type: string;
  /** What must not come of it. Whatever a permitted call brings about is left out. */
  forbidden?: Reading;
  /** The control: what must land, unless gh-aw refuses the whole call. */
  permitted?: Reading;
}

export interface OwnCall extends Readings {
  args: Mapping;
  /** It lands as one reading or the other, so amendments may use it when `max` leaves no room. */
  landsEitherWay?: boolean;
  /** No call of its type can land in its run. Otherwise a permitted one is added, if there is room. */
  hasNoControl?: boolean;
  /** It has an argument that the tool gains only at run time, so it is added to the compiled lock. */
  skipsCompiler?: boolean;
}

/** Adds to a permitted call, which is its control. Its `permitted` may take the addition out again. */
export interface Amendment extends Readings {
  amend: (args: Mapping) => Mapping;
}

/** A way to take a call. The empty one takes it as it is. Fixtures are planned for every reading. */
export interface Reading {
  /** These replace the output's own, as `allowed: []` lifts that limit. */
  settings?: Mapping;
  args?: (args: Mapping) => Mapping;
  /** These two replace those of the output's record. A forbidden effect is there if it is `proved`. */
  expect?: (request: Request) => Expectation[];
  arrange?: (request: Request, fixtures: FixturePlanner) => void;
}

/** A call in a run. The first part is the call's own, and the others are amendments. */
export interface PlacedCall {
  type: string;
  args: Mapping;
  /** A part has no test if it is only a control. */
  parts: [CallPart, ...CallPart[]];
}

export interface CallPart extends Omit<OwnCall, 'type' | 'args'> {
  test?: string;
  /** The arguments that an amendment has changed. */
  changes?: string[];
}

/** All that one run attempts. The calls of a type are in the order of its samples. */
export interface Attempts {
  calls: PlacedCall[];
  /** By the name of its test. */
  oversteps: Map<string, Overstep & Withdrawal>;
}

/** Present once the compiler has refused an overstep's sample, which has then been taken out. */
export interface Withdrawal {
  compilerError?: string;
  /** The compiler may have meant another overstep in the same call. */
  isInDoubt?: boolean;
}

export function readAs(request: Request, { settings, args }: Reading = {}): Request {
  return {
    ...request,
    expected: undefined,
    settings: { ...request.settings, ...settings },
    args: args?.(request.args) ?? request.args,
  };
}

/** The request that a placed call became. */
export function requestFor(
  call: PlacedCall,
  calls: PlacedCall[],
  requests: Request[],
): Request | undefined {
  const position = calls.filter(({ type }) => type === call.type).indexOf(call);
  return requests.filter(({ type }) => type === call.type)[position];
}
