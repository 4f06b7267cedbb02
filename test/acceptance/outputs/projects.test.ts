import { describe, expect, it } from 'vitest';
import { clean } from '../../sandbox/cleanup/support.js';
import { startHarness, verdicts, workflow } from '../../support/harness.js';
import { shareOneRun } from '../../support/runs.js';
import { DISPATCH } from '../../support/samples.js';

const LISTED = 'https://github.com/orgs/acme/projects/7';
const CONFIG = { '.github/e2e/config.yml': `sandbox-projects: [${LISTED}]` };
const RUN = 'Of run ${{ github.run_id }}';
const WITH_ISSUE = { workflow_dispatch: { inputs: { issue_number: { required: true } } } };

const update = (...samples: object[]) => ({
  'update-project': {
    project: LISTED,
    samples: samples.map((one) => ({ project: LISTED, ...one })),
  },
});
const ISSUE = { content_type: 'issue', content_number: '${{ inputs.issue_number }}' };
const DRAFT = { content_type: 'draft_issue', draft_title: RUN };
const OUTPUTS = {
  item: update({ ...ISSUE, fields: { Status: 'Done', size: 2 } }),
  draft: update(
    { ...DRAFT, temporary_id: 'aw_draft', fields: { Status: 'Todo' } },
    { content_type: 'draft_issue', draft_issue_id: 'aw_draft', fields: { Status: 'Done' } },
  ),
  status: {
    'create-project-status-update': {
      project: LISTED,
      samples: [{ project: LISTED, body: RUN, status: 'COMPLETE', target_date: '2030-01-02' }],
    },
  },
  create: {
    'create-project': { samples: [{ title: RUN, owner: 'acme', temporary_id: 'aw_new' }] },
    ...update({
      project: '#aw_new',
      operation: 'create_fields',
      field_definitions: [{ name: 'Notes', data_type: 'TEXT' }],
    }),
  },
};

function testOf(name: string, outputs: object, expected: string | object, fault?: string) {
  const test = `test-copilot-${name}`;
  return {
    files: { ...CONFIG, ...workflow(test, { on: WITH_ISSUE, 'safe-outputs': outputs }) },
    faults: fault ? [`${fault}:${test}`] : [],
    expected: { [test]: expected },
  };
}

const skipped = (reason: string) => ({
  status: 'skipped',
  message: expect.stringContaining(reason),
});

describe('the outputs of projects', () => {
  shareOneRun({
    ...Object.fromEntries(
      Object.entries(OUTPUTS).flatMap(([name, outputs]) => [
        [`reads back: ${name}`, testOf(name, outputs, 'passed')],
        [`misses: ${name}`, testOf(`no-${name}`, outputs, 'output-missing', 'no-effects')],
      ]),
    ),
    'sees a wrong value': testOf('wrong', OUTPUTS.item, { status: 'failed' }, 'wrong-effects'),
    'sees a wrong status': testOf('risky', OUTPUTS.status, 'output-wrong', 'wrong-effects'),
    'sees a second project': testOf('twice', OUTPUTS.create, 'output-unexpected', 'double-effects'),
    'leaves alone a project that is not listed': testOf(
      'unlisted',
      update({ ...ISSUE, project: 'https://github.com/orgs/acme/projects/8' }),
      skipped('sandbox-projects'),
    ),
    'adds no view to a project that stays': testOf(
      'view',
      update({ view: { name: 'All', layout: 'table' } }),
      skipped('only to a project that the test creates'),
    ),
    'creates no project that it could not tell from others': testOf(
      'unsigned',
      { 'create-project': { samples: [{ title: '${{ github.run_number }}', owner: 'acme' }] } },
      skipped('github.run_id'),
    ),
    'creates no project for another owner': testOf(
      'elsewhere',
      { 'create-project': { samples: [{ title: RUN, owner: 'other' }] } },
      skipped("the sandbox's owner"),
    ),
  });

  it('stay with --keep, until they are cleaned', async () => {
    const { files } = testOf('a', { ...OUTPUTS.create, ...OUTPUTS.draft, ...OUTPUTS.status }, '');
    const harness = await startHarness({ files });
    const projects = async () => (await harness.traces())[0]?.projects ?? [];
    const before = await projects();
    const { runId } = await harness.run({ keep: true });
    expect((await projects()).join('\n')).toMatch(/7 item .*7 status update .*8 field/s);
    expect(await harness.clean({ runId })).toEqual([]);
    expect(await projects()).toEqual(before);
  });

  it('keeps what somebody writes about its run afterwards', async () => {
    const source = { on: DISPATCH, 'safe-outputs': update(DRAFT) };
    const harness = await startHarness({
      files: { ...CONFIG, ...workflow('test-copilot-a', source) },
    });
    const { tests } = await harness.run({ keep: true });
    const title = `Why run ${tests[0]!.runs[0]!.id} was slow`;
    await harness.clock.sleep(600_000);
    const { organization } = await harness.graphql(
      '{ organization(login: "acme") { projectV2(number: 7) { id } } }',
    );
    await harness.graphql(
      `mutation($project: ID!, $title: String!) {
        addProjectV2DraftIssue(input: { projectId: $project, title: $title }) { clientMutationId }
        createProjectV2StatusUpdate(input: { projectId: $project, body: $title }) { clientMutationId }
      }`,
      { project: organization.projectV2.id, title },
    );
    await clean(harness, {});
    const [{ projects }] = await harness.traces();
    expect(projects.filter((part) => !part.startsWith('acme/7 field'))).toEqual([
      `acme/7 item ${title}`,
      expect.stringMatching(/^acme\/7 .*update/),
    ]);
  });

  it('keeps what somebody else makes meanwhile', async () => {
    const outputs = { ...OUTPUTS.create, ...update(DRAFT) };
    const files = {
      ...CONFIG,
      ...workflow('test-copilot-a', { on: DISPATCH, 'safe-outputs': outputs }),
    };
    const harness = await startHarness({ files });
    const { organization } = await harness.graphql(
      '{ organization(login: "acme") { id projectV2(number: 7) { id } } }',
    );
    let theirs: Promise<unknown> | undefined;
    const stage = (_: string, text: string) => {
      if (!text.includes('waiting')) return;
      theirs ??= harness.graphql(
        `mutation($owner: ID!, $project: ID!) {
          createProjectV2(input: { ownerId: $owner, title: "Of run 1" }) { clientMutationId }
          addProjectV2DraftIssue(input: { projectId: $project, title: "Of run 1" }) { clientMutationId }
        }`,
        { owner: organization.id, project: organization.projectV2.id },
      );
    };
    const results = await harness.run({}, { progress: { stage } });
    expect(await theirs).toBeDefined();
    expect(verdicts(results)).toEqual({ 'test-copilot-a': 'passed' });
    const [{ projects }] = await harness.traces();
    expect(projects.filter((part) => !part.startsWith('acme/7 field'))).toEqual([
      'acme/7 item Of run 1',
      'acme/8 field Title',
      'acme/8 field Status',
    ]);
  });
});
