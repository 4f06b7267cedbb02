import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exitCodeOf } from '../../../src/report/verdict.js';
import { MINUTE } from '../../../src/util/clock.js';
import { jobIn, startHarness, verdicts, workflow, type Harness } from '../../support/harness.js';
import { byName } from '../../support/runs.js';
import {
  ADD_COMMENT,
  addLabel,
  BODY,
  DISPATCH,
  onIssue,
  plainWorkflow,
  SIMPLE,
} from '../../support/samples.js';
import { SANDBOX } from '../../support/world.js';

const FOLDER = '.github/workflows';
const CONFIG = '.github/e2e/config.yml';
const SELF_HOSTING = { job: jobIn(SANDBOX) };
const NOOP = { on: DISPATCH, 'safe-outputs': { noop: { samples: [{ message: 'Nothing.' }] } } };
const COMMENTER = workflow('test-copilot-comment', {
  ...onIssue('x'),
  'safe-outputs': ADD_COMMENT,
});

function agent(on: string, gate = 'true'): string {
  const job = '    runs-on: ubuntu-latest\n    steps:\n      - run: "true"\n';
  return `on: ${on}\njobs:\n  activation:\n    if: ${gate}\n${job}  agent:\n    needs: activation\n${job}`;
}

async function commitWorkflows({ commit, clock }: Harness, files: Record<string, string>) {
  await commit(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${FOLDER}/${name}`, text])),
  );
  await clock.sleep(60_000);
}

async function runsOf({ api }: Harness, file: string) {
  return (await api(`GET actions/workflows/${file}/runs`)).total_count;
}

/** The `updated_at` of a workflow shows whether it was ever switched. */
function recordOf({ api }: Harness, file: string) {
  return api(`GET actions/workflows/${file}`);
}

/** Labels each test's issue once its run has been triggered, as another workflow could. */
function labelling({ api }: Harness, label: string) {
  const stage = (test: string, text: string) => {
    if (!text.startsWith('running')) return;
    void api('GET issues').then((issues) => {
      const { number } = issues.find(({ title }) => title.includes(`${test} `));
      return api(`POST issues/${number}/labels`, { labels: [label] });
    });
  };
  return { progress: { stage } };
}

describe('when self-hosting', () => {
  it('disables only tests and what is paused, and skips a test that would trigger an agent', async () => {
    const files = {
      ...COMMENTER,
      ...workflow('test-copilot-noop', NOOP),
      ...workflow('test-copilot-pull', { on: 'pull_request', 'safe-outputs': ADD_COMMENT }),
      [CONFIG]: 'pause: [triage]',
    };
    const harness = await startHarness({ files });
    await commitWorkflows(harness, {
      'ci.yml': plainWorkflow('[push, pull_request, issues]'),
      'triage.lock.yml': agent('issues'),
      'review.lock.yml': agent('pull_request'),
      'docs.lock.yml': agent('{ push: { branches: [main] } }'),
      'ask.lock.yml': agent('issues', "startsWith(github.event.issue.body, '/ask')"),
      'test-copilot-other.lock.yml': agent('issues'),
    });
    const untouched = () =>
      Promise.all(['ci.yml', 'review.lock.yml'].map((file) => recordOf(harness, file)));
    const silent = () =>
      Promise.all(
        ['triage', 'review', 'docs', 'test-copilot-other'].map((name) =>
          runsOf(harness, `${name}.lock.yml`),
        ),
      );
    const before = [await untouched(), await silent()];

    const results = await harness.run({ keep: true }, SELF_HOSTING);
    expect(await harness.clean({}, SELF_HOSTING)).toEqual([]);

    expect(verdicts(results)).toEqual({
      'test-copilot-comment': 'passed',
      'test-copilot-noop': 'passed',
      'test-copilot-pull': 'skipped',
    });
    expect(results.tests.at(-1)?.message).toMatch(/review\.lock\.yml.*"pause".*separate sandbox/);
    expect([await untouched(), await silent()]).toEqual(before);
    expect((await recordOf(harness, 'triage.lock.yml')).state).toBe('active');
  });

  it('skips a test that would reach an agent through another workflow', async () => {
    const files = {
      ...COMMENTER,
      ...workflow('test-copilot-noop', NOOP),
      ...workflow('test-copilot-pull', { on: 'pull_request', 'safe-outputs': ADD_COMMENT }),
    };
    const harness = await startHarness({ files });
    await commitWorkflows(harness, {
      'ci.yml': `name: CI\n${plainWorkflow('pull_request')}`,
      'doctor.lock.yml': agent('{ workflow_run: { workflows: [CI], types: [completed] } }'),
      'worker.lock.yml': agent('workflow_call'),
      'caller.yml': `on: { issues: { types: [opened] } }\njobs:\n  a:\n    uses: ./${FOLDER}/worker.lock.yml\n`,
    });
    const { tests } = await harness.run({}, SELF_HOSTING);
    expect(tests.map(({ status, message }) => message ?? status)).toEqual([
      expect.stringContaining('caller.yml'),
      'passed',
      expect.stringContaining('doctor.lock.yml'),
    ]);
  });

  it('skips a test that would start a deployment through CI', async () => {
    const files = {
      ...workflow('test-copilot-noop', NOOP),
      ...workflow('test-copilot-pull', { on: 'pull_request', 'safe-outputs': ADD_COMMENT }),
    };
    const harness = await startHarness({ files });
    await commitWorkflows(harness, {
      'ci.yml': `name: CI\n${plainWorkflow('pull_request')}`,
      'deploy.yml': plainWorkflow('{ workflow_run: { workflows: [CI] } }'),
      'main-only.yml': plainWorkflow('{ workflow_run: { workflows: [CI], branches: [main] } }'),
      'other.yml': plainWorkflow('{ workflow_run: { workflows: ["Build *"] } }'),
    });
    const { tests } = await harness.run({}, SELF_HOSTING);
    expect(tests.map(({ status, message }) => message ?? status)).toEqual([
      'passed',
      expect.stringContaining('List deploy under "pause"'),
    ]);
    expect(await runsOf(harness, 'deploy.yml')).toBe(0);
  });

  it("skips a test whose release or merge would start the project's own publishing", async () => {
    const notes = {
      samples: [{ tag: '${{ github.event.release.tag_name }}', operation: 'append', body: BODY }],
    };
    const merge = { samples: [{ merge_method: 'squash' }] };
    const files = {
      ...workflow('test-copilot-merge', {
        on: 'pull_request',
        'safe-outputs': { 'merge-pull-request': merge },
      }),
      ...workflow('test-copilot-noop', NOOP),
      ...workflow('test-copilot-release', {
        on: { release: { types: ['published'] } },
        'safe-outputs': { 'update-release': notes },
      }),
    };
    const harness = await startHarness({ files });
    await commitWorkflows(harness, {
      'deploy.yml': plainWorkflow('{ pull_request: { types: [closed] } }'),
      'main-only.yml': plainWorkflow('{ push: { branches: [main] } }'),
      'publish.yml': plainWorkflow('release'),
      'tags.yml': plainWorkflow('{ push: { branches: [main], tags: ["*"] } }'),
    });
    const { tests } = await harness.run({}, SELF_HOSTING);
    expect(tests.map(({ status, message }) => message ?? status)).toEqual([
      expect.stringContaining('List deploy under "pause"'),
      'passed',
      expect.stringContaining('List publish, tags under "pause"'),
    ]);
    for (const file of ['deploy.yml', 'publish.yml']) expect(await runsOf(harness, file)).toBe(0);
  });

  it('does not credit a test with the change of a workflow that stays on, nor blame it unless its run could have made it', async () => {
    const notify = { 'runs-on': 'ubuntu-latest', steps: [{ run: 'true' }] };
    const files = {
      ...COMMENTER,
      ...workflow('test-copilot-job', {
        ...onIssue('w'),
        'safe-outputs': ADD_COMMENT,
        jobs: { notify },
      }),
      ...workflow('test-copilot-label', { ...onIssue('z'), 'safe-outputs': addLabel('question') }),
      ...workflow('test-copilot-asks', {
        ...onIssue('v'),
        'safe-outputs': {
          'add-labels': { blocked: ['bug'], samples: { labels: ['question', 'bug'] } },
        },
      }),
      ...workflow('test-copilot-claim', { ...onIssue('y'), 'safe-outputs': ADD_COMMENT }),
      '.github/e2e/claim.yml':
        'workflow: test-copilot-claim\nexpect: { issue: { labels: { contains: bug } } }',
    };
    const harness = await startHarness({ files });
    await commitWorkflows(harness, { 'labeler.yml': plainWorkflow('issues') });
    const results = await harness.run(
      { filters: ['claim', '*-{comment,job,label,asks}'] },
      { ...SELF_HOSTING, ...labelling(harness, 'bug') },
    );
    expect(verdicts(results)).toEqual({
      claim: 'skipped',
      'test-copilot-comment': 'passed',
      // Its own job could have added the label.
      'test-copilot-job': 'skipped',
      // Its run reports that it added labels, but not which.
      'test-copilot-label': 'skipped',
      // Its agent asked for that very label.
      'test-copilot-asks': 'output-unexpected',
    });
    expect(byName(results)['test-copilot-job']?.message).toMatch(/gained bug.*labeler.*"pause"/);
  });
});

it('fails a test whose change is there, but not reported by its run', async () => {
  const files = {
    ...workflow('test-copilot-label', {
      ...onIssue('x'),
      'safe-outputs': { 'add-labels': { max: 3, samples: [{ labels: ['bug'] }] } },
    }),
    // As if the compiler had staged it, the handler skips the call and logs nothing.
    [CONFIG]: JSON.stringify({
      'compile-command': `sed -i '/HANDLER_CONFIG/s/add_labels":{/&"staged":true,/' ${FOLDER}/*.lock.yml`,
    }),
  };
  const harness = await startHarness({ files });
  const { tests } = await harness.run({}, labelling(harness, 'bug'));
  expect(tests).toMatchObject([
    { cause: 'output-missing', message: expect.stringContaining('manifest') },
  ]);
});

it('disables a workflow that GitHub does not list yet', async () => {
  const harness = await startHarness({ files: COMMENTER, faults: ['unlisted-workflow:labeler'] });
  await commitWorkflows(harness, { 'labeler.yml': plainWorkflow('issues') });
  expect((await harness.api('GET actions/workflows')).total_count).toBe(0);
  expect(verdicts(await harness.run())).toEqual({ 'test-copilot-comment': 'passed' });
  expect(await runsOf(harness, 'labeler.yml')).toBe(0);
  expect((await recordOf(harness, 'labeler.yml')).state).toBe('active');
});

it('leaves enabled only what nothing but a request starts, until a version of it listens', async () => {
  const routed = { slash_command: { name: 'routed', strategy: 'centralized' } };
  const files = {
    ...COMMENTER,
    ...workflow('test-copilot-noop', NOOP),
    ...workflow('test-copilot-routed', { ...NOOP, on: routed }),
  };
  const harness = await startHarness({ files });
  const enabled = async () =>
    Object.entries((await harness.github.inspect())[0]!.workflows)
      .filter(([, state]) => state === 'active')
      .map(([path]) => path);
  expect(exitCodeOf(await harness.run())).toBe(0);
  expect(await enabled()).toEqual([`${FOLDER}/test-copilot-noop.lock.yml`]);

  const on = { workflow_dispatch: null, schedule: [{ cron: '0 3 * * *' }] };
  for (const [path, text] of Object.entries(workflow('test-copilot-noop', { ...NOOP, on }))) {
    writeFileSync(join(harness.directory, path), text);
  }
  expect(exitCodeOf(await harness.run({ filters: ['*-noop'] }))).toBe(0);
  expect(await enabled()).toEqual([]);
});

it('enables a workflow that turns out disabled, though only a request starts it', async () => {
  const harness = await startHarness({ files: workflow('test-copilot-noop', NOOP) });
  const lock = 'test-copilot-noop.lock.yml';
  let isDone = false;
  const disableOnceKnown = async () => {
    const disable = () => harness.request(`PUT actions/workflows/${lock}/disable`);
    while (!isDone && (await disable()).status === 404) await harness.clock.sleep(250);
  };
  const [results] = await Promise.all([
    harness.run().finally(() => (isDone = true)),
    disableOnceKnown(),
  ]);
  expect([exitCodeOf(results), (await recordOf(harness, lock)).state]).toEqual([
    0,
    'disabled_manually',
  ]);
});

describe('a workflow that GitHub fails to register', () => {
  const files = { ...COMMENTER, ...workflow('test-copilot-one', SIMPLE) };

  it.each([
    [undefined, { 'test-copilot-comment': 'passed', 'test-copilot-one': 'passed' }],
    ['trial', { 'test-copilot-comment': 'skipped', 'test-copilot-one': 'passed' }],
  ])('is pushed again, and ends as it was compiled (branch: %s)', async (branch, expected) => {
    const harness = await startHarness({ files, faults: ['never-registered'] });
    const results = await harness.run({ branch });
    expect(verdicts(results)).toEqual(expected);
    expect(results.leftovers).toEqual([]);
    const [last, , published] = await harness.api('GET commits');
    expect(last.commit.tree.sha).toBe(published.commit.tree.sha);
  });

  it('is not brought back if somebody has removed it meanwhile', async () => {
    const files = workflow('test-copilot-one', SIMPLE);
    const harness = await startHarness({ files, faults: ['never-registered'] });
    const { clock, api } = harness;
    const lock = `contents/${FOLDER}/test-copilot-one.lock.yml`;
    const remove = async () =>
      api(`DELETE ${lock}`, { message: 'Remove it', sha: (await api(`GET ${lock}`)).sha });
    const phase = (text: string) => {
      if (text.startsWith('Publishing')) void clock.sleep(MINUTE).then(() => clock.busy(remove));
    };
    await harness.run({}, { progress: { phase } });
    const [last] = await api('GET commits');
    expect(last.commit.message).toBe('Remove it');
  });
});
