import { flagOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { refuse, STEM } from '../definition/samples.js';
import { onTarget, type Expectation } from '../expect/expectation.js';
import { expectMember } from '../expect/state.js';
import { namesOf, permitted, sanitisedLabels, settingNames } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';
import { ISSUE_OR_PULL, type Subject } from '../gh-aw/subject.js';
import { nameKey } from '../gh-aw/text.js';
import { has } from '../gh-aw/versions.js';
import { allowedValues, blockedValues, LABELS, MADE_UP, type Restricted } from '../limits/lists.js';

const LABELLED: Subject = { ...ISSUE_OR_PULL, triggerWins: 'labellingIgnoresNumber' };
const NEW_LABEL: Restricted = { ...LABELS, argument: 'label_to_add', isList: false };
/** Not the label that add-labels is refused, since the two would cancel out. */
const OLD_LABEL: Restricted = { ...LABELS, values: MADE_UP.map((name) => `${name}-to-remove`) };

export const addLabels: OutputType = {
  max: 5,
  subject: LABELLED,
  raises: 'labeled',
  changes: ['labels'],
  arrange(request, fixtures) {
    const createdByRun = flagOf(request.settings['create-if-missing']);
    fixtures.labels(labelsOf(request, hasMaxLabels(request) === false), { createdByRun });
  },
  expect(request) {
    const isUncapped = hasMaxLabels(request);
    const due = labelsOf(request, !isUncapped);
    const rest = isUncapped === undefined ? labelsOf(request, false).slice(due.length) : [];
    return [
      ...due.map((label) => expectMember('labels', label, true)),
      ...(rest.length > 0 ? [expectAllOrNone(rest)] : []),
    ];
  },
  limits: [allowedValues('allowed', LABELS), blockedValues(LABELS)],
  sample: ({ allowed, blocked }) => ({ labels: [sampleLabels(allowed, blocked)[0]] }),
};

export const removeLabels: OutputType = {
  max: 5,
  subject: LABELLED,
  raises: 'unlabeled',
  changes: ['labels'],
  arrange(request, fixtures) {
    // The fixture also gets the labels that the settings protect, to check that those stay.
    fixtures.putLabels(fixtures.subject(), namesOf(request.args.labels));
  },
  expect: (request) => labelsOf(request, true).map((label) => expectMember('labels', label, false)),
  limits: [allowedValues('allowed', OLD_LABEL), blockedValues(OLD_LABEL)],
  // Not the label that add-labels takes, since the two would cancel out.
  sample: ({ allowed, blocked }) => ({ labels: [sampleLabels(allowed, blocked).at(-1)] }),
};

export const replaceLabel: OutputType = {
  max: 5,
  subject: LABELLED,
  changes: ['labels'],
  arrange({ args }, fixtures) {
    fixtures.putLabels(fixtures.subject(), namesOf(args.label_to_remove));
    fixtures.labels(namesOf(args.label_to_add));
  },
  expect: ({ args }) => [
    ...namesOf(args.label_to_remove).map((label) => expectMember('labels', label, false)),
    ...namesOf(args.label_to_add).map((label) => expectMember('labels', label, true)),
  ],
  limits: [
    allowedValues('allowed-add', NEW_LABEL),
    allowedValues('allowed-remove', { ...OLD_LABEL, argument: 'label_to_remove', isList: false }),
    blockedValues(NEW_LABEL, 'allowed-add'),
  ],
  sample: (settings) => ({
    label_to_remove: sampleLabels(settings['allowed-remove'], settings.blocked).at(-1),
    label_to_add: sampleLabels(settings['allowed-add'], settings.blocked)[0],
  }),
};

/** An older compiler rejects the setting, so a workflow that uses it has a newer one. */
function hasMaxLabels({ settings, version }: Request): boolean | undefined {
  return settings['max-labels'] !== undefined || has(version, 'maxLabels');
}

/** `isCapped`: `max` limits the labels of one call as well as the calls. `max-labels` always does. */
function labelsOf({ settings, args }: Request, isCapped: boolean): string[] {
  const labels = sanitisedLabels(
    permitted(namesOf(args.labels), settings.allowed, settings.blocked),
  );
  return labels.slice(0, Number(settings[isCapped ? 'max' : 'max-labels']) || undefined);
}

/** For the labels beyond `max`, which one version of gh-aw adds and another drops. */
function expectAllOrNone(labels: string[]): Expectation {
  return {
    description: `The labels gain all or none of ${labels.join(', ')}`,
    verify: onTarget(({ now, before }, context) => {
      const isOn = (key: string, item = now): boolean => item.labels.map(nameKey).includes(key);
      const keys = labels.map(nameKey).filter((key) => !before || !isOn(key, before));
      // If only some are there, they count as unexpected, unless another call asked for them.
      const isAll = keys.every((key) => isOn(key));
      if (isAll) for (const key of keys) context.claim(now, `labels ${key}`);
      return { outcome: 'held-before', found: now.labels.join(', ') };
    }),
  };
}

function sampleLabels(allowed: unknown, blocked: unknown): string[] {
  const names = settingNames(allowed).map((glob) => glob.replace(/\*+/g, STEM));
  const labels = permitted(names.length > 0 ? names : [STEM, `${STEM}-old`], allowed, blocked);
  return labels.length > 0 ? labels : refuse('Its sample needs a label that the settings allow.');
}
