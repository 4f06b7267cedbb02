import type { JobOutcome } from '../../actions/job.js';
import { postStatus, react } from '../feedback.js';
import { Fields } from '../fields.js';
import type { Scene } from '../scene.js';
import { callerContext, triggeringText } from '../trigger.js';
import { failed, succeeded } from './outcome.js';

export async function activation(scene: Scene): Promise<JobOutcome> {
  const { job } = scene;
  const reacting = scene.stepWith('GH_AW_REACTION');
  if (reacting) await react(scene, scene.home(reacting), scene.env.text('GH_AW_REACTION'));

  const validating = scene.step('validate-secret');
  const secrets = Object.keys(validating?.env ?? {}).filter((name) =>
    validating?.name.includes(name),
  );
  if (secrets.length > 0 && !secrets.some((name) => validating?.env[name])) {
    const reason = `The engine needs the secret ${secrets.join(' or ')}.`;
    return failed(scene, validating, [reason], { secret_verification_result: 'failed' });
  }

  const info = runInfo(scene);
  const outputs = {
    ...(await statusComment(scene)),
    label_command: await takeCommandLabel(scene),
    slash_command: job.needs.pre_activation?.outputs.matched_command ?? '',
    text: triggeringText(job) ?? '',
    engine_id: info.text('engine_id'),
    artifact_prefix: scene.artifactPrefix,
    daily_ai_credits_exceeded: 'false',
  };
  scene.upload('activation', { 'aw_info.json': JSON.stringify(info.values, null, 2) });
  return succeeded(outputs);
}

async function statusComment(scene: Scene): Promise<Record<string, string>> {
  const step = scene.step('add-comment');
  const routed = callerContext(scene.job);
  const comment = routed.has('status_comment_id')
    ? { id: routed.text('status_comment_id'), url: routed.text('status_comment_url') }
    : step && !scene.trigger?.relayed && (await postStatus(scene, scene.home(step)));
  if (!comment) return {};
  return {
    comment_id: comment.id,
    comment_url: comment.url,
    comment_repo: scene.job.run.repository,
  };
}

/** A label that works as a command comes off again, so that it can be given once more. */
async function takeCommandLabel(scene: Scene): Promise<string> {
  const { trigger, event } = scene;
  const name = event.child('label').text('name');
  const step = scene.stepWith('GH_AW_LABEL_NAMES');
  const isCommand = Fields.listFromJson(step?.env.GH_AW_LABEL_NAMES).includes(name);
  if (trigger && isCommand && step?.id !== 'get_trigger_label') {
    const api = scene.home(step);
    await scene.attempt<unknown>('remove the label', () =>
      trigger.kind === 'discussion'
        ? api.mutate('removeLabelsFromLabelable', {
            labelableId: event.child('discussion').text('node_id'),
            labelIds: [event.child('label').text('node_id')],
          })
        : api.rest.issues.removeLabel({ ...api.at, issue_number: trigger.number, name }),
    );
  }
  return name;
}

function runInfo(scene: Scene): Fields {
  const { env, job } = scene;
  const metadata = Fields.fromJson(/^# gh-aw-metadata: (.*)$/m.exec(job.source)?.[1]);
  return new Fields({
    engine_id: env.text('GH_AW_INFO_ENGINE_ID') || metadata.text('agent_id'),
    model: env.text('GH_AW_INFO_MODEL'),
    version: env.text('GH_AW_INFO_VERSION'),
    cli_version: metadata.text('compiler_version'),
    workflow_name: scene.workflowName,
    run_id: job.run.id,
    run_attempt: String(job.run.attempt),
    repository: job.run.repository,
    ref: job.run.ref,
    sha: job.run.sha,
    actor: job.run.actor,
    event_name: job.run.eventName,
    staged: env.text('GH_AW_INFO_STAGED') === 'true',
    created_at: new Date(scene.now()).toISOString(),
  });
}
