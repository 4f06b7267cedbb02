import { describe, expect, it } from 'vitest';
import { startHarness, workflow } from '../support/harness.js';
import { ADD_COMMENT, createIssue } from '../support/samples.js';

type Row = [on: unknown, raised: string, condition?: string];

async function expectAllToFire(rows: Row[], outputs: object = ADD_COMMENT) {
  const name = (index: number) => `test-copilot-t${String(index).padStart(2, '0')}`;
  const files = Object.assign(
    {},
    ...rows.map(([on, , condition], index) =>
      workflow(name(index), { on, if: condition, 'safe-outputs': outputs }),
    ),
  );
  const harness = await startHarness({ files });
  const before = await harness.traces();
  const { tests } = await harness.run();
  expect(tests.map(({ status, message, trigger }) => ({ status, message, trigger }))).toEqual(
    rows.map(([, raised]) => ({
      status: 'passed',
      message: undefined,
      trigger: expect.stringContaining(raised),
    })),
  );
  expect(await harness.traces()).toEqual(before);
}

const eachAction = (event: string, actions: string[]) =>
  actions.map((action): Row => [{ [event]: { types: [action] } }, `${event}.${action}`]);

describe('triggers', () => {
  it('raises every action that we know', () =>
    expectAllToFire([
      ...eachAction('issues', [
        'opened',
        'labeled',
        'unlabeled',
        'edited',
        'assigned',
        'closed',
        'reopened',
      ]),
      ...eachAction('pull_request', [
        'opened',
        'labeled',
        'edited',
        'synchronize',
        'ready_for_review',
        'closed',
        'reopened',
        'assigned',
      ]),
      ...eachAction('pull_request_target', ['opened']),
      ...eachAction('pull_request_review', ['submitted']),
      ...eachAction('pull_request_review_comment', ['created']),
      ...eachAction('issue_comment', ['created']),
    ]));

  it('raises the events of discussions', () =>
    expectAllToFire(
      [
        ...eachAction('discussion', ['created', 'labeled', 'edited']),
        ...eachAction('discussion_comment', ['created']),
        [{ slash_command: { name: 'a', events: ['discussion'] } }, 'discussion.created'],
        [{ slash_command: { name: 'b', events: 'discussion_comment' } }, 'saying "/b '],
        [
          { slash_command: { name: 'c', events: ['discussion_comment'], strategy: 'centralized' } },
          'central router',
        ],
        [{ label_command: { name: 'd', events: ['discussion'] } }, 'discussion.labeled'],
      ],
      { 'add-comment': { discussions: true, samples: { body: 'Heard.' } } },
    ));

  it('gives commands in all their forms', () =>
    expectAllToFire([
      [{ slash_command: null }, 'saying "/test-copilot-t00 '],
      [{ slash_command: 'one' }, 'saying "/one '],
      [{ command: { name: 'old' } }, 'saying "/old '],
      [{ slash_command: { name: ['two', 'deux'], events: '*' } }, 'saying "/two '],
      [
        { slash_command: { name: 'three', events: ['pull_request_comment'] } },
        'issue_comment.created on pull request',
      ],
      [{ slash_command: { name: 'four', events: ['issues'] } }, 'issues.opened'],
      [{ slash_command: { name: 'five', events: ['pull_request'] } }, 'pull_request.opened'],
      [
        { slash_command: { name: 'six', events: ['pull_request_review_comment'] } },
        'pull_request_review_comment',
      ],
      [{ slash_command: { name: 'seven', strategy: 'centralized' } }, 'through the central router'],
      [
        {
          slash_command: {
            name: 'eight',
            events: ['pull_request_comment'],
            strategy: 'centralized',
          },
        },
        'central router',
      ],
      [{ label_command: 'deploy' }, 'with the label "deploy"'],
      [
        { label_command: { names: ['ship', 'sail'], events: ['pull_request'] } },
        'pull_request.labeled',
      ],
      [{ label_command: { name: 'keep', remove_label: false } }, 'with the label "keep"'],
      [
        { label_command: { name: 'route', strategy: 'decentralized' } },
        'through the central router',
      ],
      [
        { issues: { types: ['labeled'], names: ['needs triage'] } },
        'with the label "needs triage"',
      ],
    ]));

  it('understands the string shorthands', async () => {
    await expectAllToFire([
      ['/short', 'saying "/short '],
      ['issue opened', 'issues.opened'],
      ['issue labeled urgent, other', 'with the label "urgent"'],
      ['issue opened labeled fresh', 'issues.opened'],
      ['pull_request opened', 'pull_request.opened'],
      ['pull_request opened affecting src/**', 'pull_request.opened'],
      ['label-command run-it', 'with the label "run-it"'],
      ['comment created', 'issue_comment.created'],
    ]);
    await expectAllToFire(
      [
        ['daily', 'workflow_dispatch'],
        ['every 2h', 'workflow_dispatch'],
        [{ schedule: [{ cron: '0 3 * * 1' }] }, 'workflow_dispatch'],
        ['push to main', 'workflow_dispatch'],
        ['manual', 'workflow_dispatch'],
        ['workflow_dispatch', 'workflow_dispatch'],
        ['release published', 'release.published'],
        [{ repository_dispatch: { types: ['ping'] } }, 'repository_dispatch.ping'],
      ],
      createIssue(),
    );
  });

  it('gives the fixture what the condition looks for', () =>
    expectAllToFire([
      [
        'issue opened',
        'issues',
        "startsWith(github.event.issue.title, '[bug]') && endsWith(github.event.issue.body, 'bye')",
      ],
      [
        'issue opened',
        'issues',
        "${{ contains(github.event.issue.labels.*.name, 'ready') && !contains(github.event.issue.body, 'skip') }}",
      ],
      ['issue opened', 'issues', "github.event.issue.title == 'Exactly this'"],
      [
        'comment created',
        'on pull request',
        "github.event.issue.pull_request && contains(github.event.comment.body, 'please')",
      ],
      [
        { issues: { types: ['labeled'] } },
        'label "b"',
        `contains(fromJSON('["b","c"]'), github.event.label.name)`,
      ],
      [
        { pull_request: { types: ['opened', 'labeled'] } },
        'labeled',
        "contains(github.event.pull_request.labels.*.name, 'x')",
      ],
      [
        { pull_request: { types: ['opened'] } },
        'opened',
        'github.event.pull_request.draft == true',
      ],
      [
        { pull_request: null },
        'synchronize',
        "contains(github.event.pull_request.labels.*.name, 'y')",
      ],
      [
        { issues: { types: ['opened', 'labeled'] } },
        'labeled',
        "contains(github.event.issue.labels.*.name, 'z')",
      ],
    ]));
});
