import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { compileMain, ghAw, markdown, stepOf, WORKFLOWS } from './support.js';

/** Whether GitHub's own evaluator lets an event through to the workflow's first job. */
function admits(on: unknown, name: string, event: object): boolean {
  const { pre_activation: gate } = compileMain({ on }).lock.jobs;
  const tokens = new Lexer(gate.if ?? 'true').lex().tokens;
  const github = { event_name: name, event, repository_id: 1, actor: 'e2e-user' };
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  const result = new Evaluator(new Parser(tokens, ['github'], []).parse(), context).evaluate();
  return result.coerceString() === 'true';
}

const comment = (body: string, issue = {}, association = 'MEMBER') => ({
  comment: { body, author_association: association },
  issue,
});
const labeled = (name: string) => ({ action: 'labeled', label: { name } });
const pull = (id: number, more = {}) => ({
  pull_request: { head: { repo: { id, full_name: 'friend/fork' } }, ...more },
});
const routed = (context: object) => ({ inputs: { aw_context: JSON.stringify(context) } });
const afterFailure = { workflow_run: { workflows: ['CI'], conclusion: 'failure' } };
const notForMembers = {
  issues: null,
  issue_comment: null,
  roles: 'all',
  'skip-author-associations': { issues: ['owner', 'member'] },
};

describe("the stand-in's triggers", () => {
  it.each<[string, object]>([
    ['daily', { schedule: [{ cron: expect.any(String) }] }],
    ['daily on weekdays', { schedule: [{ cron: expect.any(String) }] }],
    ['weekly on friday around 9:00', { schedule: [{ cron: expect.any(String) }] }],
    ['every 2h', { schedule: [{ cron: expect.any(String) }] }],
    ['/go', { issue_comment: { types: ['created', 'edited'] } }],
    ['issue opened', { issues: { types: ['opened'] } }],
    ['issue labeled bug', { issues: { types: ['labeled'] } }],
    ['pull_request opened', { pull_request: { types: ['opened'] } }],
    ['pull_request merged', { pull_request: { types: ['closed'] } }],
    ['pull_request affecting src/**', { pull_request: { paths: ['src/**'] } }],
    ['label-command go', { discussion: { types: ['labeled'] } }],
    ['push to main', { push: { branches: ['main'] } }],
    ['comment created', { issue_comment: { types: ['created'] } }],
    ['release published', { release: { types: ['published'] } }],
    ['manual', {}],
  ])('expands "%s", and adds a dispatch', (on, events) => {
    const dispatch = { inputs: { aw_context: { required: false } } };
    expect(compileMain({ on }).lock.on).toMatchObject({ ...events, workflow_dispatch: dispatch });
  });

  it('adds no dispatch to a plain event', () => {
    expect(compileMain({ on: 'issues' }).lock.on).toEqual({ issues: null });
  });

  it.each<[unknown, string, object, boolean]>([
    [{ slash_command: null }, 'issue_comment', comment('/main\nplease'), true],
    [{ slash_command: 'go' }, 'issue_comment', comment('/gone'), false],
    [{ slash_command: 'go' }, 'issue_comment', comment('Try /go'), false],
    [{ slash_command: 'go' }, 'issue_comment', comment('/go', {}, 'NONE'), false],
    [{ slash_command: ['go'] }, 'issue_comment', comment('/go'), false],
    [{ slash_command: "it's" }, 'issue_comment', comment("/it's"), true],
    [{ slash_command: 'go*' }, 'issue_comment', comment('/gone'), true],
    [{ command: { name: ['a', 'b'] } }, 'discussion', { discussion: { body: '/b now' } }, true],
    [
      { slash_command: { events: 'issue_comment' } },
      'issue_comment',
      comment('/main', { pull_request: {} }),
      false,
    ],
    ['/go', 'workflow_dispatch', {}, true],
    ['/go', 'issues', { issue: { body: 'Hello' } }, false],
    [{ label_command: { names: ['a', 'b'] } }, 'issues', labeled('b'), true],
    [{ label_command: 'a' }, 'issues', labeled('b'), false],
    [{ slash_command: 'go', label_command: 'a' }, 'issues', labeled('a'), true],
    [
      { label_command: { name: 'a', strategy: 'decentralized' } },
      'workflow_dispatch',
      routed({ event_type: 'issues', trigger_label: 'a' }),
      true,
    ],
    [
      { label_command: { name: 'a', strategy: 'decentralized' } },
      'workflow_dispatch',
      routed({ event_type: 'issues', trigger_label: 'b' }),
      false,
    ],
    [
      { issues: { types: ['opened', 'labeled'], names: 'a' } },
      'issues',
      { action: 'opened' },
      true,
    ],
    [{ issues: { types: ['opened', 'labeled'], names: 'a' } }, 'issues', labeled('b'), false],
    ['issue labeled a, b', 'issues', labeled('b'), true],
    ['pull_request', 'pull_request', pull(1), true],
    ['pull_request', 'pull_request', pull(2), false],
    [{ pull_request: { forks: 'friend/*' } }, 'pull_request', pull(2), true],
    [afterFailure, 'workflow_run', { workflow_run: { conclusion: 'failure' } }, true],
    [afterFailure, 'workflow_run', { workflow_run: { conclusion: 'success' } }, false],
    [notForMembers, 'issues', { issue: { author_association: 'MEMBER' } }, false],
    [notForMembers, 'issues', { issue: { author_association: 'NONE' } }, true],
    [notForMembers, 'issue_comment', comment('Hi', { author_association: 'MEMBER' }), true],
    [{ pull_request: { draft: false } }, 'pull_request', pull(1, { draft: true }), false],
  ])('under %j, judges %s %j as %s', (on, name, event, expected) => {
    expect(admits(on, name, event)).toBe(expected);
  });

  it('removes a command label unless told not to', () => {
    const removal = (settings: object) =>
      stepOf(
        compileMain({ on: { label_command: { name: 'go', ...settings } } }).lock.jobs.activation,
        'remove_trigger_label',
      );
    expect(removal({}).env).toEqual({ GH_AW_LABEL_NAMES: '["go"]' });
    expect(removal({ remove_label: false })).toBeUndefined();
  });

  it('hands a decentralized label command to the router', () => {
    const on = { label_command: { name: 'go', events: ['issues'], strategy: 'decentralized' } };
    const { write } = ghAw(['compile'], { [`${WORKFLOWS}/a.md`]: markdown({ on }) });
    const router = parse(write[`${WORKFLOWS}/agentic_commands.yml`]!);
    expect(Object.keys(parse(write[`${WORKFLOWS}/a.lock.yml`]!).on)).toEqual(['workflow_dispatch']);
    expect(router.on).toEqual({ issues: { types: ['labeled'] } });
    expect(JSON.parse(router.jobs.route.steps[0].env.GH_AW_LABEL_ROUTING)).toMatchObject({
      go: [{ workflow: 'a', events: ['issues'] }],
    });
  });

  it('turns the gates into steps', () => {
    const { lock } = compileMain({
      on: {
        issues: null,
        roles: 'all',
        'skip-bots': ['a', 'b'],
        'skip-if-no-match': { query: 'is:open', min: 2 },
        'stop-after': '2020-01-01 00:00:00',
        'manual-approval': 'production',
      },
    });
    expect(lock.on).toEqual({ issues: null });
    expect(lock.jobs.pre_activation.steps.map(({ env }) => env)).toMatchObject([
      { GH_AW_STOP_TIME: '2020-01-01 00:00:00' },
      { GH_AW_SKIP_QUERY: 'is:open', GH_AW_SKIP_MIN_MATCHES: '2' },
      { GH_AW_SKIP_BOTS: 'a,b' },
    ]);
    expect(lock.jobs.activation.environment).toBe('production');
  });

  it.each<[unknown, string]>([
    ['whenever you like', 'not an event, schedule or shorthand'],
    [{ isues: null }, 'on.isues'],
    [{ schedule: 'now and then' }, 'is not a schedule'],
    [{ slash_command: { events: ['push'] } }, '"push" is not one of'],
    [{ label_command: null }, 'needs a name'],
    [{ roles: 'all' }, 'names no event'],
  ])('refuses %j', (on, message) => {
    expect(compileMain({ on }).error).toContain(message);
  });
});
