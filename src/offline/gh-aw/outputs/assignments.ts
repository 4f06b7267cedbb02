import { messageOf } from '../../../util/errors.js';
import { unique } from '../../../util/values.js';
import * as arg from '../processing/arguments.js';
import { makeDecoy } from '../processing/decoys.js';
import { Skipped } from '../processing/processor.js';
import type { Request, SafeOutputs } from '../processing/safe-output.js';
import { ISSUE, PULL_REQUEST, type TargetRule } from '../processing/targets.js';

const COPILOT = 'copilot-swe-agent';
const COPILOT_REVIEWER = 'copilot-pull-request-reviewer[bot]';
const MAX_ASSIGNEES = 5;
export const AGENT_TOKEN =
  '${{ secrets.GH_AW_AGENT_TOKEN || secrets.GH_AW_GITHUB_TOKEN || secrets.GITHUB_TOKEN }}';

const ASSIGNEES = { assignees: arg.strings, assignee: arg.string };
const ASSIGNABLE: TargetRule = {
  kinds: ['issue', 'pull_request'],
  keys: ['issue_number', 'pull_number'],
};

export const assignments: SafeOutputs = {
  assign_to_user: {
    writes: ['issues'],
    defaults: { max: 1 },
    required: arg.issue,
    optional: { ...ASSIGNEES, ...arg.intent },
    target: ISSUE,
    async handle(request) {
      const { api, settings, number } = request;
      const assignees = permittedAssignees(request);
      if (assignees.length === 0) return;
      if (settings.flag('unassign_first')) {
        const present = (await api.issue(number)).assignees?.map(({ login }) => login) ?? [];
        await api.unassign(number, present);
      }
      await api.assign(number, assignees);
    },
  },

  unassign_from_user: {
    writes: ['issues'],
    defaults: { max: 1 },
    optional: { ...arg.issue, ...ASSIGNEES, repo: arg.string },
    target: ISSUE,
    handle: (request) => request.api.unassign(request.number, permittedAssignees(request)),
    async decoy(spec) {
      const { api, args } = spec;
      const number = await makeDecoy(spec);
      await api.assign(number, [...args.list('assignees'), ...args.list('assignee')]);
      return { issue_number: number };
    },
  },

  assign_to_agent: {
    writes: ['issues'],
    defaults: { max: 1 },
    hyphenated: true,
    token: { variable: 'GH_AW_ASSIGN_TO_AGENT_TOKEN', byDefault: AGENT_TOKEN },
    optional: {
      ...arg.issue,
      pull_number: arg.id,
      agent: arg.string,
      pull_request_repo: arg.string,
      ...arg.intent,
    },
    oneOf: ['issue_number', 'pull_number'],
    target: ASSIGNABLE,
    async handle(request) {
      const { args, settings, limits, number } = request;
      const agent = args.text('agent') || settings.text('name') || 'copilot';
      if (agent !== 'copilot') throw new Error(`The agent "${agent}" is not allowed.`);
      limits.require('allowed', 'agent', agent);
      await assignCopilot(request, number).catch((error: unknown) => {
        throw settings.flag('ignore_if_error') ? new Skipped(messageOf(error)) : error;
      });
    },
  },

  // It compiles and is ingested, but the offline GitHub has no agent sessions.
  create_agent_session: {
    aliases: ['create-agent-task'],
    writes: ['issues'],
    defaults: { max: 1 },
    required: { body: arg.longString },
  },

  add_reviewer: {
    writes: ['pull-requests'],
    defaults: { max: 3 },
    renamed: {
      'allowed-reviewers': 'allowed',
      reviewers: 'allowed',
      'team-reviewers': 'allowed_team_reviewers',
    },
    optional: { reviewers: arg.strings, team_reviewers: arg.strings, ...arg.pull },
    oneOf: ['reviewers', 'team_reviewers'],
    target: PULL_REQUEST,
    async handle(request) {
      const { args, limits, number } = request;
      const max = limits.max('max', 3);
      const users = limits.filter('allowed', args.list('reviewers')).slice(0, max);
      const teams = limits.filter('allowed_team_reviewers', args.list('team_reviewers'));
      await requestReviews(request, number, users, teams.slice(0, max - users.length));
    },
  },
};

export async function requestReviews(
  { api }: Request,
  number: number,
  users: string[],
  teams: string[],
): Promise<void> {
  if (users.length + teams.length === 0) return;
  await api.rest.pulls.requestReviewers({
    ...api.at,
    pull_number: number,
    reviewers: users.map((login) => (login === 'copilot' ? COPILOT_REVIEWER : login)),
    ...(teams.length > 0 && { team_reviewers: teams }),
  });
}

/** Only a user's token can assign Copilot, so gh-aw has a separate secret for it. */
export async function assignCopilot(
  { context, settings, api: usual }: Request,
  number: number,
): Promise<void> {
  const token =
    settings.text('github_token') ||
    context.env.text('GH_AW_ASSIGN_TO_AGENT_TOKEN') ||
    context.job.interpolate('${{ secrets.GH_AW_AGENT_TOKEN }}');
  const api = context.api(usual.name, token);
  const { suggestedActors } = await api.query<{
    suggestedActors: { nodes: { id?: string; login: string }[] };
  }>(
    'suggestedActors(first: 100, capabilities: [CAN_BE_ASSIGNED]) { nodes { login ... on Bot { id } } }',
  );
  const copilot = suggestedActors.nodes.find(({ login }) => login === COPILOT);
  if (!copilot) throw new Error(`Copilot cannot be assigned in ${api.name} with this token.`);
  const { node_id: assignableId, assignees } = await api.issue(number);
  const actorIds = unique([copilot.id, ...(assignees ?? []).map((user) => user.node_id)]);
  await api.mutate('replaceActorsForAssignable', { assignableId, actorIds });
}

function permittedAssignees({ args, limits }: Request): string[] {
  const logins = args.list(args.has('assignees') ? 'assignees' : 'assignee');
  return limits.unblocked('allowed', logins).slice(0, limits.max());
}

export function limitAssignees(logins: string[]): string[] {
  if (logins.length <= MAX_ASSIGNEES) return logins;
  throw new Error(`An issue may get at most ${MAX_ASSIGNEES} assignees.`);
}
