import { messageOf } from '../../../util/errors.js';
import type { JobOutputs } from '../../actions/job.js';
import { jsonLines } from '../../text.js';
import { ingest, type Ingester } from '../agent/ingest.js';
import { readSamples, replaySamples } from '../agent/replay.js';
import { scriptAgent } from '../agent/scripted.js';
import { telemetryOf } from '../agent/telemetry.js';
import type { GhAwContext } from '../context.js';
import { safeOutput } from '../outputs/index.js';
import { outputSettings } from '../settings.js';
import { hasChange } from '../versions.js';
import { passOnMemories } from '../workspace.js';

export const ASSETS_ARTIFACT = 'safe-outputs-assets';

/** `hosted` is gh-aw's own ingestion. The limits are then left to its scripts, which are under test. */
export async function agent(context: GhAwContext, hosted?: Ingester): Promise<JobOutputs> {
  const { job } = context;
  const step = context.stepWith('GH_AW_SAMPLES');
  const settings = outputSettings(job);
  const isEngine = ({ id }: { id?: string }): boolean => id === 'agentic_execution';
  // A stub has failed before it.
  const isSkipped = job.writtenSteps(job.key).some(isEngine) && !job.steps.some(isEngine);
  const script = step || isSkipped ? undefined : await scriptAgent(context, settings);
  if (script) {
    job.note(`A scripted agent played the engine of ${job.workflow}. Its cost is made up.`);
  }

  const samples = script?.calls ?? (isSkipped ? [] : readSamples(context.env));
  const checksLimits = step !== undefined && !hosted && hasChange(job, 'toolsCheckLimits');
  const replay = await replaySamples(context, samples, settings, checksLimits);
  const { requests, patches, assets, rejections } = replay;
  const { hasPatch, ...output } = await (hosted ?? ingest)(context, requests, settings).catch(
    (error: unknown): Awaited<ReturnType<Ingester>> => {
      const reason = `Could not ingest the agent's output: ${messageOf(error)}`;
      rejections.push(reason);
      return { items: [], errors: [reason] };
    },
  );
  for (const error of output.errors) job.log(`##[warning]${error}`);

  const summary = { type: 'result', terminal_reason: 'completed', num_turns: samples.length };
  context.upload('agent', {
    'agent_output.json': JSON.stringify(output),
    'safeoutputs.jsonl': jsonLines(requests),
    'agent-stdio.log': step ? jsonLines([summary]) : '',
    ...(script &&
      !context.services.world.faults.has('no-telemetry', job.workflow) &&
      telemetryOf(script)),
    ...patches,
  });
  if (Object.keys(assets).length > 0) context.upload(ASSETS_ARTIFACT, assets);
  await passOnMemories(context);

  for (const reason of rejections) context.setFailed(step, reason);
  return {
    output: JSON.stringify(output),
    output_types: [...new Set(output.items.map(({ type }) => type))].join(','),
    // A pull request without changes counts too.
    has_patch: String(hasPatch ?? requests.some(({ type }) => safeOutput(type).pushesCode)),
    artifact_prefix: context.artifactPrefix,
    // Older locks detect threats inside this job.
    detection_success: 'true',
  };
}
