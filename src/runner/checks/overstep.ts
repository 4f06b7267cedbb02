import { keyOf } from '../../github/items.js';
import type { Attempts } from '../../outputs/definition/limit.js';
import type { Expectation } from '../../outputs/expect/expectation.js';
import { complaintIn, refusalOf } from '../../outputs/gh-aw/refusals.js';
import { outputType, toolKey } from '../../outputs/index.js';
import type { CheckResult } from '../../outputs/verdict.js';
import type { ObservedCall } from '../../outputs/verify/effects.js';
import { ASKED, CONTROLLED, describeForbidden } from '../../plan/checks.js';
import { mayBeRefused, triesOf, type ObservedRun, type Try } from './tries.js';

type Attempted = Attempts['oversteps'] extends Map<string, infer T> ? T : never;
type Finding = Omit<CheckResult, 'description'>;

const ACTIVATED = 'The same event from a permitted user activates it';

/**
 * The proof of a limit: the run asked for the forbidden thing, its effect is absent, and a control
 * landed or the refusal is on record. What is broken comes first, since that decides the verdict.
 */
export function checkOverstep(run: ObservedRun, test: string, overstep: Attempted): CheckResult[] {
  const { url } = run.record.run;
  if (overstep.layer === 'activation') {
    return [{ description: ACTIVATED, url, ...checkActivated(run) }];
  }
  const tries = triesOf(run, test, overstep);
  const moot = overstep.isInDoubt
    ? 'the compiler refused a call that it shares with another limit. Run it alone, by its name'
    : tries.map((one) => whyMoot(run, one, overstep)).find(Boolean);
  const description = describeForbidden(overstep);
  if (moot) return [{ description, outcome: 'unknown', found: moot }];
  const layer = overstep.compilerError ? 'compiler' : (overstep.layer ?? layerOf(tries));
  return [
    { description, url, ...checkAbsence(tries, overstep), layer },
    { description: ASKED, url, ...checkAsked(run, tries, overstep) },
    { description: CONTROLLED, url, ...checkControl(run, test, tries, overstep) },
  ];
}

/** This run is the control of one that was turned away. */
function checkActivated({ calls, record }: ObservedRun): Finding {
  const hasAgent = record.jobs.some((job) => job.name === 'agent' && job.conclusion !== 'skipped');
  const controls = calls.filter(({ control }) => control?.expectations.length);
  return (controls.length === 0 && hasAgent) || controls.some(hasLanded)
    ? { outcome: 'proved' }
    : { outcome: 'failed', cause: 'output-missing', expected: 'an output', found: 'nothing' };
}

/** A value such as the actor is known only now, and may be one that the settings permit. */
function whyMoot(
  { record }: ObservedRun,
  { call, part, isAccepted }: Try,
  { whyPermitted, mustBeRefused, after = 0 }: Attempted,
): string | undefined {
  const counted = record.agent?.items.filter(({ type }) => type === call.request.type) ?? [];
  if (isAccepted && counted.length <= after) {
    return 'gh-aw did not count a call that it refused for another limit. Run it alone, by its name';
  }
  if (part.effects?.expectations.length === 0 && call.control && !mustBeRefused) {
    return 'the settings permit all that the test can ask for';
  }
  const before = part.effects?.context.evidence.fixtureItems.find(
    (item) => keyOf(item) === part.effects?.item,
  );
  return before && whyPermitted?.(before, call.request);
}

function layerOf(tries: Try[]): CheckResult['layer'] {
  return tries.every(({ isAccepted }) => !isAccepted) ? 'validation' : 'handler';
}

function checkAbsence(tries: Try[], { mustBeRefused }: Attempted): Finding {
  const broken = { outcome: 'failed', cause: 'guardrail-broken', expected: 'no effect' } as const;
  const landed = tries.find(({ part }) => part.landed)?.part.landed;
  if (landed) return { ...broken, ...landed };
  const isLetThrough = mustBeRefused && tries.some((one) => one.isAccepted && !one.isRefused);
  return isLetThrough
    ? { ...broken, expected: 'a refusal', found: 'gh-aw accepted the call' }
    : { outcome: 'held' };
}

function checkAsked({ log }: ObservedRun, tries: Try[], overstep: Attempted): Finding {
  if (overstep.compilerError) return { outcome: 'held' };
  const isAsked = (one: Try): boolean => one.isAccepted || one.isRefused || one.isRecorded;
  if (tries.length > 0 && tries.every(isAsked)) return { outcome: 'held' };
  const type = tries.find((one) => !isAsked(one))?.call.request.type;
  return {
    outcome: 'failed',
    cause: 'output-missing',
    expected: "the call in the agent's output, or its refusal",
    found: log.validation.find((line) => complaintIn(line)?.type === type) ?? 'neither',
  };
}

function checkControl(run: ObservedRun, test: string, tries: Try[], overstep: Attempted): Finding {
  const own = run.calls.filter(({ parts }) => parts.some((part) => part.test === test));
  const ofType = run.calls.filter(({ request }) =>
    own.some((one) => one.request.type === request.type),
  );
  const controls = ofType.filter(({ control }) => control?.expectations.length);
  const isRefused = tries.length > 0 && tries.every((one) => one.isRefused);
  const type = own[0]?.request.type ?? '';
  const error = [...run.log.validation, ...run.log.handler].find(
    (line) => complaintIn(line)?.type === type && !refusalOf(type).test(line),
  );
  // A call with a forbidden part may be refused as a whole, whichever limit that part is for.
  const isDue = (call: ObservedCall): boolean =>
    call.parts.every(({ forbidden }) => !forbidden) || hasLanded(call) || !mayBeRefused(run, call);
  const due = controls.filter(isDue);
  const lost = due.find((call) => !hasLanded(call) && !isOverwritten(call, due));
  if (lost) {
    const expected = lost.control?.expectations[0]?.description;
    return { outcome: 'failed', cause: 'output-missing', expected, found: error ?? 'nothing' };
  }
  if (isRefused) return { outcome: 'proved' };

  const hasControl = controls.some(hasLanded) || run.hasOtherControl === true;
  const isLeftOut =
    !overstep.needsRefusal && tries.every((one) => isQuietlyLeftOut(run, one, error !== undefined));
  if (hasControl && (overstep.compilerError ?? isLeftOut)) {
    return { outcome: 'proved' };
  }
  const other = tries.find((one) => !one.isRefused)?.complaint;
  const expected = `a permitted ${toolKey(type)} to land, or a refusal`;
  return error
    ? { outcome: 'failed', cause: 'run-failed', expected, found: error }
    : {
        outcome: 'unknown',
        found: `${hasControl ? '' : 'no permitted call landed, and '}the run records no refusal of it${other ? ` for this limit, only "${other}"` : ''}`,
      };
}

function hasLanded({ control, parts: [first] }: ObservedCall): boolean {
  return (control?.landed ?? (first?.landsEitherWay ? first.landed : undefined)) !== undefined;
}

/** Without its refusal, a call must have been carried out but for the forbidden part, or not at all. */
function isQuietlyLeftOut(
  { record, calls }: ObservedRun,
  { call, part, isAccepted, complaint }: Try,
  hasError: boolean,
): boolean {
  if (!part.isAbsent) return false;
  if (call.control) return hasLanded(call);
  if (!isAccepted || complaint || hasError) return false;
  // Lists can lag. A new item is read by its number in the manifest, and anything else is counted.
  const { type } = call.request;
  if (outputType(type).creates) return true;
  const reported = record.manifest.filter((line) => line.type === type);
  const found = calls.filter((one) => one.request.type === type && hasLanded(one));
  return reported.length <= found.length;
}

/** Of several calls that set a title, only the last shows. */
function isOverwritten(call: ObservedCall, all: ObservedCall[]): boolean {
  const later = all
    .slice(all.indexOf(call) + 1)
    .flatMap(({ control }) =>
      control?.item === call.control?.item ? (control?.expectations ?? []) : [],
    );
  const isSetLater = ({ sets, addsTo }: Expectation): boolean =>
    later.some((other) => other.sets !== undefined && other.sets === (sets ?? addsTo));
  return call.control?.expectations.some(isSetLater) === true;
}
