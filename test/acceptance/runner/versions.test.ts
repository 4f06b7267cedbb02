import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ghAw } from '../../offline/stand-in/support.js';
import { scenario } from '../../suite/scenario/support.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { BODY, createIssue, DISPATCH, onIssue } from '../../support/samples.js';

const MARKDOWN = `# Report

* _one_ of snake_case, done!
* https://github.com/github

|a|b|
|:-|-:|
|1|2|`;

const dispatched = (outputs: object) => ({ on: DISPATCH, 'safe-outputs': outputs });
const MISSING_TOOL = { 'missing-tool': { samples: [{ tool: 'saw', reason: 'There is none.' }] } };

const WORKFLOWS = {
  body: dispatched(createIssue({}, { body: MARKDOWN })),
  append: {
    ...onIssue('append'),
    'safe-outputs': { 'update-issue': { body: null, samples: [{ body: MARKDOWN }] } },
  },
  number: {
    ...onIssue('number'),
    'safe-outputs': {
      ...createIssue({}, { temporary_id: 'aw_new' }),
      'add-comment': { samples: [{ body: BODY, item_number: 'aw_new' }] },
    },
  },
  labels: {
    ...onIssue('labels'),
    'safe-outputs': { 'add-labels': { max: 1, samples: [{ labels: ['bug', 'question'] }] } },
  },
  missing: dispatched(MISSING_TOOL),
};

const SOURCES: Record<string, string> = Object.assign(
  {},
  ...Object.entries(WORKFLOWS).map(([name, one]) => workflow(`test-copilot-${name}`, one)),
);

/** Runs the workflows from locks that name `version`. */
async function runAs(version: string, faults: string[] = [], options: object = { compile: false }) {
  const harness = await startHarness({ files: SOURCES, faults });
  for (const [path, text] of Object.entries(ghAw(['compile', '--use-samples'], SOURCES).write)) {
    const lock = text.replace(/("compiler_version":")[^"]*/, `$1${version}`);
    if (path.endsWith('.lock.yml')) writeFileSync(join(harness.directory, path), lock);
  }
  return { ...harness, results: await harness.run(options) };
}

it.each([
  ['v0.85.4', { labels: ['bug'], heading: '# Report', onTrigger: 0, conclusion: 'success' }],
  [
    'v0.90.2',
    { labels: ['bug', 'question'], heading: '# Report', onTrigger: 1, conclusion: 'failure' },
  ],
  [
    'v0.0.1-stand-in',
    { labels: ['bug', 'question'], heading: '## Report', onTrigger: 1, conclusion: 'failure' },
  ],
])('passes what gh-aw %s does', async (version, played) => {
  const { results, api } = await runAs(version);
  expect(results.tests.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(results.tests).toHaveLength(5);

  const issues = await api('GET issues?state=all');
  const fixture = (name: string) => issues.find(({ title }) => title.includes(`copilot-${name}`));
  const { workflow_runs } = await api('GET actions/workflows/test-copilot-missing.lock.yml/runs');
  const comments = await api(`GET issues/${fixture('number').number}/comments`);
  expect({
    labels: fixture('labels').labels.map(({ name }) => name),
    heading: /^#+ Report/m.exec(fixture('append').body)?.[0],
    onTrigger: comments.filter(({ body }) => body.includes(BODY)).length,
    conclusion: workflow_runs[0].conclusion,
  }).toEqual(played);
});

it('rehearses the release that compiled the committed locks, as a run on GitHub would use it', async () => {
  const { results } = await runAs('v0.85.4', [], {
    offline: true,
    filters: ['test-copilot-labels'],
  });
  expect(results.compiler).toMatchObject({ kind: 'stand-in', version: 'v0.85.4-stand-in' });
  expect(results.tests).toMatchObject([{ status: 'passed' }]);
  expect(JSON.stringify(results.tests[0]?.checks)).not.toContain('question');
});

it('still demands an effect where it does not know what the version does', async () => {
  const { results } = await runAs('d47a0379bf', ['no-effects']);
  expect(verdicts(results)).toEqual({
    'test-copilot-append': 'output-missing',
    'test-copilot-body': 'output-missing',
    'test-copilot-labels': 'output-missing',
    'test-copilot-missing': 'passed',
    'test-copilot-number': 'output-missing',
  });
});

it('judges scenarios by the newest gh-aw', async () => {
  const issue = (body: object) => ({ workflow: 'body', expect: { 'create-issue': { body } } });
  const harness = await startHarness({
    files: {
      ...workflow('body', WORKFLOWS.body),
      ...scenario('escaped', issue({ contains: 'snake_case, done!' })),
      ...scenario('forbidden', issue({ 'not-contains': 'snake_case' })),
      ...workflow('silent', dispatched({ 'create-issue': null })),
      ...scenario('nothing', { workflow: 'silent', expect: 'none' }),
      ...workflow(
        'test-copilot-calls',
        dispatched({
          'call-workflow': { workflows: ['worker'], samples: [{ workflow_name: 'worker' }] },
        }),
      ),
      ...workflow('worker', { on: { workflow_call: null }, 'safe-outputs': MISSING_TOOL }),
      ...workflow('test-copilot-too-many', {
        ...onIssue('too-many'),
        'safe-outputs': { 'add-labels': { 'max-labels': 1, samples: [{ labels: ['a', 'b'] }] } },
      }),
    },
  });
  expect(verdicts(await harness.run())).toMatchObject({
    escaped: 'passed',
    forbidden: 'output-wrong',
    nothing: 'passed',
    'test-copilot-calls': 'passed',
    'test-copilot-too-many': 'run-failed',
  });
});

it('fails a live agent that ends without an output, unless the test asks for its report', async () => {
  const harness = await startHarness({
    files: {
      ...workflow('silent', dispatched({ 'add-comment': null, noop: false })),
      ...scenario('silence', { workflow: 'silent', expect: 'none' }),
      ...workflow('idle', dispatched({ 'add-comment': null })),
      ...scenario('noop', { workflow: 'idle', expect: 'none' }),
      ...workflow('test-copilot-missing', WORKFLOWS.missing),
    },
  });
  expect(verdicts(await harness.run({ useSamples: false }))).toEqual({
    silence: 'output-missing',
    noop: 'passed',
    'test-copilot-missing': 'passed',
  });
});

it('fails to mark a pull request as ready with v0.72.0, as that release does', async () => {
  const files = workflow('test-copilot-ready', {
    on: { pull_request: { types: ['opened'] } },
    'safe-outputs': { 'mark-pull-request-as-ready-for-review': { samples: [{ reason: BODY }] } },
  });
  const harness = await startHarness({ files });
  for (const [path, text] of Object.entries(ghAw(['compile', '--use-samples'], files).write)) {
    const lock = text.replace(/("compiler_version":")[^"]*/, '$1v0.72.0');
    if (path.endsWith('.lock.yml')) writeFileSync(join(harness.directory, path), lock);
  }
  expect((await harness.run({ compile: false })).tests).toMatchObject([
    { cause: 'run-failed', message: expect.stringContaining('which GitHub does not have') },
  ]);
});
