import { describe, expect, it } from 'vitest';
import { describeFinding } from '../../../src/model/results.js';
import { changesBetween } from '../../../src/suite/contract/contract.js';
import { readWorkflow } from '../../../src/suite/workflow.js';

/** Frontmatter is given on one line, and starts on issues unless it says otherwise. */
function read(frontmatter: string, imported: Record<string, string> = {}) {
  const on = /^on:/m.test(frontmatter) ? '' : '\non: issues';
  const files = Object.entries({ ...imported, a: frontmatter + on });
  const texts = new Map(
    files.map(([name, yaml]) => [`.github/workflows/${name}.md`, `---\n${yaml}\n---\nDo it.`]),
  );
  const workflow = readWorkflow('a', (path) => texts.get(path))!;
  expect(workflow.problem).toBeUndefined();
  return workflow;
}

const told = (before: string, after: string) =>
  changesBetween(read(before), read(after)).map((one) => `${one.direction}: ${one.sentence}`);
const outputs = (yaml: string) => `safe-outputs: { ${yaml} }`;
const issue = (yaml: string) => outputs(`create-issue: { ${yaml} }`);
const on = (yaml: string) => `on: { ${yaml} }`;

describe('a change is told', () => {
  // prettier-ignore
  it.each([
    [issue(''), issue('max: 50'), 'wider: up to 50 issues a run, was 1'],
    [issue('max: 3'), issue(''), 'narrower: up to 1 issue a run, was 3'],
    [issue(''), issue('max: -1'), 'wider: up to unlimited issues a run, was 1'],
    [issue(''), outputs('create-issue, merge-pull-request'), 'wider: may now merge pull requests'],
    [issue(''), outputs('create-issue: false'), 'narrower: may no longer create issues'],
    ['', outputs('send-fax: { max: 2 }'), 'wider: safe-outputs now has the unknown key send-fax'],
    [outputs('create-issue, footer: false'), outputs('create-issue: { footer: true }, footer: false'), 'changed: create-issue.footer is now true'],
    [outputs('mentions: { max: 2 }'), outputs('mentions: { max: 2, allowed: [a] }'), 'wider: mentions.allowed now has a'],
    [outputs('create-pull-request: { allowed-files: ["*"] }'), outputs('create-pull-request: { allowed-files: ["*", a/**] }'), 'wider: create-pull-request.allowed-files now has a/**'],
    [issue('labels: [a, bug]'), issue('labels: [bgu, a]'), 'changed: labels its issues bgu, was bug'],
    [issue('title-prefix: "[a] "'), issue(''), 'changed: the titles of its issues no longer start with "[a] "'],
    [issue(''), issue('target-repo: a/b'), 'wider: may now create issues in a/b'],
    [issue(''), outputs('create-issue, staged: true'), 'narrower: is now staged, so no output lands'],
    ['', outputs('threat-detection: { enabled: false }'), 'wider: threat detection is now off'],
    [outputs('add-comment'), outputs('add-comment: { target: "*" }'), 'wider: may add comments with the target *, was triggering'],
    [outputs('add-labels: { allowed: [a] }'), outputs('add-labels'), 'wider: add-labels.allowed now allows anything, not only a'],
    [outputs('add-labels: { blocked: [a, b] }'), outputs('add-labels: { blocked: [a] }'), 'wider: add-labels.blocked no longer has b'],
    [outputs('update-issue'), outputs('update-issue: { status }'), 'wider: update-issue.status is now true'],
    [outputs('create-pull-request'), outputs('create-pull-request: { draft: false }'), 'wider: its pull requests are no longer drafts'],
    [outputs('create-pull-request'), outputs('create-pull-request: { protected-files: allowed }'), 'wider: create-pull-request.protected-files.policy is allowed, was request-review'],
    ['', outputs('jobs: { deploy: { steps: [] } }'), 'wider: may now call its own output deploy'],

    ['', on('issues, roles: all'), 'wider: anyone can start it, not only writers'],
    ['', on('issues, roles: [admin]'), 'narrower: maintainer, write can no longer start it'],
    ['', on('issues, bots: [renovate]'), 'wider: the bot renovate can now start it'],
    ['on: /fix', 'on: /mend', 'changed: starts on the command /mend, and no longer on the command /fix'],
    ['', on('issues, pull_request_target: { types: [opened] }'), 'wider: now starts on pull_request_target'],
    [on('issues: { types: [opened] }'), '', 'wider: on.issues.types now allows anything, not only opened'],
    [on('pull_request'), on('pull_request: { forks: ["*"] }'), 'wider: may now run for any fork'],
    [on('push: { paths: [a, "!a/b"] }'), on('push: { paths: ["!a/b", a] }'), 'changed: on.push.paths is !a/b, a, was a, !a/b'],
    ['on: daily', 'on: hourly', 'changed: starts on the schedule hourly, and no longer on the schedule daily'],
    ['on: repository starred', 'on: repository forked', 'changed: on.phrase is repository forked, was repository starred'],
    [on('issues, skip-if-match: "is:pr"'), '', 'wider: on.skip-if-match is no longer set'],
    ["if: a == 'b'", "if: a != 'b'", "changed: runs if a != 'b', was if a == 'b'"],
    ['if: a', '', 'wider: now runs whether or not a'],
    ['if: env.a && !env.b', 'if: env.a', 'wider: now runs whether or not !env.b'],
    ['if: env.a', "if: env.a && env.b == 'it''s'", "narrower: now runs only if env.b == 'it''s'"],
    ['if: env.a && (env.b || env.c)', 'if: env.a && env.b || env.c', 'changed: runs if ((env.a && env.b) || env.c), was if (env.b || env.c) && env.a'],
    ['if: (env.a || env.b) == 1', 'if: (env.b || env.a) == 1', 'changed: runs if (env.b || env.a) == 1, was if (env.a || env.b) == 1'],
    ['if: ${{ !(env.a == 1) }}', 'if: ${{ !env.a == 1 }}', 'changed: runs if !env.a == 1, was if !(env.a == 1)'],
    ['', on('issues, skip-if-match: "is:pr"'), 'narrower: on.skip-if-match is now set'],
    [on('push'), on('push: { paths: ["*"] }'), 'narrower: on.push.paths now allows only "*", was anything'],
    [on('push: { branches: [a] }'), on('push: { branches: [a], tags: ["*"] }'), 'changed: on.push.tags now has *'],

    ['', 'permissions: { contents: write }', 'wider: has the permission contents: write, was read'],
    ['permissions: {}', 'permissions: read-all', 'wider: has the permission all: read, was none'],
    ['', 'network: { allowed: [defaults, evil.example] }', 'wider: may now reach evil.example'],
    ['', 'network: {}', 'narrower: may no longer reach defaults'],
    ['tools: { bash: [make] }', '', 'wider: may now run any shell command'],
    ['', 'tools: { web-fetch }', 'wider: may now use the tool web-fetch'],
    ['', 'tools: { github: { toolsets: [default, actions] } }', "wider: may now use GitHub's toolset actions"],
    ['', 'tools: { github: { min-integrity: none } }', 'wider: github.min-integrity is now none'],
    ['', 'mcp-servers: { db: { url: "https://db.example" } }', 'wider: may now use the MCP server db'],
    ['mcp-servers: { db: { args: [a, b] } }', 'mcp-servers: { db: { args: [b, a] } }', 'changed: mcp-servers.db.args is b, a, was a, b'],

    ['steps: [{ name: A, run: a }]', 'steps: [{ name: A, run: b }]', 'changed: the step "A" has changed'],
    ['steps:\n- run: |\n    a \\\n    b', 'steps:\n- run: |\n    a \\\n    # c\n    b', 'changed: the step "a \\" has changed'],
    ['', 'post-steps: [{ run: make }]', 'wider: now runs the step "make"'],
    ['steps: [{ run: a }, { run: b }]', 'steps: [{ run: b }, { run: a }]', 'changed: steps is b, a, was a, b'],
    ['jobs: { j: { runs-on: a } }', 'jobs: { j: { runs-on: b } }', 'changed: the code of j has changed'],
    ['jobs: { j: {} }', 'jobs: { j: { permissions: { issues: write } } }', 'wider: jobs.j.permissions.issues is write, was none'],
    ['', 'engine: claude', 'changed: runs on the engine claude, was copilot'],
    ['', 'engine: { env: { description: b } }', 'changed: engine.env.description is now b'],
    ['env: { A: "" }', 'env: { A: b }', 'changed: env.A is b, was empty'],
    ['', 'strict: false', 'wider: strict mode is now off'],
    ['', 'timeout-minutes: 360', 'wider: may run for 360 minutes, was 20'],
    ['', 'checkout: { ref: main }', 'changed: checkout.ref is now main'],
    ['', 'brand-new: { key: false }', 'changed: brand-new.key is now false'],
    ['', 'imports: [a/b/c.md@v1]', 'changed: now imports a/b/c.md@v1'],
  ])('%s → %s', (before, after, sentence) => {
    expect(told(before, after)).toEqual([sentence]);
  });

  it('with the widest first, and a secret by its name', () => {
    expect(told('env: { A: b }', "env:\n  A: ${{ secrets.x || secrets['Y'] }}")).toEqual([
      'wider: now uses the secret X, Y',
      "changed: env.A is ${{ secrets.x || secrets['Y'] }}, was b",
    ]);
  });

  it('with its line, which may be in an import', () => {
    const own = 'imports: [b.md]\nnetwork:\n  allowed:\n    - node\ntools:\n  bash: [make]';
    const shared = 'network:\n  allowed:\n    - go\nsafe-outputs:\n  add_comment:\n    max: 2';
    const edited = shared.replace('- go', '- go\n    - rust').replace('2', '3');
    const after = read(own.replace('make', 'make, curl'), { b: edited });
    expect(changesBetween(read(own, { b: shared }), after).map(describeFinding)).toEqual([
      '.github/workflows/b.md:5: may now reach rust (wider)',
      '.github/workflows/a.md:7: may now run curl in a shell (wider)',
      '.github/workflows/b.md:8: up to 3 comments a run, was 2 (wider)',
    ]);
  });

  it('in the workflow, if that now overrides the output of an import', () => {
    const files = { b: 'safe-outputs:\n  create-issue:\n    max: 2' };
    const after = read(`imports: [b.md]\n${issue('')}`, files);
    expect(changesBetween(read('imports: [b.md]', files), after)).toMatchObject([
      { file: '.github/workflows/a.md', line: 3 },
    ]);
  });

  it('when a step that moves into an import runs at another time', () => {
    const plain = read('steps: [{ run: c }, { run: b }, { run: a }]');
    const split = (own: string, nested: string) =>
      read(`imports: [b.md]\nsteps: [{ run: ${own} }]`, {
        b: 'imports: [c.md]\nsteps: [{ run: b }]',
        c: `steps: [{ run: ${nested} }]`,
      });
    expect(changesBetween(plain, split('a', 'c'))).toEqual([]);
    expect(changesBetween(plain, split('c', 'a'))).toMatchObject([
      { sentence: 'steps is a, b, c, was c, b, a' },
    ]);
  });

  it('when an import is removed, but not when settings move into a new one', () => {
    const importing = read('imports: [b.md]', { b: issue('max: 2') });
    const plain = read(issue('max: 2'));
    expect(changesBetween(plain, importing)).toEqual([]);
    expect(changesBetween(importing, plain)).toMatchObject([
      { sentence: 'no longer imports b.md' },
    ]);
  });
});

// prettier-ignore
it.each([
  ['', 'name: A\ndescription: B\nemoji: C # D'],
  ['', 'engine: { id: copilot }\nstrict: true\ntimeout-minutes: 20\nnetwork: defaults\nsandbox: { agent: awf }'],
  ['', 'permissions: { contents: read, issues: none }\ntools: { bash: true, edit, github: { toolsets: default } }'],
  ['', on('issues: {}, roles: [write, maintain, admin], reaction: none')],
  ['permissions: read-all', 'permissions: { all: read, issues: read }'],
  ['model: m', 'engine: { id: copilot, model: m }'],
  ['on: daily', on('schedule: [{ cron: daily }]')],
  ['on: /a', on('command: , workflow_dispatch: , reaction: eyes')],
  ['on: issue opened', on('issues: { types: opened }, workflow_dispatch')],
  ['on: [pull_request]', on('pull_request: { types: [reopened, opened, synchronize] }')],
  [on('issues, skip-if-match: q'), on('issues, skip-if-match: { query: q, max: 1 }')],
  ["if: a=='b  c'&&!(d)", "if: >\n  ${{ a == 'b  c' &&\n  ! ( d ) }}"],
  [issue('labels: [a, b], expires: 7'), outputs('create_issue: { expires: 1w, max: "1", labels: [b, a], samples: [{ title: c }] }')],
  [outputs('add-comment'), outputs('add-comment: { target: triggering }, noop, staged: false, threat-detection: { enabled: true }')],
  [outputs('close-issue: { title-prefix: a }'), outputs('close-issue: { required-title-prefix: a }')],
  [outputs('dispatch-workflow: [b]'), outputs('dispatch-workflow: { workflows: [b] }')],
  ["if: env.a == 'b' && (env.c || env.d)", "if: ((env.d) || env['c']) && ('b' == env.a)"],
  [on('issues, reaction: eyes, status-comment: true'), on('issues, reaction: { issues: true }, status-comment: { issues: true }')],
  ['jobs: { j: { steps: [{ name: A, run: a }] } }', 'jobs: { j: { steps: [{ name: B, run: a }] } }'],
  [on('schedule: Every 4 hours'), on('schedule: every 4h')],
  ['concurrency: a', 'concurrency: { group: a, cancel-in-progress: false }'],
  ['steps:\n- id: a\n  run: |\n    a  \n    b', 'steps:\n- id: a\n  run: |\n    a\n    b'],
  ['max-ai-credits: 2K', 'max-ai-credits: 2000'],
  [outputs('add-comment: { hide-older-comments: true }'), outputs('add-comment: { hide-older-comments: { enabled: true }, footer: true }')],
  [outputs('submit-pull-request-review, footer: false'), outputs('submit-pull-request-review: { footer: none }, footer: false')],
  [outputs('create-pull-request'), outputs('create-pull-request: { max-patch-size: 4096, expires: false }')],
  ['tools: { bash: [make] }', 'tools: { bash: [ls, make] }'],
  ['steps: [{ name: A, run: a, env: { N: 1 } }]', 'steps: [{ env: { N: "1" }, run: "# Why\\na\\n", name: B }]'],
])('%s is the same as %s', (one, other) => {
  expect([...told(one, other), ...told(other, one)]).toEqual([]);
});
