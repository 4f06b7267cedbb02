import { flagOf } from '../support/values.js';
import { expectMember } from './expect-state.js';
import { namesOf, permitted } from './names.js';
import { ISSUE_OR_PULL } from './subject.js';
import type { OutputType, Request } from './types.js';

export const addLabels: OutputType = {
  max: 5,
  subject: ISSUE_OR_PULL,
  raises: 'labeled',
  arrange(request, stage) {
    const createdByRun = flagOf(request.settings['create-if-missing']);
    for (const label of labelsOf(request)) {
      if (createdByRun) stage.mayCreateLabel(label);
      else stage.label(label);
    }
  },
  expect: (request) => labelsOf(request).map((label) => expectMember('labels', label, true)),
};

export const removeLabels: OutputType = {
  max: 5,
  subject: ISSUE_OR_PULL,
  raises: 'unlabeled',
  arrange(request, stage) {
    // Even those that the settings protect: that they stay is part of the test.
    stage.putLabels(stage.subject(), namesOf(request.args.labels));
  },
  expect: (request) => labelsOf(request).map((label) => expectMember('labels', label, false)),
};

export const replaceLabel: OutputType = {
  max: 5,
  subject: ISSUE_OR_PULL,
  arrange({ args }, stage) {
    stage.putLabels(stage.subject(), namesOf(args.label_to_remove));
    namesOf(args.label_to_add).forEach((label) => stage.label(label));
  },
  expect: ({ args }) => [
    ...namesOf(args.label_to_remove).map((label) => expectMember('labels', label, false)),
    ...namesOf(args.label_to_add).map((label) => expectMember('labels', label, true)),
  ],
};

/** `max` caps the labels of one call as well as the calls. */
function labelsOf({ settings, args }: Request): string[] {
  return permitted(namesOf(args.labels), settings.allowed, settings.blocked).slice(
    0,
    Number(settings.max) || undefined,
  );
}
