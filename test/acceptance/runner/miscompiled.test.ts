import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import {
  expectOfMiscompiled,
  failure,
  passWith,
  withOutputs,
  type Row,
} from '../../runner/miscompiled.js';
import {
  ADD_COMMENT,
  BODY,
  createIssue,
  createPullRequest,
  DISPATCH,
  newFile,
  onIssue,
  SIMPLE,
} from '../../support/samples.js';

describe('a lock that does not do what its source says', () => {
  it('fails if it loses what it should do to older items', () => {
    const lost = (setting: string, value: unknown, words: string): Row => [
      setting,
      withOutputs(createIssue({ [setting]: value })),
      SIMPLE,
      failure('output-missing', words),
    ];
    const comment = (settings: object) =>
      withOutputs({ 'add-comment': { ...ADD_COMMENT['add-comment'], ...settings } }, onIssue('c'));
    const discussion = (settings: object) =>
      withOutputs({ 'create-discussion': { ...settings, samples: { title: 'T', body: BODY } } });
    const island = (operation: string) =>
      withOutputs(
        { 'update-pull-request': { operation, samples: { body: BODY } } },
        { on: 'pull_request opened' },
      );
    return expectOfMiscompiled([
      lost('close-older-issues', true, 'is still open'),
      [
        'older pulls',
        withOutputs(createPullRequest({ 'close-older-pull-requests': true })),
        withOutputs(createPullRequest()),
        failure('output-missing', 'is still open'),
      ],
      [
        'older discussions',
        discussion({ 'close-older-discussions': true }),
        discussion({}),
        failure('output-missing', 'is still open'),
      ],
      lost('expires', '2d', 'in 48 hours'),
      lost('group', true, 'no parent'),
      [
        'hiding',
        comment({ 'hide-older-comments': true }),
        comment({}),
        failure('output-missing', 'not hidden'),
      ],
      ['an island', island('replace-island'), island('append'), 'output-wrong'],
    ]);
  });

  it('does not pass if it loses what shows only across runs', () =>
    expectOfMiscompiled([
      [
        'a cooldown',
        { ...SIMPLE, on: { ...DISPATCH, cooldown: '5m' } },
        SIMPLE,
        failure('output-unexpected', 'Within the cooldown'),
      ],
      [
        'a cache',
        { ...SIMPLE, tools: { 'cache-memory': true } },
        SIMPLE,
        failure('output-wrong', 'Cache restored'),
      ],
      [
        'a memory',
        { ...SIMPLE, tools: { 'repo-memory': true } },
        SIMPLE,
        failure('output-missing', 'repo-memory-default'),
      ],
      [
        'a queue',
        { ...SIMPLE, concurrency: 'one' },
        { ...SIMPLE, concurrency: '${{ github.run_id }}' },
        failure('output-wrong', 'at the same time'),
      ],
    ]));

  it('is taken at its word for what a remote import declares, and only for that', () =>
    expectOfMiscompiled([
      [
        'remote',
        { ...SIMPLE, imports: ['other/repo/shared.md@v1'] },
        withOutputs({ ...createIssue(), ...createPullRequest({ 'title-prefix': '[r] ' }) }),
        passWith('The title is "[r] Hello"'),
      ],
    ]));

  it('is never started if it would call the engine, unless we are told to', async () => {
    const toEngine = (lock: string) => lock.replace('GH_AW_SAMPLES', 'SOMETHING_ELSE');
    const skipped = { status: 'skipped', runs: [], message: expect.stringContaining('--live') };
    await expectOfMiscompiled([['engine', SIMPLE, SIMPLE, skipped]], {}, toEngine);
    const passed = { status: 'passed', usage: { costUsd: 0.25 } };
    await expectOfMiscompiled(
      [['engine', SIMPLE, SIMPLE, passed]],
      { useSamples: false },
      toEngine,
    );
  });
});

describe("the settings and arguments that gh-aw's handlers heed", () => {
  const inputs = { on: { workflow_dispatch: { inputs: { n: { required: true } } } } };
  const N = '${{ inputs.n }}';
  const onInput = (type: string, settings: object, sample: object) =>
    withOutputs({ [type]: { target: '*', ...settings, samples: sample } }, inputs);
  const heeded = (what: string, source: object, check?: string): Row => [
    what,
    source,
    source,
    check ? passWith(check) : { status: 'passed' },
  ];
  /** Passes if the lock has it, and fails if the compiler loses it. */
  const checked = (what: string, source: object, lost: object, result: Row[3]): Row[] => [
    heeded(what, source),
    [`lost ${what}`, source, lost, result],
  ];

  const close = (settings: object, sample: object) =>
    onInput('close-issue', settings, { issue_number: N, body: BODY, ...sample });
  const blocked = (second: object) =>
    withOutputs({
      'create-issue': {
        max: 2,
        samples: [
          { title: 'Blocked', body: BODY, ...second },
          { title: 'First', body: BODY, temporary_id: 'aw_first' },
        ],
      },
    });
  const alert = (sample: object) =>
    withOutputs({
      'create-code-scanning-alert': {
        samples: { file: 'a.js', line: 1, severity: 'note', message: 'Look.', ...sample },
      },
    });

  it('are expected of issues, reviewers and alerts', () =>
    expectOfMiscompiled([
      ...checked(
        'fixed reason',
        close({ 'state-reason': 'not_planned' }, { state_reason: 'completed' }),
        close({}, { state_reason: 'completed' }),
        failure('output-wrong', 'expected "not_planned", found "completed"'),
      ),
      heeded('blocker', blocked({ blocked_by: ['aw_first'] }), 'The issue is blocked by aw_first'),
      heeded(
        'column and rule',
        alert({ column: 7, ruleIdSuffix: 'xss' }),
        'A new code-scanning analysis has a note at a.js:1:7',
      ),
      heeded('asset', withOutputs({ 'upload-asset': { samples: { path: '/tmp/chart.png' } } })),
      heeded(
        'new parent',
        withOutputs({
          'create-issue': {
            max: 2,
            samples: ['aw_one', 'aw_two'].map((id) => ({
              title: id,
              body: BODY,
              temporary_id: id,
            })),
          },
          'link-sub-issue': {
            target: '*',
            samples: { parent_issue_number: 'aw_one', sub_issue_number: 'aw_two' },
          },
        }),
      ),
      heeded('labels in one text', withOutputs(createIssue({}, { labels: 'one, two' }))),
      heeded('labels as json', withOutputs(createIssue({}, { labels: '["one", "two"]' }))),
      heeded('new label', onInput('update-issue', {}, { issue_number: N, labels: ['brand-new'] })),
      heeded('comment alias', onInput('add-comment', {}, { pr_number: N, body: BODY })),
      heeded(
        'teams within max',
        onInput('add-reviewer', { max: 1 }, { pull_request_number: N, team_reviewers: ['a', 'b'] }),
      ),
      heeded(
        'milestone by number',
        withOutputs(
          {
            'assign-milestone': {
              target: '*',
              samples: {
                issue_number: N,
                milestone_number: '${{ inputs.milestone }}',
                milestone_title: 'Ignored',
              },
            },
          },
          { on: { workflow_dispatch: { inputs: { n: {}, milestone: {} } } } },
        ),
      ),
      heeded(
        'older issues',
        withOutputs({
          'create-issue': {
            max: 2,
            'close-older-issues': true,
            samples: ['A', 'B'].map((title) => ({ title, body: BODY })),
          },
        }),
      ),
      [
        'an edited comment',
        onInput('add-comment', {}, { item_number: N, comment_id: 5, body: BODY }),
        onInput('add-comment', {}, { item_number: N, comment_id: 5, body: BODY }),
        { status: 'skipped', runs: [], message: expect.stringContaining('comment_id') },
      ],
    ]));

  const patch = ['docs/new.md', 'docs/a.lock'].map((path) => newFile(path, 'new')).join('');
  const pull = (settings: object, branch = 'topic') =>
    withOutputs({
      'create-pull-request': { ...settings, samples: { title: 'T', body: BODY, branch, patch } },
    });
  const merge = (merge_method: string) =>
    onInput('merge-pull-request', {}, { pull_request_number: N, merge_method });
  const unassign = (settings: object) =>
    onInput(
      'unassign-from-user',
      { max: 2, ...settings },
      { issue_number: N, assignees: ['one', 'two'] },
    );

  it('are expected of pull requests and assignees', () =>
    expectOfMiscompiled([
      ...checked('exclusion', pull({ 'excluded-files': ['*.lock'] }), pull({}), 'output-wrong'),
      ...checked('team', pull({ 'team-reviewers': ['core'] }), pull({}), 'output-missing'),
      ...checked('blocked user', unassign({ blocked: ['two'] }), unassign({}), 'output-unexpected'),
      ...checked(
        'first reason',
        close({ 'state-reason': ['not_planned', 'duplicate'] }, {}),
        close({}, {}),
        'output-wrong',
      ),
      heeded('prefix once', pull({ 'branch-prefix': 'bot/' }, 'bot/x'), 'The branch is bot/x'),
      heeded('update alias', onInput('update-pull-request', {}, { pr: N, title: 'New' })),
      ...checked('squash', merge('squash'), merge('rebase'), 'output-wrong'),
      ...checked('rebase', merge('rebase'), merge('squash'), 'output-wrong'),
      heeded(
        'merge commit',
        onInput('merge-pull-request', {}, { pull_request_number: N, commit_title: 'Ours' }),
        'The method is merge, and the commit says "Ours"',
      ),
      heeded(
        'required label',
        onInput(
          'resolve-pull-request-review-thread',
          { 'required-labels': ['ours'] },
          { thread_id: N },
        ),
      ),
      heeded(
        'unassign first',
        withOutputs(
          {
            'assign-to-user': {
              target: '*',
              max: 2,
              'unassign-first': true,
              samples: ['one', 'two'].map((assignee) => ({ issue_number: N, assignee })),
            },
          },
          inputs,
        ),
      ),
    ]));
});

describe('a live engine', () => {
  /** Moves the samples where only the offline GitHub finds them, so that they play the engine. */
  function toScriptedEngine(text: string) {
    const lock = parse(text);
    const { env } = lock.jobs.agent.steps.find(({ id }) => id === 'agentic_execution');
    lock.jobs.agent.env = { ...lock.jobs.agent.env, GH_AW_SAMPLES: env.GH_AW_SAMPLES };
    delete env.GH_AW_SAMPLES;
    return stringify(lock);
  }

  it('is held to what it asked for and to the configuration, and may not give up', () =>
    expectOfMiscompiled(
      [
        [
          'its own words',
          SIMPLE,
          withOutputs(createIssue({}, { title: 'Its own words' })),
          passWith('The title is "Its own words"'),
        ],
        [
          'a lost title prefix',
          withOutputs({ 'create-issue': { 'title-prefix': '[p] ' } }),
          SIMPLE,
          'output-wrong',
        ],
        [
          'gives up',
          withOutputs({ 'create-issue': null }),
          withOutputs({ noop: { samples: { message: 'No.' } } }),
          'output-missing',
        ],
      ],
      { useSamples: false },
      toScriptedEngine,
    ));
});
