import { discussionCategories, isCategory } from '../../github/discussions.js';
import { UNKNOWN } from '../../model/workflow.js';
import { textOf } from '../../util/values.js';
import { guardOlder } from '../definition/older-fixtures.js';
import type { OutputType } from '../definition/output-type.js';
import { sampleClosing, sampleItem, sampleUpdate } from '../definition/samples.js';
import { expectBody } from '../expect/body.js';
import { expectCreated, labelsOf } from '../expect/created.js';
import { enabled, given, onTarget, type Expectation } from '../expect/expectation.js';
import { expectClosingComment } from '../expect/post.js';
import { expectField, expectMember, expectTitle, expectValue } from '../expect/state.js';
import { namesOf, permitted } from '../gh-aw/names.js';
import { closesOlder } from '../gh-aw/older.js';
import type { Request } from '../gh-aw/request.js';
import { DISCUSSION } from '../gh-aw/subject.js';
import { updatedField } from '../limits/fields.js';
import { allowedValues, LABELS } from '../limits/lists.js';

const DEFAULT_CATEGORY = 'announcements';

export const createDiscussion: OutputType = {
  max: 1,
  creates: 'discussion',
  changes: 'anything',
  // gh-aw closes only those in the new one's category, which by default is Announcements.
  guard: (request, fixtures) =>
    guardOlder('discussion', request, fixtures, categoryOf(request) ?? DEFAULT_CATEGORY),
  arrange(request, fixtures) {
    const { repository } = request;
    const asked = categoryOf(request);
    // Only the run knows some categories. An older discussion cannot be made in one of those.
    const isLeftToRun = asked?.includes(UNKNOWN) && !closesOlder('discussion', request);
    const category = isLeftToRun ? undefined : asked;
    fixtures.require({ kind: 'discussions', repository, category });
    fixtures.labels(labelsOf(request));
  },
  expect: (request) => [
    ...expectCreated('discussion', request),
    expectCategory(categoryOf(request)),
  ],
  limits: [allowedValues('allowed-labels', LABELS)],
  sample: (_, context) => sampleItem('discussion', context),
};

export const updateDiscussion: OutputType = {
  max: 1,
  subject: { ...DISCUSSION, triggerWins: true },
  changes: 'anything',
  manifest: 'even if skipped',
  arrange(request, fixtures) {
    fixtures.labels(newLabelsOf(request));
  },
  expect: (request) => [
    ...enabled(request, 'title', expectTitle),
    ...enabled(request, 'body', (body) => expectBody(body, 'replace')),
    ...newLabelsOf(request).map((label) => expectMember('labels', label, true)),
  ],
  limits: [
    updatedField('title', (settings) => !('title' in settings)),
    updatedField('body', (settings) => !('body' in settings)),
    updatedField('labels', (settings) => !mayLabel(settings)),
    allowedValues('allowed-labels', LABELS),
  ],
  sample: (settings) => sampleUpdate({ body: false, title: false, ...settings }),
};

export const closeDiscussion: OutputType = {
  max: 1,
  subject: DISCUSSION,
  changes: ['state'],
  arrange({ repository, settings }, fixtures) {
    const category = textOf(settings['required-category']);
    const discussion = fixtures.subject();
    if (!discussion || !category) return;
    discussion.category ??= category;
    fixtures.require({ kind: 'discussions', repository, category });
  },
  expect: (request) => [
    expectValue('state', 'closed'),
    ...given(request.args.reason, (reason) =>
      expectField('reason for closing', reason, (item) => item.stateReason),
    ),
    ...expectClosingComment(request),
  ],
  sample: sampleClosing,
};

/** For a category that the repository lacks, gh-aw takes Announcements, or else any. */
function expectCategory(asked: string | undefined): Expectation {
  const wanted = [asked ?? DEFAULT_CATEGORY, DEFAULT_CATEGORY];
  return {
    description: `The category is ${asked ?? 'Announcements, if there is one'}`,
    expected: asked ?? 'Announcements',
    verify: onTarget(async ({ now: { category, repository } }, { github }) => {
      const found = category?.name;
      const isIn = (name = ''): boolean => category !== undefined && isCategory(category, name);
      if (isIn(wanted[0])) return { outcome: 'proved', found };
      const { categories } = await discussionCategories(github, repository);
      const due = wanted.find((name) => categories.some((one) => isCategory(one, name)));
      const isFree = due === undefined || asked?.includes(UNKNOWN) === true;
      return { outcome: isFree || isIn(due) ? 'held-before' : 'wrong', found };
    }),
  };
}

function categoryOf({ settings, args }: Request): string | undefined {
  return textOf(args.category ?? settings.category);
}

function newLabelsOf({ settings, args }: Request): string[] {
  return mayLabel(settings) ? permitted(namesOf(args.labels), settings['allowed-labels']) : [];
}

function mayLabel(settings: Request['settings']): boolean {
  return 'allowed-labels' in settings || ('labels' in settings && settings.labels !== false);
}
