import type { JobOutputs } from '../../actions/job.js';
import type { GhAwContext } from '../context.js';
import { postStatus, react } from '../feedback.js';
import { Fields, type Values } from '../fields.js';
import { callerContext, triggeringText } from '../trigger.js';
import { metadataOf } from '../versions.js';

export async function activation(context: GhAwContext): Promise<JobOutputs> {
  const { job } = context;
  const reacting = context.stepWith('GH_AW_REACTION');
  if (reacting) await react(context, context.home(reacting), context.env.text('GH_AW_REACTION'));

  const validating = context.step('validate-secret');
  const secrets = Object.keys(validating?.env ?? {}).filter((name) =>
    validating?.name.includes(name),
  );
  if (secrets.length > 0 && !secrets.some((name) => validating?.env[name])) {
    context.setFailed(validating, `The engine needs the secret ${secrets.join(' or ')}.`);
    return { secret_verification_result: 'failed' };
  }

  const info = runInfo(context);
  context.upload('activation', { 'aw_info.json': JSON.stringify(info, null, 2) });
  return {
    ...(await statusComment(context)),
    label_command: await takeCommandLabel(context),
    slash_command: job.needs.pre_activation?.outputs.matched_command ?? '',
    text: triggeringText(job) ?? '',
    engine_id: String(info.engine_id),
    artifact_prefix: context.artifactPrefix,
    daily_ai_credits_exceeded: 'false',
  };
}

async function statusComment(context: GhAwContext): Promise<Record<string, string>> {
  const step = context.step('add-comment');
  const routed = callerContext(context.job);
  const comment = routed.has('status_comment_id')
    ? { id: routed.text('status_comment_id'), url: routed.text('status_comment_url') }
    : step && !context.trigger?.relayed && (await postStatus(context, context.home(step)));
  if (!comment) return {};
  return {
    comment_id: comment.id,
    comment_url: comment.url,
    comment_repo: context.job.run.repository,
  };
}

/** gh-aw removes a label that works as a command, so that it can be added again. */
async function takeCommandLabel(context: GhAwContext): Promise<string> {
  const { trigger, event } = context;
  const name = event.child('label').text('name');
  const step = context.stepWith('GH_AW_LABEL_NAMES');
  const isCommand = Fields.listFromJson(step?.env.GH_AW_LABEL_NAMES).includes(name);
  if (trigger && isCommand && step?.id !== 'get_trigger_label') {
    const api = context.home(step);
    await context.attempt<unknown>('remove the label', () =>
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

function runInfo(context: GhAwContext): Values {
  const { env, job } = context;
  const metadata = metadataOf(job);
  return {
    engine_id: env.text('GH_AW_INFO_ENGINE_ID') || metadata.text('agent_id'),
    model: env.text('GH_AW_INFO_MODEL'),
    version: env.text('GH_AW_INFO_VERSION'),
    cli_version: metadata.text('compiler_version'),
    workflow_name: context.workflowName,
    run_id: job.run.id,
    run_attempt: '1',
    repository: job.run.repository,
    ref: job.run.ref,
    sha: job.run.sha,
    actor: job.run.actor,
    event_name: job.run.eventName,
    staged: env.text('GH_AW_INFO_STAGED') === 'true',
    created_at: new Date(context.now()).toISOString(),
  };
}
