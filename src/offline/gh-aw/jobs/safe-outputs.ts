import type { JobOutputs } from '../../actions/job.js';
import { isStub } from '../../actions/stubs.js';
import { jsonLines } from '../../text.js';
import { readAgentOutput } from '../agent/ingest.js';
import type { GhAwContext } from '../context.js';
import { withEffectFault } from '../faults/effects.js';
import { safeOutput } from '../outputs/index.js';
import { SARIF_ARTIFACT } from '../outputs/scanning.js';
import type { Item, ItemProcessor, Processed } from '../processing/processor.js';
import { outputSettings } from '../settings.js';
import { ASSETS_ARTIFACT } from './agent.js';

export async function safeOutputs(
  context: GhAwContext,
  processItems: ItemProcessor,
): Promise<JobOutputs> {
  // One of `safe-outputs.steps` has failed before the handlers.
  if (context.job.steps.some(isStub) && !context.step('process_safe_outputs')) return {};
  const processed = await runHandlers(context, 'process_safe_outputs', processItems);
  const { manifest, failures, temporaryIds } = processed;
  const timestamp = new Date(context.now()).toISOString();
  const report = {
    timestamp,
    status: 'failure',
    errorCode: 'E099',
    message: `${failures.length} safe output(s) failed`,
    workflow: context.workflowName,
    run_id: String(context.job.run.id),
    failures,
  };
  context.upload('safe-outputs-items', {
    'safe-output-items.jsonl': jsonLines(manifest.map((entry) => ({ ...entry, timestamp }))),
    'temporary-id-map.json': JSON.stringify(temporaryIds, null, 2),
    ...(failures.length > 0 && { 'safe-output-errors.json': JSON.stringify(report, null, 2) }),
  });
  for (const [name, files] of Object.entries(processed.artifacts)) {
    if (name === SARIF_ARTIFACT) context.upload(name, files);
    else context.job.artifacts.upload(name, files);
  }

  const count = (name: string): string =>
    String(failures.filter(({ type }) => safeOutput(type).failureCount === name).length);
  return {
    ...processed.outputs,
    process_safe_outputs_processed_count: String(manifest.length),
    process_safe_outputs_temporary_id_map: JSON.stringify(temporaryIds),
    code_push_failure_count: count('code_push_failure_count'),
    create_discussion_error_count: count('create_discussion_error_count'),
  };
}

export async function uploadAssets(
  context: GhAwContext,
  processItems: ItemProcessor,
): Promise<JobOutputs> {
  const { outputs, manifest } = await runHandlers(context, 'upload_assets', processItems);
  return { ...outputs, published_count: String(manifest.length) };
}

/** Processes the items that belong to this job. Any that fails fails the step. */
async function runHandlers(
  context: GhAwContext,
  stepId: string,
  processItems: ItemProcessor,
): Promise<Processed> {
  const belongs = ({ type }: Item): boolean =>
    (safeOutput(type).job ?? 'safe_outputs') === context.job.key;
  const processed = await withEffectFault(context, processItems, {
    items: readAgentOutput(context).items.filter(belongs),
    settings: outputSettings(context.job),
    files: { ...context.download('agent'), ...context.download(ASSETS_ARTIFACT) },
    temporaryIds: {},
  });
  for (const { type, error } of processed.failures) {
    context.setFailed(context.step(stepId), `${type}: ${error}`);
  }
  return processed;
}
