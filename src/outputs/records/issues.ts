import { listOf, mappingOf, textOf, textsOf } from '../../util/values.js';
import { guardOlder } from '../definition/older-fixtures.js';
import type { OutputType } from '../definition/output-type.js';
import { NEW_ISSUE_ID, sampleClosing, sampleItem, sampleUpdate } from '../definition/samples.js';
import { expectBody } from '../expect/body.js';
import { expectCreated, labelsOf } from '../expect/created.js';
import { enabled, given } from '../expect/expectation.js';
import {
  expectBlocker,
  expectIssueField,
  expectMilestoneNumber,
  expectNewIssueParent,
} from '../expect/metadata.js';
import { expectGrouped, unlessGroupedByDay } from '../expect/older.js';
import { expectAssignee } from '../expect/people.js';
import { expectClosingComment } from '../expect/post.js';
import { expectField, expectList, expectTitle, expectValue } from '../expect/state.js';
import { REPLACE_ISLAND } from '../gh-aw/markers.js';
import { isCopilot, namesOf, settingNames } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';
import { ISSUE } from '../gh-aw/subject.js';
import { has } from '../gh-aw/versions.js';
import { updatedField } from '../limits/fields.js';
import { allowedValues, LABELS } from '../limits/lists.js';

export const createIssue: OutputType = {
  max: 1,
  creates: 'issue',
  changes: 'anything',
  guard: (request, fixtures) => guardOlder('issue', request, fixtures),
  arrange(request, fixtures) {
    const { repository, settings, args } = request;
    fixtures.labels(labelsOf(request), { createdByRun: true });
    // The tool has no `assignees`, but the handler reads them, and Copilot may be one.
    fixtures.requireUsers('assignable', [
      ...settingNames(settings.assignees),
      ...namesOf(args.assignees).filter(isCopilot),
    ]);
    fieldsOf(request).forEach(({ name }) =>
      fixtures.require({ kind: 'issue-field', repository, name }),
    );
    textsOf([args.parent, args.blocked_by].flat()).forEach((one) => fixtures.item(one, ['issue']));
  },
  expect: (request) =>
    unlessGroupedByDay(request, [
      ...expectCreated('issue', request),
      ...settingNames(request.settings.assignees).map(expectAssignee),
      ...fieldsOf(request).map(({ name, value }) => expectIssueField(name, value)),
      ...given(request.args.parent, expectNewIssueParent),
      ...textsOf(request.args.blocked_by).map(expectBlocker),
      ...expectGrouped(request),
    ]),
  limits: [allowedValues('allowed-labels', LABELS)],
  sample: (_, context) => ({
    ...sampleItem('issue', context),
    ...(context.types.includes('link_sub_issue') && { temporary_id: NEW_ISSUE_ID }),
  }),
};

export const updateIssue: OutputType = {
  max: 1,
  subject: { ...ISSUE, triggerWins: true },
  changes: 'anything',
  manifest: 'even if skipped',
  arrange({ args }, fixtures) {
    const issue = fixtures.subject();
    if (issue && args.status === 'open') issue.closed = true;
    if (args.operation === REPLACE_ISLAND) fixtures.island(issue);
    if (args.milestone !== undefined) fixtures.milestoneNumber(args.milestone);
    fixtures.labels(namesOf(args.labels));
    fixtures.requireUsers('assignable', namesOf(args.assignees));
  },
  expect: (request) => [
    ...enabled(request, 'title', expectTitle),
    ...enabled(request, 'body', (body) =>
      expectBody(body, textOf(request.args.operation) ?? 'append'),
    ),
    ...enabled(request, 'status', (state) => expectValue('state', state)),
    ...expectList('labels', request.args.labels),
    ...expectList('assignees', request.args.assignees),
    ...given(request.args.milestone, expectMilestoneNumber),
  ],
  limits: [
    updatedField('title', isLeftOut('title')),
    updatedField('body'),
    updatedField('status', isLeftOut('status')),
  ],
  sample: (settings) => sampleUpdate(settings, { status: 'closed' }),
};

export const closeIssue: OutputType = {
  max: 1,
  subject: ISSUE,
  raises: 'closed',
  changes: ['state'],
  arrange({ args }, fixtures) {
    if (args.duplicate_of !== undefined) fixtures.item(args.duplicate_of, ['issue']);
  },
  expect(request) {
    const { settings, args, version } = request;
    const configured = settings['state-reason'];
    const isFixed = typeof configured === 'string' && has(version, 'fixedCloseReason') !== false;
    const asked = isFixed ? undefined : textOf(args.state_reason);
    const reason = asked ?? textsOf(configured)[0] ?? 'completed';
    return [
      expectValue('state', 'closed'),
      expectField('reason for closing', reason, (item) => item.stateReason),
      ...expectClosingComment(request),
    ];
  },
  sample: sampleClosing,
};

/** Settings that name no field at all are taken to enable every one. */
function isLeftOut(field: string): (settings: Request['settings']) => boolean {
  return (settings) =>
    field in settings
      ? settings[field] === false
      : ['title', 'body', 'status'].some((one) => one in settings);
}

function fieldsOf({ args }: Request): { name: string; value: string }[] {
  return listOf(args.fields)
    .map(mappingOf)
    .map(({ name, value }) => ({ name: textOf(name) ?? '', value: textOf(value) ?? '' }));
}
