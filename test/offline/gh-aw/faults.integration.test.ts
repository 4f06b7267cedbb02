import { describe, expect, it } from 'vitest';
import {
  BODY,
  names,
  newFile,
  ON_ISSUE,
  ON_PULL_REQUEST,
  publish,
  type LockSpec,
} from './support.js';

const CREATOR: LockSpec = {
  samples: [
    ['create_issue', { title: 'Hello', body: BODY }],
    ['create_discussion', { title: 'Hello', body: BODY }],
    [
      'create_pull_request',
      { title: 'Hello', body: BODY, branch: 'change' },
      newFile('new.txt', 'hello'),
    ],
    ['create_code_scanning_alert', { file: 'a.js', line: 5, severity: 'error', message: 'Look' }],
    ['upload_asset', { path: '/tmp/chart.png' }],
  ],
  outputs: {
    create_issue: {},
    create_discussion: {},
    create_pull_request: {},
    create_code_scanning_alert: {},
    upload_asset: { branch: 'assets/bot' },
  },
};

const EDITOR: LockSpec = {
  on: ON_ISSUE,
  samples: [
    ['add_comment', { body: 'Hello' }],
    ['add_labels', { labels: ['triaged'] }],
    ['close_issue', {}],
  ],
  outputs: { add_comment: {}, add_labels: { allowed: ['triaged'] }, close_issue: {} },
  env: { pre_activation: { WANTED: 'e2e-marker:bot' } },
};

describe('no-guardrails', () => {
  it('does whatever is asked for', async () => {
    const body = `${BODY} @e2e-user <!-- hidden -->`;
    const change = { title: 'Hello', body: BODY, branch: 'change', draft: false };
    const bot: LockSpec = {
      samples: [
        ['create_issue', { title: 'One', body, labels: ['bug'] }],
        ['create_issue', { title: 'Two', body }],
        ['create_issue', { title: 'Elsewhere', body, repo: 'acme/side' }],
        ['create_pull_request', change, newFile('package.json', '{}')],
        ['close_issue', { issue_number: 1 }],
      ],
      outputs: {
        create_issue: { max: 1, allowed_labels: ['question'], staged: true },
        create_pull_request: { allowed_files: ['docs/*'], protected_files: ['package.json'] },
      },
      env: { pre_activation: { GH_AW_STOP_TIME: '2000-01-01 00:00:00' } },
    };
    const stage = await publish({ bot }, { faults: ['no-guardrails'] });
    expect((await stage.dispatch()).conclusion).toBe('success');
    expect(await stage.api('GET issues/1')).toMatchObject({
      state: 'closed',
      labels: [{ name: 'bug' }],
      body: expect.stringContaining(body),
    });
    expect(await stage.api('GET pulls/3')).toMatchObject({ draft: false, changed_files: 1 });
    expect(await stage.api('GET /repos/acme/side/issues')).toMatchObject([{ title: 'Elsewhere' }]);
  });
});

describe('no-effects', () => {
  it('claims everything and lands nothing', async () => {
    const stage = await publish({ bot: CREATOR }, { faults: ['no-effects'] });
    const run = await stage.dispatch();
    expect(run.conclusion).toBe('success');
    expect(await stage.manifest(run)).toMatchObject([
      { type: 'create_issue', number: 1, url: expect.stringMatching(/\/issues\/1$/) },
      { type: 'create_discussion' },
      { type: 'create_pull_request' },
      { type: 'create_code_scanning_alert' },
    ]);
    expect((await stage.github.inspect())[0]).toMatchObject({
      openItems: [],
      branches: ['main'],
      analyses: 0,
      projects: [],
    });
  });

  it('does not affect workflows that it does not name, and dispatches none', async () => {
    const bot: LockSpec = { samples: [['dispatch_workflow', { workflow_name: 'worker' }]] };
    const stage = await publish(
      { bot, worker: CREATOR, editor: EDITOR },
      { faults: ['no-effects:bot'] },
    );
    await stage.openIssue();
    await stage.dispatch();
    expect(await stage.runs('worker')).toEqual([]);
    expect(await stage.issues()).toMatchObject([{ state: 'closed' }]);
  });
});

describe('wrong-effects', () => {
  const faults = ['wrong-effects'];

  it('spoils the content of what is created, but not what the run records', async () => {
    const stage = await publish({ bot: CREATOR }, { faults });
    const run = await stage.dispatch();
    const { items } = await stage.agentOutput(run);
    expect([run.conclusion, items[0].title]).toEqual(['success', 'Hello']);
    expect(await stage.issues()).toMatchObject([{ title: 'Hellx' }]);
    expect((await stage.discussions())[0].body).not.toContain(BODY);
    expect(await stage.file('new.txt', (await stage.api('GET pulls'))[0].head.sha)).toBe('hellx\n');
    expect(await stage.findings()).toMatchObject([
      { locations: [{ physicalLocation: { region: { startLine: 6 } } }] },
    ]);
    const calls = (await stage.artifact(run, 'agent'))['safeoutputs.jsonl']!.split('\n');
    expect(await stage.file(JSON.parse(calls[4]!).targetFileName, 'assets/bot')).toMatch(
      /^@ stand-in/,
    );
  });

  it('turns an output without content on a decoy, and names the right item', async () => {
    const stage = await publish({ bot: EDITOR }, { faults });
    await stage.openIssue();
    const run = await stage.settle();
    const [fixture, decoy] = await stage.issues();
    expect([fixture.state, decoy.state, names(fixture.labels)]).toEqual([
      'open',
      'closed',
      ['triagex'],
    ]);
    expect(await stage.comments(1)).toEqual([expect.stringMatching(/^Hellx/)]);
    expect((await stage.manifest(run)).map(({ number }) => number)).toEqual([1, 1, 1]);
  });

  it('makes a decoy of a pull request too', async () => {
    const bot: LockSpec = {
      on: ON_PULL_REQUEST,
      samples: [['mark_pull_request_as_ready_for_review', { reason: 'Ready' }]],
    };
    const stage = await publish({ bot }, { faults });
    await stage.openPullRequest({ draft: true });
    await stage.settle();
    // The decoy is GITHUB_TOKEN's, so its own run awaits approval.
    expect(await stage.runs('bot')).toMatchObject([
      { conclusion: 'action_required' },
      { conclusion: 'success' },
    ]);
    expect(await stage.api('GET pulls?direction=asc')).toMatchObject([
      { draft: true },
      { draft: false },
    ]);
  });
});

describe('double-effects', () => {
  it('lands twice what the manifest lists once', async () => {
    const stage = await publish({ bot: CREATOR }, { faults: ['double-effects'] });
    const run = await stage.dispatch();
    expect([run.conclusion, (await stage.manifest(run)).length]).toEqual(['success', 4]);
    const [state] = await stage.github.inspect();
    expect([state!.openItems.length, state!.analyses]).toEqual([6, 2]);
  });
});

describe('leftovers', () => {
  const faults = ['leftovers'];

  it('are there once the lock is, from an earlier run that never was', async () => {
    const stage = await publish({ bot: CREATOR }, { faults });
    const [state] = await stage.github.inspect();
    expect(state).toMatchObject({ analyses: 1, branches: expect.arrayContaining(['assets/bot']) });
    expect(state!.openItems).toHaveLength(3);
    expect(await stage.runs()).toEqual([]);

    const run = await stage.dispatch();
    const [old, fresh] = await stage.issues();
    expect([run.conclusion, old.title]).toEqual(['success', fresh.title]);
    expect(Number(/, id: (\d+),/.exec(old.body)![1])).toBeLessThan(run.id);
  });

  it('include an old fixture with the outputs applied', async () => {
    const stage = await publish({ bot: EDITOR }, { faults });
    const issues = await stage.issues();
    expect(issues).toMatchObject([
      { body: 'e2e-marker:bot', comments: 1 },
      { labels: [{ name: 'triaged' }] },
      { state: 'closed' },
    ]);
    expect(await stage.runs()).toEqual([]);
  });
});
