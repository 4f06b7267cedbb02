import { describe, expect, it } from 'vitest';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';
import { BODY, scenario } from './support.js';

const TRIAGE = {
  ...workflow('triage', {
    on: { issues: { types: ['opened'] } },
    if: "!startsWith(github.event.issue.title, 'WIP')",
    imports: ['shared/labels.md'],
    'safe-outputs': { 'add-comment': null },
  }),
  ...workflow('shared/labels', { 'safe-outputs': { 'add-labels': { allowed: ['bug', 'docs'] } } }),
};

const REPORT = workflow('report', {
  on: { workflow_dispatch: { inputs: { topic: { default: 'weather' } } } },
  'safe-outputs': { 'create-issue': { 'title-prefix': '[report] ' } },
});

const triage = (rest: object) => ({ workflow: 'triage', ...rest });

const samples = { 'add-labels': [{ labels: ['bug', 'wontfix'] }] };
const COMMENT = { 'add-comment': [{ body: BODY }] };
const [WIP, READY] = ['WIP: later', 'Ready'].map((title) => ({ issue: { title } }));

function namingFixture(name: string, on: unknown, kind: string) {
  return {
    ...workflow(name, {
      on,
      'safe-outputs': { 'add-comment': { target: '*', discussions: true } },
    }),
    ...scenario(name, {
      workflow: name,
      samples: { 'add-comment': [{ item_number: `{{${kind}.number}}`, body: BODY }] },
      expect: { [kind]: { comments: { contains: BODY } } },
    }),
  };
}
const WITH_ONE_FIXTURE = { status: 'passed', fixtures: [expect.any(String)] };

const review = (rest: object) => ({
  workflow: 'review',
  samples: { 'submit-pull-request-review': [{ body: BODY }] },
  ...rest,
});
const WITHHELD = { expect: { 'submit-pull-request-review': 'none' } };

describe('a scenario', () => {
  shareOneRun({
    "gives samples to a copy, keeps an import's settings, and judges each expectation": {
      files: {
        ...TRIAGE,
        ...scenario(
          'triage',
          triage({
            given: { issue: { title: 'Crash on save', body: 'It crashes.', labels: ['docs'] } },
            samples,
            expect: { issue: { labels: { 'equals-unordered': ['docs', 'bug'] } } },
          }),
        ),
        ...scenario(
          'quotes',
          triage({
            given: { issue: { title: 'About \\{{braces}}' } },
            samples: { 'add-comment': { body: 'Thanks for the report.\n---\nWe will look.' } },
            expect: {
              issue: { title: 'About \\{{braces}}' },
              'add-comment': { body: { contains: 'Thanks' } },
            },
          }),
        ),
        ...scenario(
          'wrong-wish',
          triage({ samples, expect: { issue: { labels: { contains: 'wontfix' } } } }),
        ),
        ...scenario(
          'all-filtered',
          triage({ samples: { 'add-labels': [{ labels: ['wontfix'] }] }, expect: 'none' }),
        ),
        ...scenario('not-none', triage({ samples, expect: 'none' })),
        ...scenario('one-not-none', triage({ samples, expect: { 'add-labels': 'none' } })),
        ...scenario(
          'bad-sample',
          triage({ samples: { 'add-labels': [{ lables: ['bug'] }] }, expect: 'none' }),
        ),
      },
      expected: {
        triage: { status: 'passed', file: '.github/e2e/triage.yml' },
        quotes: 'passed',
        'wrong-wish': 'output-wrong',
        'all-filtered': 'passed',
        'not-none': 'output-unexpected',
        'one-not-none': 'output-unexpected',
        'bad-sample': {
          cause: 'compile',
          message: expect.stringMatching(
            /^\.github\/e2e\/bad-sample\.yml:4: samples\.add-labels\.0: .*lables/,
          ),
        },
      },
    },
    'proves that an event is turned away, and fails whichever way the gate is wrong': {
      files: {
        ...TRIAGE,
        ...scenario('turned-away', triage({ given: WIP, expect: 'not-activated' })),
        ...scenario('let-in', triage({ given: READY, samples: COMMENT, expect: 'not-activated' })),
        ...scenario('kept-out', triage({ given: WIP, samples: COMMENT })),
      },
      expected: {
        'turned-away': 'passed',
        'let-in': 'output-unexpected',
        'kept-out': {
          cause: 'not-activated',
          warnings: [expect.stringContaining('meets its "if:"')],
        },
      },
    },
    'names a fixture in a sample, however the workflow is started': {
      files: {
        ...namingFixture('scheduled', 'daily', 'issue'),
        ...namingFixture('listed', ['workflow_dispatch'], 'discussion'),
        ...namingFixture('opened', { pull_request: { types: ['opened'] } }, 'pull-request'),
        ...namingFixture('routed', { slash_command: { strategy: 'centralized' } }, 'pull-request'),
      },
      expected: {
        scheduled: WITH_ONE_FIXTURE,
        listed: WITH_ONE_FIXTURE,
        opened: WITH_ONE_FIXTURE,
        routed: {
          ...WITH_ONE_FIXTURE,
          trigger: expect.stringMatching(/on pull request A saying "\/routed /),
        },
      },
    },
    'shapes a pull request, as the config does for a glob of tests': {
      files: {
        ...workflow('review', {
          on: { pull_request: { types: ['opened'], paths: ['src/**'] } },
          if: 'github.event.pull_request.draft == false',
          'safe-outputs': { 'submit-pull-request-review': null },
        }),
        ...scenario('config', {
          tests: { 'locked*': { given: { 'pull-request': { locked: true } } } },
        }),
        ...scenario('locked', review(WITHHELD)),
        ...scenario('open', review(WITHHELD)),
        ...scenario(
          'locked-not',
          review({ given: { 'pull-request': { locked: false, files: { 'src/a.js': 'a\n' } } } }),
        ),
        ...scenario(
          'draft',
          review({ given: { 'pull-request': { draft: true } }, expect: 'not-activated' }),
        ),
      },
      expected: {
        locked: 'passed',
        open: 'output-unexpected',
        'locked-not': {
          status: 'passed',
          fixtures: [expect.stringMatching(/, changing src\/a\.js$/)],
        },
        draft: 'passed',
      },
    },
  });

  it('is repeated for each engine, with inputs from the config and its own', async () => {
    const issue = { 'create-issue': [{ title: 'On ${{ inputs.topic }}', body: BODY }] };
    const titled = (title: string) => ({
      workflow: 'report',
      samples: issue,
      expect: { 'create-issue': { title } },
    });
    const harness = await startHarness({
      files: {
        ...REPORT,
        ...scenario('config', { tests: { '*': { inputs: { topic: 'tides' } } } }),
        ...scenario('from-config', titled('[report] On tides')),
        ...scenario('report', {
          ...titled('[report] On {{subject}} by {{engine}}'),
          engines: { claude: { subject: 'rain' }, codex: { subject: 'snow' } },
          inputs: { topic: '{{subject}} by {{engine}}' },
        }),
      },
    });
    const results = await harness.run();
    expect(verdicts(results)).toEqual({
      'from-config': 'passed',
      'report-claude': 'passed',
      'report-codex': 'passed',
    });
    const lock = '.github/workflows/gh-aw-e2e-report-codex.lock.yml';
    const { content } = await harness.api(`GET /repos/${harness.repository}/contents/${lock}`);
    expect(Buffer.from(content, 'base64').toString()).toContain('"agent_id":"codex"');
  });
});
