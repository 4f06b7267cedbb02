import { gzipSync } from 'node:zlib';
import type { JobOutcome } from '../../actions/job.js';
import { decode, jsonLines } from '../../text.js';
import { readAgentOutput } from '../agent/ingest.js';
import { SARIF_ARTIFACT, SARIF_FILE } from '../handlers/scanning.js';
import { CODE_PUSHES } from '../processing/built-in.js';
import type { Batch, ItemProcessor, Processed } from '../processing/processor.js';
import type { Scene } from '../scene.js';
import { outputSettings } from '../settings.js';
import { ASSETS_ARTIFACT } from './agent.js';
import { failed, succeeded } from './outcome.js';

export async function safeOutputs(scene: Scene, processItems: ItemProcessor): Promise<JobOutcome> {
  const processed = await processItems(
    scene,
    batchOf(scene, (type) => type !== 'upload_asset'),
  );
  const { manifest, failures, temporaryIds } = processed;
  const timestamp = new Date(scene.now()).toISOString();
  const report = {
    timestamp,
    status: 'failure',
    errorCode: 'E099',
    message: `${failures.length} safe output(s) failed`,
    workflow: scene.workflowName,
    run_id: String(scene.job.run.id),
    failures,
  };
  scene.upload('safe-outputs-items', {
    'safe-output-items.jsonl': jsonLines(manifest.map((entry) => ({ ...entry, timestamp }))),
    'temporary-id-map.json': JSON.stringify(temporaryIds, null, 2),
    ...(failures.length > 0 && { 'safe-output-errors.json': JSON.stringify(report, null, 2) }),
  });
  for (const [name, files] of Object.entries(processed.artifacts)) {
    if (name === SARIF_ARTIFACT) scene.upload(name, files);
    else scene.job.artifacts.upload(name, files);
  }

  const count = (matches: (type: string) => boolean): string =>
    String(failures.filter(({ type }) => matches(type)).length);
  return outcomeOf(scene, 'process_safe_outputs', processed, {
    process_safe_outputs_processed_count: String(manifest.length),
    process_safe_outputs_temporary_id_map: JSON.stringify(temporaryIds),
    code_push_failure_count: count((type) => CODE_PUSHES.has(type)),
    create_discussion_error_count: count((type) => type === 'create_discussion'),
  });
}

export async function uploadAssets(scene: Scene, processItems: ItemProcessor): Promise<JobOutcome> {
  const processed = await processItems(
    scene,
    batchOf(scene, (type) => type === 'upload_asset'),
  );
  return outcomeOf(scene, 'upload_assets', processed, {
    published_count: String(processed.manifest.length),
  });
}

export async function uploadSarif(
  scene: Scene,
  sarif = scene.download(SARIF_ARTIFACT)[SARIF_FILE],
): Promise<void> {
  if (!sarif) throw new Error(`The artifact ${SARIF_ARTIFACT} has no ${SARIF_FILE}.`);
  const { repository, ref, sha, workflow } = scene.job.run;
  const api = scene.api(repository, scene.step('upload_code_scanning_sarif')?.with.token);
  await api.rest.codeScanning.uploadSarif({
    ...api.at,
    ref,
    commit_sha: sha,
    sarif: gzipSync(withCategory(sarif, `${workflow.path}:${scene.job.key}/`)).toString('base64'),
  });
}

/** The upload action names the workflow and the job in the file, whichever token it has. */
function withCategory(sarif: Uint8Array, id: string): string {
  const log = JSON.parse(decode(sarif)) as { runs?: object[] };
  const runs = log.runs?.map((run) => ({ automationDetails: { id }, ...run }));
  return JSON.stringify({ ...log, runs });
}

function batchOf(scene: Scene, belongs: (type: string) => boolean): Batch {
  return {
    items: readAgentOutput(scene).items.filter(({ type }) => belongs(type)),
    settings: outputSettings(scene.job),
    files: { ...scene.download('agent'), ...scene.download(ASSETS_ARTIFACT) },
    temporaryIds: {},
  };
}

function outcomeOf(
  scene: Scene,
  stepId: string,
  processed: Processed,
  totals: JobOutcome['outputs'],
): JobOutcome {
  const outputs = { ...processed.outputs, ...totals };
  const reasons = processed.failures.map(({ type, error }) => `${type}: ${error}`);
  return reasons.length > 0
    ? failed(scene, scene.step(stepId), reasons, outputs)
    : succeeded(outputs);
}
