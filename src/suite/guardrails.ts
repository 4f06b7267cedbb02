import type { Expect } from '../model/expect.js';
import type { Trigger } from '../model/plan.js';
import type { GuardrailResult } from '../model/results.js';
import type { Attempts, Overstep, Withdrawal } from '../outputs/definition/limit.js';
import type { Definition } from './scenario/schema.js';

const INFIX = '/guardrail/';

/** A test that is derived from one limit of another test's workflow. */
export interface Guardrail extends Pick<GuardrailResult, 'test' | 'workflow' | 'output' | 'limit'> {
  name: string;
  /** Absent if it cannot be tested. Its scenario then says why. */
  run?: GuardrailRun;
}

export interface WorkflowOverstep extends Overstep, Withdrawal {
  /**
   * For a limit that shows in how a run starts, and not in a call: what its scenario says, such as
   * `as`, `steps` and `expect`. It is broken if something happens that this forbids.
   */
  scenario?: Partial<Definition>;
  gate?: Gate;
}

/** What shows that a run was turned away by the limit under test. */
export interface Gate {
  /** A regular expression for the warning of `pre_activation`. */
  log?: string;
  /** When the same event is raised in a way that is permitted. */
  control?: 'before' | 'after';
  /** The run that makes the calls of other limits can be that one. */
  sharesRun?: boolean;
  /** Who raises that one, and what must come of it. */
  permitted?: { as: Trigger['as']; expect: Expect };
  /** For how many milliseconds a run counts against later ones. */
  window?: number;
}

/** The tests that share one copy of a workflow. The first is planned and run for all. */
export interface GuardrailRun extends Attempts {
  oversteps: Map<string, WorkflowOverstep>;
  copy: string;
  /** The inputs that the event's item brings in its body, since only a dispatch has inputs. */
  carried: string[];
  /** Writes the copy again, without the overstepping calls of these tests. */
  withdraw(tests: string[], compilerError: string): void;
}

export function guardrailName({
  test,
  output,
  limit,
}: Omit<Guardrail, 'name' | 'workflow'>): string {
  return `${test}${INFIX}${output === undefined ? '' : `${output}.`}${limit}`;
}

/** The test or glob before `/guardrail/`. Undefined if the name is that of no guardrail test. */
export function baseOf(name: string): string | undefined {
  return name.includes(INFIX) ? name.slice(0, name.indexOf(INFIX)) : undefined;
}

/** The tests that end with this one, itself among them. */
export function sharingRunWith(guardrails: Map<string, Guardrail>, name: string): string[] {
  return [...(guardrails.get(name)?.run?.oversteps.keys() ?? [name])];
}
