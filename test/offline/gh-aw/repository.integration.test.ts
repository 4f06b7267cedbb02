import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { BODY, publish, type LockSpec } from './support.js';

const PAYLOAD = 'fromJSON(needs.safe_outputs.outputs.call_workflow_payload)';

function worker(event: string): LockSpec {
  return {
    on: { [event]: { inputs: { word: { type: 'string' } } } },
    samples: [['create_issue', { title: 'Got ${{ inputs.word }}', body: BODY }]],
  };
}

describe('other workflows', () => {
  it.each([
    ['dispatch_workflow', { workflow_name: 'the-worker', inputs: { word: 'it' } }],
    ['the_worker', { word: 'it' }],
  ])('are dispatched by the tool %s', async (tool, args) => {
    const stage = await publish({
      bot: {
        samples: [[tool, args]],
        outputs: { dispatch_workflow: { workflows: ['the-worker'] } },
      },
      'the-worker': worker('workflow_dispatch'),
    });
    const run = await stage.dispatch();
    const [{ id }] = await stage.runs('the-worker');
    expect(await stage.manifest(run)).toMatchObject([{ metadata: { run_id: id } }]);
    expect(await stage.issues()).toMatchObject([{ title: 'Got it' }]);
  });

  it('are called within the run, under artifact names of their own', async () => {
    const call = {
      needs: 'safe_outputs',
      if: "needs.safe_outputs.outputs.call_workflow_name == 'worker'",
      uses: './.github/workflows/worker.lock.yml',
      with: { word: `\${{ ${PAYLOAD}.word }}` },
      permissions: 'write-all',
    };
    const stage = await publish({
      bot: {
        samples: [['call_workflow', { workflow_name: 'worker', inputs: { word: 'it' } }]],
        jobs: { 'call-worker': call },
      },
      worker: worker('workflow_call'),
    });
    const run = await stage.dispatch();
    expect(await stage.issues()).toMatchObject([
      { title: 'Got it', body: expect.stringContaining(`id: ${run.id}, workflow_id: worker,`) },
    ]);
    const { artifacts } = await stage.api(`GET actions/runs/${run.id}/artifacts`);
    expect(artifacts.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['agent', expect.stringMatching(/^[\da-f]{8}-agent$/)]),
    );
  });

  it('are triggered by a repository event', async () => {
    const tools = { notify: { event_type: 'ping', repository: 'acme/sandbox' } };
    const stage = await publish({
      bot: { samples: [['notify', { word: 'it' }]], outputs: { dispatch_repository: { tools } } },
      listener: {
        on: { repository_dispatch: { types: ['ping'] } },
        samples: [
          ['create_issue', { title: 'Got ${{ github.event.client_payload.word }}', body: BODY }],
        ],
      },
    });
    await stage.dispatch();
    expect(await stage.issues()).toMatchObject([{ title: 'Got it' }]);
  });
});

describe('uploads', () => {
  it('name an asset by its hash, and commit it once', async () => {
    const stage = await publish(
      {
        bot: {
          samples: [['upload_asset', { path: 'chart.png' }]],
          outputs: { upload_asset: { branch: 'assets/bot' } },
        },
      },
      { files: { 'chart.png': 'pixels' } },
    );
    await stage.dispatch();
    const run = await stage.dispatch();
    const sha = createHash('sha256').update('pixels').digest('hex');
    expect((await stage.agentOutput(run)).items).toEqual([
      { type: 'upload_asset', path: 'chart.png' },
    ]);
    expect(await stage.file(`${sha}.png`, 'assets/bot')).toBe('pixels');
    expect(await stage.api('GET commits?sha=assets/bot')).toHaveLength(1);
  });

  it('make up a file that a custom step would have written, and say so', async () => {
    const stage = await publish({
      bot: { samples: [['upload_artifact', { path: '/tmp/report.txt' }]] },
    });
    const run = await stage.dispatch();
    expect(Object.keys(await stage.artifact(run, 'report.txt'))).toEqual(['report.txt']);
    expect(stage.github.describeRun(run.id).notes).toEqual([expect.stringContaining('made up')]);
  });

  it('send all findings as one analysis', async () => {
    const finding = { file: 'a.js', severity: 'info', message: 'Look' };
    const stage = await publish({
      bot: { samples: [1, 2].map((line) => ['create_code_scanning_alert', { ...finding, line }]) },
    });
    await stage.dispatch();
    expect(await stage.api('GET code-scanning/analyses')).toMatchObject([{ results_count: 2 }]);
    expect((await stage.findings())[0]).toMatchObject({ level: 'note', message: { text: 'Look' } });
  });

  it("add to a release's notes", async () => {
    const stage = await publish({
      bot: { samples: [['update_release', { tag: 'v1', operation: 'append', body: BODY }]] },
    });
    await stage.api('POST releases', { tag_name: 'v1', body: 'Before' });
    await stage.dispatch();
    expect((await stage.api('GET releases/tags/v1')).body).toContain(`Before\n\n---\n\n${BODY}`);
  });
});
