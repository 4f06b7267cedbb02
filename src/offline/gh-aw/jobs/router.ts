import { messageOf } from '../../../util/errors.js';
import type { JobOutputs } from '../../actions/job.js';
import type { GhAwContext } from '../context.js';
import { postStatus, react } from '../feedback.js';
import { Fields } from '../fields.js';
import { matchesName } from '../patterns.js';
import { commandIn, contextForCallee, triggeringText } from '../trigger.js';

/** The one workflow that listens for every centralised command, and dispatches its owner. */
export async function router(context: GhAwContext): Promise<JobOutputs> {
  const { job, trigger } = context;
  const isLabel = job.run.event.action === 'labeled';
  const command = isLabel ? '' : (commandIn(triggeringText(job) ?? '') ?? '');
  const event =
    job.run.eventName === 'issue_comment' && trigger?.kind === 'pull_request'
      ? 'pull_request_comment'
      : job.run.eventName;
  const routes = (isLabel ? labelRoutes(context) : commandRoutes(context, command)).filter(
    (route) => route.list('events').includes(event),
  );
  if (!trigger || routes.length === 0) return {};

  const api = context.home();
  const pull = trigger.kind === 'pull_request' ? await api.pull(trigger.number) : undefined;
  if (pull?.state === 'closed') return {};

  await react(context, api, routes.map((route) => route.text('ai_reaction')).find(Boolean) ?? '');
  const status =
    routes.some((route) => route.flag('status_comment')) && (await postStatus(context, api));
  const awContext = JSON.stringify({
    ...contextForCallee(job, context.now()),
    command_name: command,
    ...(status && { status_comment_id: status.id, status_comment_url: status.url }),
  });
  const ref = pull ? `refs/heads/${pull.head.ref}` : job.run.ref;
  for (const route of routes) {
    const file = `${route.text('workflow')}.lock.yml`;
    try {
      await api.dispatch(file, ref, { aw_context: awContext });
    } catch (error) {
      if (!messageOf(error).includes('disabled')) throw error;
      job.log(`${file} is disabled, so it was not dispatched.`);
    }
  }
  return {};
}

function labelRoutes({ env, event }: GhAwContext): Fields[] {
  const label = event.child('label').text('name');
  return Fields.fromJson(env.get('GH_AW_LABEL_ROUTING')).children(label);
}

/** `*` catches only the commands that nothing else does. */
function commandRoutes({ env }: GhAwContext, command: string): Fields[] {
  if (!command) return [];
  const routing = Fields.fromJson(env.get('GH_AW_SLASH_ROUTING'));
  const names = Object.keys(routing.values).filter(
    (name) => name !== '*' && matchesName(command, [name]),
  );
  return (names.length > 0 ? names : ['*']).flatMap((name) => routing.children(name));
}
