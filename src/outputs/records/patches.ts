import { flagOf, textOf, textsOf } from '../../util/values.js';
import { guardOlder } from '../definition/older-fixtures.js';
import type { OutputType } from '../definition/output-type.js';
import { refuse, sampleItem } from '../definition/samples.js';
import { expectCreated, labelsOf } from '../expect/created.js';
import { filesOf } from '../expect/diff.js';
import { given, type Expectation } from '../expect/expectation.js';
import { expectFiles, expectPush } from '../expect/patch.js';
import { expectAssignee, expectReviewer } from '../expect/people.js';
import {
  asFallbackIssue,
  expectIssueForPullRequest,
  expectIssueForPush,
} from '../expect/protected-files.js';
import { expectDraft, expectField } from '../expect/state.js';
import { branchName, isBranchOf, settingNames } from '../gh-aw/names.js';
import { hasOwnToken, mayBeOn, type Request } from '../gh-aw/request.js';
import { PULL } from '../gh-aw/subject.js';
import { maxUpTo } from '../limits/common.js';
import { allowedValues, LABELS } from '../limits/lists.js';
import { newFileAllowedBy } from '../limits/patch-paths.js';
import {
  PATCH_LIMITS,
  protectedFiles,
  PULL_REQUEST_LIMITS,
  PUSH_LIMITS,
} from '../limits/patches.js';

export const createPullRequest: OutputType = {
  max: 1,
  creates: 'pull request',
  changes: 'anything',
  guard(request, fixtures) {
    const { settings, args } = request;
    if (mayBeOn(settings['auto-merge'])) {
      refuse(
        'With auto-merge its patch would land on the base branch for good. Turn that off to test it.',
      );
    }
    for (const base of textsOf([settings['base-branch'], args.base])) fixtures.baseBranch(base);
    guardOlder('pull request', request, fixtures);
  },
  arrange(request, fixtures) {
    const { repository, settings } = request;
    const branch = branchOf(request);
    fixtures.labels(labelsOf(request), { createdByRun: true });
    fixtures.requireUsers('assignable', settingNames(settings.assignees));
    fixtures.requireUsers('collaborator', settingNames(settings.reviewers));
    const exact = flagOf(settings['preserve-branch-name']) ?? false;
    if (branch) fixtures.mayCreateBranch(branch, { exact });
    if (branch && exact) fixtures.require({ kind: 'no-branch', repository, name: branch });
    if (!hasOwnToken(settings)) {
      fixtures.require({ kind: 'actions-pull-requests', repository });
    }
  },
  expect(request) {
    const { settings, args } = request;
    return [
      ...expectCreated('pull request', request),
      expectDraft(flagOf(settings.draft) ?? true),
      ...given(branchOf(request), (branch) =>
        expectHead(branch, flagOf(settings['preserve-branch-name'])),
      ),
      ...given(args.base ?? settings['base-branch'], (base) =>
        expectField('base', base, ({ pull }) => pull?.base),
      ),
      ...given(args.patch, () => expectFiles(filesOf(request))),
      ...settingNames(settings.assignees).map(expectAssignee),
      ...[settings.reviewers, settings['team-reviewers']].flatMap(settingNames).map(expectReviewer),
    ];
  },
  limits: [
    protectedFiles('request_review'),
    ...PATCH_LIMITS,
    ...PULL_REQUEST_LIMITS,
    allowedValues('allowed-labels', LABELS),
  ],
  // With too many files, a newer gh-aw opens an issue instead, and only warns.
  refusalLine: /^##\[warning\]Pull request limit exceeded: /,
  fallback: {
    creates: 'issue',
    arrange(request, fixtures) {
      // gh-aw pushes the branch all the same.
      createPullRequest.arrange?.(asFallbackIssue(request), fixtures);
      fixtures.mayOpenFallbackIssue();
    },
    expect: expectIssueForPullRequest,
  },
  sample: (_, context) => ({
    ...sampleItem('pull request', context),
    branch: context.branch(),
    patch: context.patch('proposed', 'request_review'),
  }),
};

export const pushToPullRequestBranch: OutputType = {
  max: 1,
  namesInLock: { 'required-title-prefix': 'title-prefix', 'required-labels': 'labels' },
  subject: { ...PULL, triggerWins: true },
  raises: 'synchronize',
  changes: ['head commit'],
  references: ({ settings, args }) => [settings.branch, args.branch],
  arrange({ settings, args }, fixtures) {
    const pull = fixtures.subject();
    fixtures.putLabels(pull, settingNames(settings.labels));
    for (const branch of [settings.branch, args.branch]) fixtures.bindInput(branch, 'branch', pull);
    // gh-aw's tool holds the whole branch to `allowed-files`, the fixture's commit included.
    if (!pull || textsOf(settings['allowed-files']).length === 0) return;
    pull.onlyTheseFiles = true;
    const path = newFileAllowedBy(settings, 'e2e-fixture');
    if (path && Object.keys({ ...pull.files, ...pull.contents }).length === 0) pull.files[path] = 1;
  },
  expect: (request) => [expectPush(request)],
  limits: [
    ...PUSH_LIMITS,
    protectedFiles('blocked'),
    ...PATCH_LIMITS,
    maxUpTo(1, 'All samples of a push go onto one branch.'),
  ],
  fallback: {
    // The issue is found by its link to the run.
    manifest: 'optional',
    arrange(request, fixtures) {
      pushToPullRequestBranch.arrange?.(request, fixtures);
      fixtures.mayOpenFallbackIssue();
    },
    expect: (request) => [expectIssueForPush(request)],
  },
  sample: (_, { patch }) => ({ message: 'A sample commit', patch: patch('pushed', 'blocked') }),
};

function branchOf({ settings, args }: Request): string | undefined {
  const branch = textOf(args.branch);
  const prefix = textOf(settings['branch-prefix']) ?? '';
  return branch && branchName(branch.startsWith(prefix) ? branch : `${prefix}${branch}`);
}

function expectHead(branch: string, exact = false): Expectation {
  const matches = (found: string): boolean => isBranchOf(found, { name: branch, exact });
  return expectField('branch', branch, ({ pull }) => pull?.head, matches);
}
