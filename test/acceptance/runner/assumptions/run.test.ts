import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../../../scripts/generated.js';
import type { Results } from '../../../../src/model/results.js';
import { exitCodeOf } from '../../../../src/report/verdict.js';
import { ASSUMPTIONS } from '../../../../src/runner/assumptions/table.js';
import { startProxy } from '../../../runner/assumptions/proxy.js';
import { startHarness, verdicts, workflow } from '../../../support/harness.js';

const FROM_OWN_SUITE = [
  'add-labels',
  'assign-to-agent',
  'call-workflow',
  'called-worker',
  'create-code-scanning-alert',
  'create-discussion',
  'mark-pull-request-as-ready-for-review',
  'on-issues',
  'on-pull-request',
  'update-release',
  'upload-asset',
].map((feature) => `.github/workflows/test-copilot-${feature}.md`);

const issue = { title: 'An issue', body: 'A body that is long enough to be taken.' };
const createIssue = workflow('test-copilot-create-issue', {
  on: 'workflow_dispatch',
  'safe-outputs': { 'create-issue': { samples: [issue] } },
});

function idsWith(status: string, { assumptions }: Results): string[] {
  return assumptions.filter((one) => one.status === status).map(({ id }) => id);
}

it('finds that the offline GitHub confirms the assumptions that it implements', async () => {
  const harness = await startHarness({
    files: {
      ...Object.fromEntries(
        FROM_OWN_SUITE.map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
      ),
      ...workflow('test-copilot-routed', {
        on: {
          slash_command: { name: 'routed', events: ['issue_comment'], strategy: 'centralized' },
        },
        'safe-outputs': { 'add-comment': { samples: [{ body: 'Heard you.' }] } },
      }),
      ...workflow('test-copilot-check', {
        on: 'workflow_dispatch',
        'safe-outputs': {
          'create-check-run': { samples: [{ conclusion: 'neutral', title: 'A', summary: 'B' }] },
        },
      }),
    },
  });
  const results = await harness.run({ batchSize: 6 });

  expect(results.tests.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(results.assumptions.filter(({ status }) => status === 'contradicted')).toEqual([]);
  const confirmed = idsWith('confirmed', results);
  expect(Object.keys(ASSUMPTIONS).filter((id) => !confirmed.includes(id))).toEqual([
    'lost-runner-annotation',

    'user-has-no-issue-types',
    'app-permissions-all-false',
    'only-creation-is-limited',
    'manifest-omits-failures',
    'lost-runner-log-is-404',
    'lease-ref',
    'post-step-after-timeout',

    'samples-in-lock',
    'engine-log-formats',
    'engine-cost-fields',
  ]);
});

it("finds the same with an App's token", async () => {
  const harness = await startHarness({ files: createIssue });
  const asApp = await harness.run({ token: harness.github.jobToken });
  expect(idsWith('confirmed', asApp)).toContain('app-permissions-all-false');
});

it('reports a contradiction, and leaves the verdict alone', async () => {
  const harness = await startHarness({ files: createIssue });
  const read = (name: string) => readFileSync(join(harness.out, name), 'utf8');
  const before = await harness.run();
  expect(read('summary.md')).not.toMatch(/assumption/i);

  const github = await startProxy(harness.github, (path, body) => {
    if (path.endsWith('/runs')) body.workflow_runs.reverse();
  });
  const results = await harness.run({}, { github });

  expect(verdicts(results)).toEqual({ 'test-copilot-create-issue': 'passed' });
  expect([exitCodeOf(before), exitCodeOf(results)]).toEqual([0, 0]);
  expect(idsWith('contradicted', JSON.parse(read('results.json')))).toEqual(['runs-newest-first']);
  expect(read('summary.md')).toMatch(
    /Contradicted assumptions[^]*runs-newest-first.*was listed before run/,
  );
});

it('gives no evidence for what a rehearsal confirms, since it is none of GitHub', async () => {
  const harness = await startHarness({ files: createIssue });
  const { assumptions } = await harness.run({ offline: true });

  expect(assumptions).not.toEqual([]);
  expect(assumptions).toEqual(assumptions.map(({ id }) => ({ id, status: 'confirmed' })));
  expect(readFileSync(join(harness.out, 'summary.md'), 'utf8')).not.toMatch(/assumption/i);
});
