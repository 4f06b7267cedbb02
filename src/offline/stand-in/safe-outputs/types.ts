import type { Mapping } from '../values.js';

export type Permissions = Record<string, string>;

export interface OutputType {
  /** The scopes that its handler writes to. */
  writes?: readonly string[];
  /** Its handler's settings when the author gives none. */
  defaults?: Mapping;
  /** Settings that the handler knows by another name, or (`null`) never sees. */
  renamed?: Record<string, string | null>;
  /** Its handler's settings keep their hyphens. */
  hyphenated?: true;
  /** It obeys the top-level `footer`. */
  footer?: true;
  /** On unless it is set to false. */
  builtIn?: true;
}

const ISSUES = ['issues'];
const PULLS = ['pull-requests'];
const ITEMS = ['issues', 'pull-requests'];
const DISCUSSIONS = ['discussions'];
const CODE = ['contents', 'pull-requests'];
const ONE = { max: 1 };
const PATCH = { max_patch_size: 4096, protect_top_level_dot_folders: true };
const FIELDS = { title: 'allow_title', body: 'allow_body' };
const REPORT: OutputType = {
  builtIn: true,
  renamed: { 'create-issue': null, 'title-prefix': null, labels: null },
};

const TYPES: Record<string, OutputType> = {
  'create-issue': { writes: ISSUES, defaults: ONE, footer: true },
  'update-issue': {
    writes: ISSUES,
    defaults: { ...ONE, allow_body: true },
    renamed: { ...FIELDS, status: 'allow_status' },
    footer: true,
  },
  'close-issue': { writes: ISSUES, defaults: ONE },
  'link-sub-issue': { writes: ISSUES, defaults: { max: 5 } },
  'set-issue-type': { writes: ISSUES },
  'set-issue-field': { writes: ISSUES },
  'add-comment': { writes: ITEMS, defaults: ONE, footer: true },
  'hide-comment': { writes: [...ISSUES, ...DISCUSSIONS], defaults: { max: 5 } },
  'add-labels': { writes: ITEMS },
  'remove-labels': { writes: ITEMS },
  'replace-label': { writes: ITEMS },
  'assign-milestone': { writes: ISSUES },
  'assign-to-user': { writes: ISSUES, defaults: ONE },
  'unassign-from-user': { writes: ISSUES, defaults: ONE },
  'assign-to-agent': { writes: ISSUES, defaults: ONE, hyphenated: true },
  'create-agent-session': { writes: ISSUES, defaults: ONE },

  'create-discussion': {
    writes: [...ISSUES, ...DISCUSSIONS],
    defaults: { ...ONE, expires: 168, fallback_to_issue: true },
    footer: true,
  },
  'update-discussion': {
    writes: DISCUSSIONS,
    defaults: ONE,
    renamed: { ...FIELDS, labels: 'allow_labels' },
    footer: true,
  },
  'close-discussion': { writes: DISCUSSIONS, defaults: ONE },

  'create-pull-request': {
    writes: [...CODE, ...ISSUES],
    defaults: { ...ONE, ...PATCH, max_patch_files: 100, protected_files_policy: 'request_review' },
    renamed: { 'protected-files': 'protected_files_policy' },
    footer: true,
  },
  'push-to-pull-request-branch': {
    writes: CODE,
    defaults: { ...PATCH, if_no_changes: 'warn' },
    renamed: {
      'protected-files': 'protected_files_policy',
      'required-title-prefix': 'title_prefix',
      labels: 'required_labels',
      branch: null,
    },
  },
  'update-pull-request': {
    writes: PULLS,
    defaults: { ...ONE, allow_title: true, allow_body: true, update_branch: false },
    renamed: { ...FIELDS, operation: 'default_operation' },
    footer: true,
  },
  'close-pull-request': { writes: PULLS, defaults: ONE },
  'merge-pull-request': { writes: CODE, defaults: ONE },
  'mark-pull-request-as-ready-for-review': { writes: PULLS },
  'add-reviewer': {
    writes: PULLS,
    defaults: { max: 3 },
    renamed: {
      'allowed-reviewers': 'allowed',
      reviewers: 'allowed',
      'team-reviewers': 'allowed_team_reviewers',
    },
  },
  'create-pull-request-review-comment': {
    writes: PULLS,
    defaults: { max: 10, side: 'RIGHT' },
    renamed: { footer: null },
  },
  'submit-pull-request-review': { writes: PULLS, defaults: ONE, footer: true },
  'reply-to-pull-request-review-comment': { writes: PULLS, defaults: { max: 10 }, footer: true },
  'resolve-pull-request-review-thread': { writes: PULLS, defaults: { max: 10 } },
  'dismiss-pull-request-review': { writes: PULLS, defaults: { max: 10 } },

  'create-check-run': { writes: ['checks'], defaults: ONE },
  'create-code-scanning-alert': { writes: ['security-events'] },
  'autofix-code-scanning-alert': { writes: ['security-events'] },
  'update-release': { writes: ['contents'], defaults: ONE, footer: true },
  'upload-asset': {
    defaults: {
      branch: 'assets/${{ github.workflow }}',
      'max-size': 10240,
      'allowed-exts': ['.png', '.jpg', '.jpeg'],
    },
    hyphenated: true,
  },
  'upload-artifact': { defaults: { 'max-uploads': 1 }, hyphenated: true },
  'upload-code-coverage': {},
  'dispatch-workflow': { writes: ['actions'], defaults: ONE },
  'dispatch-repository': {},
  'call-workflow': { defaults: ONE },
  'approve-workflow-run': { writes: ['actions'], defaults: ONE },
  'create-project': { defaults: ONE },
  'update-project': { defaults: { max: 10 } },
  'create-project-status-update': { defaults: { max: 10 } },

  noop: { builtIn: true, defaults: ONE },
  'missing-tool': REPORT,
  'missing-data': REPORT,
  'report-incomplete': REPORT,
};

/** Families that act outside a repository. Their settings and samples are passed on unchecked. */
const FOREIGN = /^(jira|linear|ado)-|security-advisory/;

export const ALIASES: ReadonlyMap<string, string> = new Map([
  ['create-agent-task', 'create-agent-session'],
  ['dismiss-review', 'dismiss-pull-request-review'],
  ['dispatch_repository', 'dispatch-repository'],
  ['report-missing-tool', 'missing-tool'],
  ['report-missing-data', 'missing-data'],
]);

export const BUILT_IN = Object.keys(TYPES).filter((key) => TYPES[key]?.builtIn);

export function outputTypeOf(key: string): OutputType | undefined {
  if (Object.hasOwn(TYPES, key)) return TYPES[key];
  return FOREIGN.test(key) ? {} : undefined;
}
