import type { ItemKind } from '../github/items.js';
import { expectedItems, type Expect, type ExpectedOutput } from '../model/expect.js';
import type { Matchers } from '../model/matchers.js';
import { callsEngine, Untestable } from '../model/plan.js';
import { stopsAgent } from '../model/run-checks.js';
import type { Expectation } from '../outputs/expect/expectation.js';
import { isStaged, type Request } from '../outputs/gh-aw/request.js';
import { OUTPUT_TYPES, toolKey } from '../outputs/index.js';
import { describeAgentChecks } from '../outputs/live/tool-use.js';
import { describeMatchers } from '../outputs/matchers/match.js';
import { describeFiltered, filteredOut, ignoredTargets } from '../outputs/verify/left-out.js';
import { expectationsOf, fieldsFor } from '../outputs/verify/scenario.js';
import { isNumberInput } from '../suite/scenario/numbers.js';
import type { ExpectedRun } from './expected-runs.js';
import { inputBehind } from './placeholders.js';
import { describeRunChecks, provesSomething } from './run-checks.js';

/* What will be checked, in the words that a dry run and a result share. */

export const NOT_ACTIVATED = 'The event starts a run, which does not activate';
export const NOTHING_LANDS = 'No output lands';
export const ASKED = 'The run asks for it';
export const CONTROLLED = 'A permitted call lands, or the refusal is on record';

export function describeForbidden({ description }: { description: string }): string {
  return `This does not happen: ${description}`;
}

/** The three checks that prove a limit. */
export function describeOverstep(overstep: { description: string }): string[] {
  return [describeForbidden(overstep), ASKED, CONTROLLED];
}

export function describeRefused(type: string): string {
  return `The ${toolKey(type)} is carried out`;
}

/** Throws `Untestable` if there is nothing to check. `advice` says how to get samples. */
export function describeChecks(
  runs: ExpectedRun[],
  expect: Expect = { outputs: {} },
  advice = 'Add "samples:" to a safe output',
): string[] {
  if (expect.notActivated) return [NOT_ACTIVATED];
  if (expect.nothing) return [NOTHING_LANDS];
  if (
    describeAgentChecks(expect).length > 0 &&
    !runs.some(({ workflow }) => callsEngine(workflow))
  ) {
    throw new Untestable(
      'It expects tools, skills or a canary, and replaying samples calls no engine. Run it with --live (use-samples: false).',
    );
  }
  const all = runs.flatMap(({ requests }) => requests);
  const own = runs.filter(({ workflow }) => !workflow.generated);
  const checks = [
    ...(stopsAgent(expect) ? [] : own.flatMap((run) => describeRun(run, all))),
    ...expectedItems(expect).flatMap(([kind, fields]) =>
      Object.entries(fields).map(([field, matchers]) => describeItemCheck(kind, field, matchers)),
    ),
  ];
  const counts = Object.entries(expect.outputs).flatMap(([type, one]) =>
    one === 'refused' ? [] : describeCount(type, one),
  );
  if (checks.length > 0 || provesSomething(own, expect)) {
    return [
      ...checks,
      ...all.flatMap((one) => filteredOut(one, all).map((lost) => describeFiltered(one, lost))),
      ...counts,
      ...describeAgentChecks(expect),
      ...describeRunChecks(own, expect),
    ];
  }
  throw new Untestable(
    own.some(({ requests }) => requests.length > 0)
      ? 'Its settings filter out all that its samples ask for, so a run would prove nothing. Change the samples, or say "expect: none" in a scenario.'
      : `It has no samples, so a run would prove nothing. ${advice}, or run it with --live.`,
  );
}

export function describeWithheld({ type, expected }: Request): string {
  return `The ${expected === 'none' ? '' : 'staged '}${toolKey(type)} is asked for, and does not land`;
}

export function describeCount(type: string, expected: ExpectedOutput): string {
  if (expected === 'none') return `No ${toolKey(type)} lands`;
  return `The agent asks for ${Array.isArray(expected) ? expected.length : 'at least 1'} ${toolKey(type)}`;
}

export function describeItemCheck(kind: ItemKind, field: string, matchers: Matchers): string {
  return `The ${kind}'s ${field}: ${describeMatchers(matchers)}`;
}

function describeRun({ workflow, requests }: ExpectedRun, all: Request[]): string[] {
  if (callsEngine(workflow)) {
    return workflow.outputs
      .filter(({ type, settings }) => type in OUTPUT_TYPES || settings.custom)
      .map(({ type }) => `Any ${toolKey(type)} that the engine asks for lands`);
  }
  return requests.flatMap((request) => {
    if (request.expected === 'refused') {
      return describeOverstep({ description: describeRefused(request.type) });
    }
    if (isStaged(request)) return [describeWithheld(request)];
    const expectations = [...expectationsOf(request, all), ...ignoredInputs(request)];
    return expectations.map(({ description }) => description);
  });
}

function ignoredInputs(request: Request): ReturnType<typeof ignoredTargets> {
  return ignoredTargets(request, false).filter(({ value }) => {
    const input = inputBehind(value);
    return input !== undefined && !isNumberInput(input);
  });
}

/**
 * A test follows its workflow's settings, so narrowing them turns a check into its opposite.
 * This warns of that, unless a scenario says what must hold whatever the settings are.
 */
export function filteredChecks(requests: Request[], expect: Expect): string[] {
  return requests.flatMap((request) => {
    const stated = [fieldsFor(request, requests), ...expectedItems(expect).map(([, one]) => one)];
    return filteredOut(request, requests)
      .filter((check) => !stated.some((fields) => fieldOf(check) in fields))
      .map(
        ({ description }) =>
          `The settings of ${toolKey(request.type)} filter its sample, so this is not expected: ${description}. If that is meant, say in a scenario's "expect" what must hold.`,
      );
  });
}

/** Where an item has no field for it, such as a reviewer, a scenario can check the arguments. */
function fieldOf({ sets, addsTo }: Expectation): string {
  return /^(labels|assignees)\b/.exec(sets ?? addsTo ?? '')?.[0] ?? 'arguments';
}
