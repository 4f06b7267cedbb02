import { describe, expect } from 'vitest';
import { workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';
import {
  createIssue,
  createPullRequest,
  DISPATCH,
  onIssue,
  SIMPLE,
} from '../../support/samples.js';

const dispatched = (outputs: object) => ({ on: DISPATCH, 'safe-outputs': outputs });
const withToken = (token: string) =>
  dispatched(createIssue({ 'github-token': `\${{ ${token} }}` }));
const CLAUDE = { ...SIMPLE, engine: 'claude' };

/** Copilot then needs no secret of its own. */
const KEYLESS = { permissions: { 'copilot-requests': 'write' } };

const caseOf = (name: string, frontmatter: object, expected: string | object) => ({
  files: workflow(`test-copilot-${name}`, { ...KEYLESS, ...frontmatter }),
  expected: { [`test-copilot-${name}`]: expected },
});
const skippedWith = (fix: string) => ({
  status: 'skipped',
  runs: [],
  message: expect.stringContaining(fix),
});

describe('a test is skipped, with the fix, if it lacks', () => {
  const finding = { file: 'a', line: 1, severity: 'note', message: 'M' };
  shareOneRun(
    {
      "its engine's secret": caseOf(
        'engine',
        CLAUDE,
        skippedWith('gh secret set ANTHROPIC_API_KEY'),
      ),
      'both of two secrets': caseOf(
        'either',
        withToken('secrets.ONE || secrets.TWO'),
        skippedWith('ONE or TWO is not set'),
      ),
      'a variable': caseOf(
        'variable',
        dispatched(createIssue({}, { title: '${{ vars.WHO }}' })),
        skippedWith('gh variable set WHO'),
      ),
      'an issue type': caseOf(
        'type',
        {
          ...onIssue('x'),
          'safe-outputs': { 'set-issue-type': { samples: { issue_type: 'Task' } } },
        },
        skippedWith('no issue type "Task"'),
      ),
      'permission to create pull requests': caseOf(
        'pull',
        dispatched(createPullRequest()),
        skippedWith('Workflow permissions'),
      ),
      discussions: caseOf(
        'discussion',
        { ...SIMPLE, on: { discussion: null } },
        skippedWith('--enable-discussions'),
      ),
      'code scanning': caseOf(
        'scanning',
        dispatched({ 'create-code-scanning-alert': { samples: finding } }),
        skippedWith('Code scanning is off'),
      ),
      'an allowed role': caseOf(
        'roles',
        { ...SIMPLE, on: { issues: null, roles: ['triage'] } },
        skippedWith('only for the roles triage'),
      ),
      'a role that is not skipped': caseOf(
        'skip-roles',
        { ...SIMPLE, on: { issues: null, 'skip-roles': ['admin'] } },
        skippedWith('skip-roles'),
      ),
      'but not an optional secret': caseOf(
        'optional',
        withToken('secrets.ONE || secrets.GITHUB_TOKEN'),
        'passed',
      ),
      'nor one that is only in the manifest': caseOf('manifest', SIMPLE, 'passed'),
    },
    {
      faults: [
        'no-secrets',
        'no-issue-types',
        'no-actions-pull-requests',
        'no-discussions',
        'no-code-scanning',
      ],
    },
  );
});

describe('a test runs without a secret that', () => {
  shareOneRun(
    { "is the organisation's": caseOf('one', CLAUDE, 'passed') },
    { faults: ['org-secrets'] },
  );
});
