import type { Amendment, Call, Overstep, PlacedCall } from '../../outputs/definition/limit.js';
import { outputType } from '../../outputs/index.js';
import type { WorkflowOverstep } from '../../suite/guardrails.js';
import { groupBy } from '../../util/group-by.js';
import { unique } from '../../util/values.js';
import type { TestedWorkflow } from './tested-workflow.js';

/** An overstep, with the name of its test. */
export type NamedOverstep = [test: string, overstep: WorkflowOverstep];

/** Puts oversteps into as few runs as it can. */
export function shareRuns(all: NamedOverstep[]): NamedOverstep[][] {
  const groupOf = ([test, { group = '', scenario, gate }]: NamedOverstep): string =>
    group === false || (scenario && !gate?.sharesRun) ? test : group;
  // A `max` looks for room among the other calls, and a gate must not lead a run that has calls.
  const turn = ([, { after, gate }]: NamedOverstep): number =>
    gate ? 2 : Number(after !== undefined);
  return [...groupBy(all, groupOf).values()].flatMap((members) => {
    const runs: NamedOverstep[][] = [];
    for (const member of members.toSorted((one, other) => turn(one) - turn(other))) {
      const [, overstep] = member;
      const open = runs.filter((run) => run.every(([, other]) => mayShare(overstep, other)));
      // On an existing item, a call too many could hide what the others have done.
      const mayRaise = outputType(overstep.calls[0]?.type ?? '').creates;
      const run = open.find((others) => hasRoom(overstep, others)) ?? (mayRaise && open[0]);
      if (run) run.push(member);
      else runs.push([member]);
    }
    return runs;
  });
}

function mayShare(one: Overstep, other: Overstep): boolean {
  const isSameType = one.calls.some(({ type }) => other.calls.some((call) => call.type === type));
  return !isSameType || (one.callGroup !== false && one.callGroup === other.callGroup);
}

/** A `max` that leaves no room for the other calls of its run is tested at their number. */
export function withRoom(members: NamedOverstep[]): NamedOverstep[] {
  return members.map(([test, overstep]) => {
    if (hasRoom(overstep, members)) return [test, overstep];
    const calls = callsBefore(overstep, members);
    const after = calls.filter((call) => 'args' in call).length + Number(wantsControl(calls));
    const description = `Call ${after + 1} is carried out (max raised from ${overstep.after ?? ''} to ${after} for the test)`;
    return [test, { ...overstep, after, description }];
  });
}

function hasRoom(overstep: Overstep, members: NamedOverstep[]): boolean {
  return fewestCalls(callsBefore(overstep, members)) <= (overstep.after ?? Infinity);
}

function callsBefore({ calls: [own] }: Overstep, members: NamedOverstep[]): Call[] {
  const others = members.flatMap(([, { after, calls }]) => (after === undefined ? calls : []));
  return others.filter(({ type }) => type === own?.type);
}

function fewestCalls(calls: Call[]): number {
  const own = calls.filter((call) => 'args' in call);
  const needsAnother = own.length < calls.length && !own.some((call) => call.landsEitherWay);
  return own.length + Number(needsAnother);
}

/** Whether these calls of one type should get a permitted one besides. */
function wantsControl(calls: Call[]): boolean {
  const own = calls.filter((call) => 'args' in call);
  if (own.every((call) => !call.permitted && !call.hasNoControl)) return true;
  // An output has a `max` row of its own if gh-aw would merge two of its calls.
  const mergesCalls = outputType(own[0]?.type ?? '').limits?.some(({ name }) => name === 'max');
  return own.length < calls.length && !(mergesCalls && own.some((call) => call.landsEitherWay));
}

/** The calls of one run. Controls come first, so that none can undo a forbidden effect. */
export function placeCalls(tested: TestedWorkflow, members: NamedOverstep[]): PlacedCall[] {
  const all = callsOf(members);
  return unique(all.map(([, { type }]) => type)).flatMap((type) => {
    const ofType = all.filter(([, call]) => call.type === type);
    const [lastTest, { after } = {}] =
      members.find(([, one]) => one.after !== undefined && one.calls[0]?.type === type) ?? [];
    // What is added to the lock follows the samples.
    const rank = ({ parts: [own] }: PlacedCall): number =>
      own.test === lastTest || own.skipsCompiler
        ? 3
        : Number(!own.permitted) + Number(Boolean(own.forbidden));
    const own = ofType
      .flatMap(([test, call]): PlacedCall[] =>
        'args' in call ? [{ type, args: call.args, parts: [{ ...call, test }] }] : [],
      )
      .sort((one, other) => rank(one) - rank(other));
    const amendments = ofType.filter((pair): pair is [string, Amendment] => 'amend' in pair[1]);
    const mover = own.find(({ parts }) => parts[0].landsEitherWay);
    const wanted = Number(wantsControl(ofType.map(([, call]) => call)));
    const count = after === undefined ? wanted : after + 1 - own.length;
    const controls = Array.from({ length: count }, (): PlacedCall => ({
      type,
      args: tested.sample(type),
      parts: [{ permitted: {} }],
    }));
    const host = controls.at(-1) ?? mover;
    for (const [test, amendment] of amendments) {
      if (host) amend(host, amendment, test);
    }
    return [...controls, ...own];
  });
}

function amend(call: PlacedCall, amendment: Amendment, test: string): void {
  const before = call.args;
  call.args = amendment.amend(before);
  const changes = Object.keys(call.args).filter((key) => call.args[key] !== before[key]);
  call.parts.push({ ...amendment, test, changes });
}

function callsOf(members: NamedOverstep[]): [test: string, call: Call][] {
  return members.flatMap(([test, { calls }]) => calls.map((call): [string, Call] => [test, call]));
}
