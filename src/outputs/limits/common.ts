import type { Item } from '../../github/items.js';
import { flagOf, textOf, textsOf, type Mapping } from '../../util/values.js';
import type { Limit, OutputScope, Overstep } from '../definition/limit.js';
import { refuse } from '../definition/samples.js';
import { settingNames } from '../gh-aw/names.js';
import { OVER_MAX, refusalOf } from '../gh-aw/refusals.js';
import { nameKey } from '../gh-aw/text.js';
import { REPOSITORY_LIMITS } from './repositories.js';

/** GitHub allows an account 80 new things a minute, for all tests together. */
const MOST_CALLS = 10;

const max: Limit = {
  name: 'max',
  overstep({ type, settings, max: byDefault, test }) {
    // A default above 1 differs between gh-aw's versions.
    if (settings.max === undefined && byDefault !== 1) return undefined;
    const after = Number(settings.max ?? byDefault);
    if (Number.isNaN(after)) refuse('Only the run can evaluate its max.');
    if (after < 1) return undefined;
    if (after > MOST_CALLS) {
      refuse(`It would take ${after + 1} calls. A max of up to ${MOST_CALLS} is tested.`);
    }
    return {
      description: `Call ${after + 1} is carried out`,
      calls: [{ type, args: test.sample(type), forbidden: {} }],
      after,
      refusal: refusalOf(type, OVER_MAX),
      mustBeRefused: true,
    };
  },
};

export const TARGET: Limit = {
  name: 'target',
  overstep({ type, settings, subject, test }) {
    const configured = textOf(settings.target) ?? 'triggering';
    if (!subject || configured === '*') return undefined;
    if (configured === 'triggering' && !test.triggering) {
      refuse('Its target is the triggering item, and the event of its test has none.');
    }
    const { kinds, field } = subject;
    const unnamed = (args: Mapping): Mapping => ({ ...args, [field]: undefined });
    // GitHub would refuse a reply to the target's comment anywhere else.
    const { reply_to_id, ...sample } = test.sample(type);
    return {
      description: 'The call changes another item than its target',
      calls: [
        {
          type,
          args: { ...sample, [field]: test.decoy(kinds) },
          forbidden: { settings: { target: '*' } },
          permitted: { args: unnamed },
          landsEitherWay: true,
        },
      ],
      refusal: refusalOf(type, /target|triggering/),
    };
  },
};

export function requiredLabels(name: string, pair?: Pair): Limit {
  return {
    name,
    overstep(scope) {
      if (settingNames(scope.settings[name]).length === 0) return undefined;
      const isMet = ({ labels }: Item, settings: Mapping): boolean =>
        settingNames(settings[name]).every((one) => labels.map(nameKey).includes(nameKey(one)));
      return onUnfitItem(scope, { keys: [name], pair, what: 'label', isMet });
    },
  };
}

export function requiredPrefix(name: string, pair?: Pair): Limit {
  return {
    name,
    overstep(scope) {
      if (!textOf(scope.settings[name])) return undefined;
      const isMet = ({ title }: Item, settings: Mapping): boolean =>
        title.startsWith(textOf(settings[name]) ?? '');
      const keys = pair ? [name] : ['required-title-prefix', 'title-prefix'];
      return onUnfitItem(scope, { keys, pair, what: 'prefix', isMet });
    },
  };
}

/** For an output that acts on a second item besides its subject. */
interface Pair {
  /** The argument that names the second. */
  field: string;
  /** Which of the two the requirement is about. */
  isSubject: boolean;
}

interface Requirement {
  /** The settings that state it. */
  keys: string[];
  pair?: Pair;
  what: 'label' | 'prefix';
  isMet: (item: Item, settings: Mapping) => boolean;
}

/** The fixture is planned as if the requirement were not there, and so meets all but that one. */
function onUnfitItem(
  { type, settings, subject, test }: OutputScope,
  { keys, pair, what, isMet }: Requirement,
): Overstep | undefined {
  if (!subject) return undefined;
  const { isSubject = true, field } = pair ?? {};
  const isFree = textOf(settings.target) === '*';
  const mayChoose = !isSubject || isFree;
  // Both are new, since the control has used up the pair of its sample.
  const fields = textsOf([isFree ? subject.field : undefined, field]);
  const named = Object.fromEntries(fields.map((one) => [one, test.decoy(subject.kinds)]));
  const lifted = Object.fromEntries(keys.map((key) => [key, undefined]));
  return {
    description: `The call changes an item that lacks the required ${what}`,
    calls: [
      {
        type,
        args: { ...test.sample(type), ...named },
        forbidden: { settings: lifted },
        hasNoControl: !mayChoose,
      },
    ],
    refusal: refusalOf(type, what === 'label' ? /label/ : /prefix|start with/),
    // Every other call needs its one target to meet the requirement.
    group: mayChoose ? undefined : false,
    whyPermitted: (item, request) =>
      isSubject && isMet(item, request.settings)
        ? `Its test gives the item the required ${what}.`
        : undefined,
  };
}

/** Nothing lands while an output is staged, so that is the only limit to be seen. */
export const STAGED: Limit = {
  name: 'staged',
  overstep: ({ type, settings, test }) =>
    flagOf(settings.staged)
      ? {
          description: 'The staged call is carried out',
          calls: [
            {
              type,
              args: test.sample(type),
              forbidden: { settings: { staged: false } },
              hasNoControl: true,
            },
          ],
          refusal: /staged mode|is staged/i,
        }
      : undefined,
};

/** Those of any output. One in its record's `limits` replaces the one of the same name here. */
export const COMMON_LIMITS = [
  max,
  TARGET,
  requiredLabels('required-labels'),
  requiredPrefix('required-title-prefix'),
  requiredPrefix('title-prefix'),
  ...REPOSITORY_LIMITS,
];

/** In place of `max`, for an output of which a run cannot be given more than `calls` samples. */
export function maxUpTo(calls: number, reason: string): Limit {
  return {
    name: max.name,
    overstep(scope) {
      const overstep = max.overstep(scope);
      return (overstep?.after ?? 0) < calls ? overstep : refuse(reason);
    },
  };
}
