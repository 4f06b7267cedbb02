import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { PlanOptions } from '../../../src/plan/options.js';
import { isPlan, planTest } from '../../../src/plan/plan-test.js';
import { deriveRun } from '../../../src/plan/steps/short-form.js';
import { readLocks } from '../../../src/suite/lock.js';
import { readSuite } from '../../../src/suite/read-suite.js';
import { CORPUS, startHarness, workflow } from '../../support/harness.js';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  onIssue,
  SIMPLE,
} from '../../support/samples.js';
import { suiteOf } from '../../support/suite.js';

const NAME = 'test-copilot-a';
const USUAL: PlanOptions = {
  repository: 'acme/sandbox',
  selfHosted: false,
  session: 'one',
  useSamples: true,
  compile: true,
  dispatchOnly: false,
  onBranch: false,
};

const plan = (frontmatter: object, planOptions: Partial<PlanOptions> = {}, files = {}) =>
  deriveRun(suiteOf({ ...workflow(NAME, frontmatter), ...files }), NAME, {
    ...USUAL,
    ...planOptions,
  });
const dispatching = (outputs: object) => ({ on: DISPATCH, 'safe-outputs': outputs });

describe('a plan', () => {
  it('is data, and the same for the same circumstances', () => {
    const frontmatter = { ...onIssue('marker'), 'safe-outputs': ADD_COMMENT };
    expect(JSON.parse(JSON.stringify(plan(frontmatter)))).toEqual(plan(frontmatter));
    expect(plan(frontmatter, { session: 'two' }).tag).not.toBe(plan(frontmatter).tag);
  });

  it('gives a command the kind of item that its outputs need', () => {
    const outputs = {
      'create-pull-request-review-comment': { samples: { path: 'a.md', line: 4, body: 'B' } },
    };
    expect(plan({ on: '/go', 'safe-outputs': outputs }).items).toMatchObject([
      { kind: 'pull request', files: { 'a.md': 4 } },
    ]);
  });

  it('lists every repository that the workflow may write to', () => {
    const outputs = {
      ...createIssue(
        { 'target-repo': 'a/target', 'allowed-repos': ['${{ github.repository_owner }}/allowed'] },
        { repo: 'sampled' },
      ),
      'dispatch-repository': { ping: { repository: 'a/dispatched', event_type: 'ping' } },
      'failure-issue-repo': 'a/failures',
    };
    expect(Object.keys(plan(dispatching(outputs)).raises).sort()).toEqual([
      'a/dispatched',
      'a/failures',
      'a/sampled',
      'a/target',
      'acme/allowed',
      'acme/sandbox',
    ]);
  });

  it.each([
    ['no samples', dispatching({ 'create-issue': null }), {}, 'has no samples'],
    [
      'an item that is not ours',
      {
        ...onIssue('x'),
        'safe-outputs': {
          'close-issue': { target: '*', samples: { issue_number: 7, body: BODY } },
        },
      },
      {},
      'acts on "7"',
    ],
    [
      'a fixed target',
      {
        ...onIssue('x'),
        'safe-outputs': { 'add-comment': { target: '7', samples: { body: 'B' } } },
      },
      {},
      'acts on "7"',
    ],
    ['no triggering item', dispatching(ADD_COMMENT), {}, 'this trigger has none'],
    [
      "the trigger's number in another repository",
      {
        on: { issues: null },
        'safe-outputs': { 'add-comment': { 'target-repo': 'a/b', samples: { body: 'B' } } },
      },
      {},
      'in a/b',
    ],
    [
      'an unknowable destination',
      dispatching(createIssue({ 'target-repo': '${{ needs.a.outputs.b }}' })),
      {},
      'cannot be checked',
    ],
    [
      'a wildcard for an engine',
      dispatching(createIssue({ 'allowed-repos': ['acme/*'] })),
      { useSamples: false },
      'any of "acme/*"',
    ],
    ['an event that we cannot raise', { ...SIMPLE, on: 'watch' }, {}, 'listens to watch'],
    [
      'a condition that we cannot meet',
      { ...SIMPLE, if: "github.repository == 'the/original'" },
      {},
      'meets its "if:"',
    ],
    [
      'manual approval',
      { ...SIMPLE, on: { ...DISPATCH, 'manual-approval': 'production' } },
      {},
      'approval',
    ],
    ['a worker that is missing', dispatching({ 'dispatch-workflow': ['gone'] }), {}, 'worker gone'],
    [
      'a worker on another ref',
      dispatching({ 'dispatch-workflow': { workflows: [], 'target-ref': 'main' } }),
      {},
      'dispatches from main',
    ],
    ['auto-merge', dispatching(createPullRequest({ 'auto-merge': true })), {}, 'auto-merge'],
    [
      'a base that fixtures do not have',
      { ...SIMPLE, on: { pull_request: { branches: ['develop'] } } },
      { baseBranch: 'main' },
      'leaves out main',
    ],
    [
      'an engine with a fixed target',
      dispatching({ 'close-issue': { target: '1' } }),
      { useSamples: false, selfHosted: true },
      'allow-foreign-changes',
    ],
    [
      'a comment in Linear, when self-hosting',
      dispatching({ 'linear-add-comment': { samples: { body: 'B' } } }),
      { selfHosted: true },
      'allow-foreign-changes',
    ],
  ])('is refused for %s', (_, frontmatter, planOptions, reason) => {
    expect(() => plan(frontmatter, planOptions)).toThrow(reason);
  });

  it('is refused if a committed lock names a repository that the config renames', () => {
    const config = { '.github/e2e/config.yml': 'repositories: { a/b: c/d }' };
    expect(() =>
      plan(dispatching(createIssue({ 'target-repo': 'a/b' })), { compile: false }, config),
    ).toThrow('without --no-compile');
  });
});

describe('a dry run', () => {
  it('shows what each test would create, fire and check, with no token and no request', async () => {
    const exchanges: unknown[] = [];
    const files = workflow(NAME, {
      ...onIssue('x'),
      'safe-outputs': { 'remove-labels': { samples: { labels: ['old'] } } },
    });
    const harness = await startHarness({ files, onExchange: (one) => exchanges.push(one) });
    const { tests } = await harness.run({ dryRun: true, token: undefined });
    expect(tests).toMatchObject([
      {
        status: 'planned',
        fixtures: [
          'issue A in acme/sandbox, labelled old',
          'label "old" in acme/sandbox, unless it exists',
        ],
        trigger: 'issues.opened on issue A',
        checks: [{ description: 'The labels no longer include old', status: 'planned' }],
      },
    ]);
    expect(exchanges).toEqual([]);
  });
});

describe.skipIf(!CORPUS)('production workflows', () => {
  it.each([
    ['testfx', 33],
    ['agentics', 49],
  ])('of %s are all read, and none is planned without samples', (folder, count) => {
    const suite = readSuite(join(CORPUS ?? '', folder));
    const names = [...suite.workflows.keys()];
    expect(names).toHaveLength(count);
    expect([...suite.workflows.values()].flatMap(({ problem }) => problem ?? [])).toEqual([]);
    expect(names.map((name) => planTest(suite, name, USUAL)).filter(isPlan)).toEqual([]);

    const { locks } = readLocks(suite.directory, names);
    const live = names.map((name) => planTest(suite, name, { ...USUAL, useSamples: false, locks }));
    expect(live.filter(isPlan).length).toBeGreaterThan(count / 2);
  });
});
