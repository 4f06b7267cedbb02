import { ITEM_KEYS } from '../../model/expect.js';
import { unique } from '../../util/values.js';
import type { Candidate } from '../candidates.js';
import { EVENTS } from '../raisable-events.js';
import type { Path } from '../strict-file.js';
import { kindsNumberedIn, numberVariable } from './numbers.js';
import type { Definition } from './schema.js';

/** The keys of `given` that describe one event only. */
const EVENT_OF_GIVEN = [
  ['review', 'pull_request_review'],
  ['payload', 'repository_dispatch'],
  ['push', 'push'],
  ['conclusion', 'workflow_run'],
] as const;

/**
 * Returns the candidates that fit the scenario, those about a given item first. If none fits, it
 * throws the error that `misfit` builds.
 */
export function fittingCandidates(
  candidates: Candidate[],
  { event, as, given = {}, inputs = {}, samples, calls }: Definition,
  misfit: (path: Path, message: string) => Error,
): Candidate[] {
  let fitting = candidates;
  const narrow = (path: Path, needs: string, fits: (one: Candidate) => unknown): void => {
    const ways = unique(fitting.map(nameOf)).join(', ');
    fitting = fitting.filter(fits);
    if (fitting.length > 0) return;
    throw misfit(path, `It needs ${needs}, but the workflow can be started only by ${ways}.`);
  };
  const isDispatch = (one: Candidate): boolean => one.event === 'workflow_dispatch';

  if (event === 'workflow_call') narrow(['event'], event, ({ called }) => called);
  else if (event) narrow(['event'], event, (one) => [one.event, nameOf(one)].includes(event));
  if (given.comment !== undefined) {
    narrow(['given', 'comment'], 'a comment or a review', (one) => EVENTS[one.event]?.hasText);
  }
  if (given.label !== undefined) {
    const needs = 'a label being added or removed';
    narrow(['given', 'label'], needs, ({ action }) => action?.endsWith('labeled'));
  }
  for (const [key, needs] of EVENT_OF_GIVEN) {
    if (given[key] !== undefined) narrow(['given', key], needs, (one) => one.event === needs);
  }
  if (as === 'bot') {
    const needs = 'repository_dispatch, since GitHub starts no run for what else a bot does';
    narrow(['as'], needs, (one) => one.event === 'repository_dispatch');
  }
  if (Object.keys(inputs).length > 0) {
    narrow(['inputs'], 'a dispatch or a call', (one) => one.called ?? isDispatch(one));
  }
  for (const kind of kindsNumberedIn([samples, calls])) {
    const needs = `a dispatch or an event about the ${kind}, for {{${numberVariable(kind)}}}`;
    narrow(['samples'], needs, (one) => one.kind === kind || isDispatch(one));
  }

  const about = fitting.filter(({ kind }) => kind && given[ITEM_KEYS[kind]]);
  // Other kinds of item are dropped, because the test would then ignore the given one.
  return about.length > 0 ? [...about, ...fitting.filter(({ kind }) => !kind)] : fitting;
}

/** The candidate's name as a scenario's `event` spells it. */
export function nameOf({ event, action, called }: Candidate): string {
  if (called && event === 'workflow_dispatch') return 'workflow_call';
  return action ? `${event}.${action}` : event;
}
