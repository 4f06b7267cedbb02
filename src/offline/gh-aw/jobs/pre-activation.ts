import { posix } from 'node:path';
import { MINUTE, SECOND } from '../../../util/clock.js';
import type { JobOutputs } from '../../actions/job.js';
import { words } from '../../text.js';
import { unlessMissing } from '../api.js';
import type { GhAwContext } from '../context.js';
import { Fields } from '../fields.js';
import { matchesName } from '../patterns.js';
import { callerContext, commandIn, triggeringText } from '../trigger.js';

/** Returns why the run must not activate, or false. */
type Gate = (context: GhAwContext, env: Fields) => string | false | Promise<string | false>;

/** Events that have no actor whose role could be checked. */
const UNATTENDED_EVENTS = ['schedule', 'merge_group'];

const LIMITED_EVENTS = words(`
  discussion discussion_comment issue_comment issues pull_request pull_request_review
  pull_request_review_comment repository_dispatch workflow_dispatch`);
const SHORTEST_COUNTED_RUN = 15 * SECOND;

/** The gates that limit who may start the agent, and when. Each has its step's variable as key. */
const GUARDRAILS: Record<string, Gate> = {
  async GH_AW_REQUIRED_ROLES(context, env) {
    const actor = actorOf(context);
    const isAllowed =
      UNATTENDED_EVENTS.includes(context.job.run.eventName) ||
      isAmongBots(actor, env.list('GH_AW_ALLOWED_BOTS')) ||
      (await hasRole(context, actor, env.list('GH_AW_REQUIRED_ROLES')));
    return !isAllowed && `${actor} has none of the required roles`;
  },

  async GH_AW_SKIP_ROLES(context, env) {
    const actor = actorOf(context);
    const isSkipped = await hasRole(context, actor, env.list('GH_AW_SKIP_ROLES'));
    return isSkipped && `${actor} has a skipped role`;
  },

  GH_AW_SKIP_BOTS(context, env) {
    const actor = actorOf(context);
    return isAmongBots(actor, env.list('GH_AW_SKIP_BOTS')) && `${actor} is skipped`;
  },

  GH_AW_STOP_TIME(context, env) {
    const time = env.text('GH_AW_STOP_TIME');
    const stop = Date.parse(time.replace(/^(\S+) ([\d:]+)$/, '$1T$2Z'));
    return context.now() >= stop && `the workflow stopped at ${time}`;
  },

  async GH_AW_COOLDOWN_SECONDS(context, env) {
    const { rest, at } = context.home();
    const since = context.now() - (env.number('GH_AW_COOLDOWN_SECONDS') ?? 0) * SECOND;
    for (const { id, status, updated_at } of await otherRuns(context)) {
      if (status !== 'completed' || Date.parse(updated_at) <= since) continue;
      const { jobs } = (await rest.actions.listJobsForWorkflowRun({ ...at, run_id: id })).data;
      if (jobs.some(({ name, conclusion }) => name === 'agent' && conclusion !== 'skipped')) {
        return `the run ${id} ended within the cooldown`;
      }
    }
    return false;
  },

  async GH_AW_RATE_LIMIT_MAX(context, env) {
    const { actor, eventName } = context.job.run;
    const events = env.list('GH_AW_RATE_LIMIT_EVENTS');
    const ignored = env.text('GH_AW_RATE_LIMIT_IGNORED_ROLES') || 'admin,maintain,write';
    const isLimited = (events.length > 0 ? events : LIMITED_EVENTS).includes(eventName);
    if (!isLimited || (await hasRole(context, actor, ignored.split(',')))) return false;
    const since = context.now() - (env.number('GH_AW_RATE_LIMIT_WINDOW') ?? 60) * MINUTE;
    const counted = (await otherRuns(context)).filter(
      (run) =>
        run.actor?.login === actor &&
        run.conclusion !== 'cancelled' &&
        (events.length === 0 || events.includes(run.event)) &&
        Date.parse(run.created_at) >= since &&
        Date.parse(run.updated_at) - Date.parse(run.created_at) >= SHORTEST_COUNTED_RUN,
    );
    // gh-aw also tries to cancel the run, which the job's permissions forbid.
    const max = env.number('GH_AW_RATE_LIMIT_MAX') ?? 5;
    return counted.length >= max && `${actor} is over the rate limit of ${max} runs`;
  },
};

/** The gates that say whether there is anything to do. */
const FILTERS: Record<string, Gate> = {
  GH_AW_COMMANDS(context) {
    const isCommand =
      triggeringText(context.job) !== undefined && context.job.run.event.action !== 'labeled';
    return isCommand && !matchedCommand(context) && 'the text does not start with the command';
  },

  async GH_AW_SKIP_QUERY(context, env) {
    const api = context.home();
    const scope = env.text('GH_AW_SKIP_SCOPE') === 'none' ? '' : ` repo:${api.name}`;
    const q = env.text('GH_AW_SKIP_QUERY') + scope;
    const { data } = await api.octokit.request('GET /search/issues', { q, per_page: 1 });
    const least = env.number('GH_AW_SKIP_MIN_MATCHES');
    const skip =
      least === undefined
        ? data.total_count >= (env.number('GH_AW_SKIP_MAX_MATCHES') ?? 1)
        : data.total_count < least;
    return skip && `${data.total_count} items match "${q}"`;
  },
};

/** The job succeeds even when a gate refuses. Its output `activated` stops the other jobs. */
export async function preActivation(context: GhAwContext): Promise<JobOutputs> {
  const gates = Object.entries({ ...FILTERS, ...(context.isGuarded && GUARDRAILS) });
  for (const step of context.job.steps) {
    for (const [variable, gate] of gates) {
      const refusal = variable in step.env && (await gate(context, new Fields(step.env)));
      if (refusal) {
        context.job.log(`##[warning]Not activated: ${refusal}.`);
        return { activated: 'false', matched_command: '' };
      }
    }
  }
  return { activated: 'true', matched_command: matchedCommand(context) };
}

function matchedCommand({ job, env }: GhAwContext): string {
  const command = commandIn(triggeringText(job) ?? '') ?? callerContext(job).text('command_name');
  return matchesName(command, Fields.listFromJson(env.get('GH_AW_COMMANDS'))) ? command : '';
}

async function otherRuns(context: GhAwContext) {
  const { rest, at } = context.home();
  const { id, workflow } = context.job.run;
  const workflow_id = posix.basename(workflow.path);
  const { data } = await rest.actions.listWorkflowRuns({ ...at, workflow_id, per_page: 100 });
  return data.workflow_runs.filter((run) => run.id !== id);
}

/** The router dispatches as a bot, and names the person for whom it does. */
function actorOf({ job }: GhAwContext): string {
  const awContext = callerContext(job);
  const isRouted =
    job.run.actor === 'github-actions[bot]' &&
    (awContext.text('command_name') || awContext.text('trigger_label'));
  return isRouted ? awContext.text('actor') : job.run.actor;
}

function isAmongBots(actor: string, bots: string[]): boolean {
  const bare = (login: string): string => login.replace(/\[bot\]$/, '');
  return bots.map(bare).includes(bare(actor));
}

async function hasRole(context: GhAwContext, username: string, roles: string[]): Promise<boolean> {
  const api = context.home();
  const level = await unlessMissing(
    api.rest.repos.getCollaboratorPermissionLevel({ ...api.at, username }),
  );
  const held = [level?.data.permission, level?.data.role_name];
  return roles.some((role) => held.includes(role === 'maintainer' ? 'maintain' : role));
}
