import { ITEM_KEYS } from '../../model/expect.js';
import { unique } from '../../util/values.js';
import type { Candidate } from '../candidates.js';
import { EVENTS } from '../raisable-events.js';
import type { Path } from '../strict-file.js';
import { kindsNumberedIn, numberVariable } from './numbers.js';
import type { Definition } from './schema.js';

/** A part of a scenario that only some ways of starting the workflow can satisfy. */
interface Constraint {
  path: Path;
  applies: boolean;
  needs: string;
  fits: (candidate: Candidate) => boolean;
}

/**
 * Returns the candidates that fit the scenario, those about a given item first. If none fits, it
 * throws the error that `misfit` builds.
 */
export function fittingCandidates(
  candidates: Candidate[],
  definition: Definition,
  misfit: (path: Path, message: string) => Error,
): Candidate[] {
  let fitting = candidates;
  for (const { path, needs, fits } of constraintsOf(definition).filter(({ applies }) => applies)) {
    const ways = unique(fitting.map(nameOf)).join(', ');
    fitting = fitting.filter(fits);
    if (fitting.length === 0) {
      throw misfit(path, `It needs ${needs}, but the workflow can be started only by ${ways}.`);
    }
  }
  const about = fitting.filter(({ kind }) => kind && definition.given?.[ITEM_KEYS[kind]]);
  // Other kinds of item are dropped, because the test would then ignore the given one.
  const others = fitting.filter(({ kind }) => !kind);
  return about.length > 0 ? [...about, ...others] : fitting;
}

/** The candidate's name as a scenario's `event` spells it. */
export function nameOf({ event, action, called }: Candidate): string {
  if (called && event === 'workflow_dispatch') return 'workflow_call';
  return action ? `${event}.${action}` : event;
}

/** The keys of `given` that describe one event only. */
const EVENT_OF_GIVEN = [
  ['review', 'pull_request_review'],
  ['payload', 'repository_dispatch'],
  ['push', 'push'],
  ['conclusion', 'workflow_run'],
] as const;

function constraintsOf({
  event,
  as,
  given = {},
  inputs = {},
  samples,
  calls,
}: Definition): Constraint[] {
  const isDispatch = (one: Candidate): boolean => one.event === 'workflow_dispatch';
  return [
    {
      path: ['event'],
      applies: event !== undefined,
      needs: event ?? '',
      fits: (one) =>
        event === 'workflow_call'
          ? one.called === true
          : event === one.event || event === nameOf(one),
    },
    {
      path: ['given', 'comment'],
      applies: given.comment !== undefined,
      needs: 'a comment or a review',
      fits: (one) => EVENTS[one.event]?.hasText === true,
    },
    {
      path: ['given', 'label'],
      applies: given.label !== undefined,
      needs: 'a label being added or removed',
      fits: ({ action = '' }) => action.endsWith('labeled'),
    },
    ...EVENT_OF_GIVEN.map(([key, needs]): Constraint => ({
      path: ['given', key],
      applies: given[key] !== undefined,
      needs,
      fits: (one) => one.event === needs,
    })),
    {
      path: ['as'],
      applies: as === 'bot',
      needs: 'repository_dispatch, since GitHub starts no run for what else a bot does',
      fits: (one) => one.event === 'repository_dispatch',
    },
    {
      path: ['inputs'],
      applies: Object.keys(inputs).length > 0,
      needs: 'a dispatch or a call',
      fits: (one) => one.called ?? isDispatch(one),
    },
    ...kindsNumberedIn([samples, calls]).map((kind): Constraint => ({
      path: ['samples'],
      applies: true,
      needs: `a dispatch or an event about the ${kind}, for {{${numberVariable(kind)}}}`,
      fits: (one) => one.kind === kind || isDispatch(one),
    })),
  ];
}
