import { mappingOf, textOf, type Mapping } from '../../../util/values.js';
import { allOf, anyOf, quote } from '../triggers/conditions.js';
import type { Triggers } from '../triggers/triggers.js';
import { namesOf, underscored } from '../values.js';
import type { Workflow } from '../workflow.js';
import { needsOf, present, script, SMALL_RUNNER, stepsOf, type Job, type Step } from './steps.js';

const DEFAULT_ROLES = ['admin', 'maintainer', 'write'];
const SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1 };
const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
/** What an event's author wrote, where that is not a comment. */
const POST_OF: Partial<Record<string, string>> = {
  issues: 'issue',
  pull_request: 'pull_request',
  pull_request_target: 'pull_request',
  pull_request_review: 'review',
};

/** The job that decides whether this actor may start the agent now, if anything needs deciding. */
export function preActivationJob({ triggers, frontmatter, name }: Workflow): Job | undefined {
  const { settings, slash, condition } = triggers;
  const roles = settings.roles ? namesOf(settings.roles) : DEFAULT_ROLES;
  const checksRoles = !roles.includes('all');
  const custom = frontmatter.jobs['pre-activation'] ?? frontmatter.jobs.pre_activation;
  const rateLimit = frontmatter['user-rate-limit'];
  const steps = [
    ...gateSteps(triggers, name, rateLimit),
    ...stepsOf(custom?.steps),
    ...stepsOf(settings.steps),
  ];
  const byAuthor = authorConditions(mappingOf(settings['skip-author-associations']));
  const isNeeded =
    Boolean(slash ?? settings.needs ?? settings['stop-after']) ||
    steps.length + byAuthor.length > 0 ||
    (checksRoles && !startsOnlyForWriters(triggers, roles));
  if (!isNeeded) return undefined;

  const bots = namesOf(settings.bots);
  const command =
    slash &&
    script('Check command position', 'check_command_position', {
      GH_AW_COMMANDS: JSON.stringify(slash.names),
    });
  const membership = script(
    `Check team membership for ${slash ? 'command ' : ''}workflow`,
    'check_membership',
    { GH_AW_REQUIRED_ROLES: roles.join(), GH_AW_ALLOWED_BOTS: bots.join() || undefined },
    slash && { if: "steps.check_command_position.outputs.command_position_ok == 'true'" },
  );
  const hasCommentTrigger = COMMENT_EVENTS.some((event) => event in triggers.events);
  const outputs = { ...outcomesOf(stepsOf(settings.steps)), ...mappingOf(custom?.outputs) };
  return {
    needs: needsOf(namesOf(settings.needs)),
    // A condition on other jobs can only be judged after this one.
    if: allOf(
      checksRoles && hasCommentTrigger && commenterCondition(bots),
      !condition?.includes('needs.') && condition,
      ...byAuthor,
    ),
    'runs-on': SMALL_RUNNER,
    permissions:
      (settings.cooldown ?? rateLimit)
        ? { actions: 'read', ...mappingOf(settings.permissions) }
        : settings.permissions,
    outputs: Object.keys(outputs).length > 0 ? outputs : undefined,
    steps: [...present([command, checksRoles && membership]), ...steps],
  };
}

/** The workflow's `if:` can ask how each of its `on.steps` ended. */
function outcomesOf(steps: unknown[]): Job {
  const ids = steps.flatMap((step) => namesOf(mappingOf(step).id));
  const outputs = ids.map((id) => [`${id}_result`, `\${{ steps.${id}.outcome }}`] as const);
  return Object.fromEntries(outputs);
}

function startsOnlyForWriters({ events, label }: Triggers, roles: readonly string[]): boolean {
  const trusted = ['schedule', 'merge_group', roles.includes('write') && 'workflow_dispatch'];
  return !label && Object.keys(events).every((event) => trusted.includes(event));
}

function commenterCondition(bots: readonly string[]): string {
  return anyOf([
    COMMENT_EVENTS.map((event) => `github.event_name != '${event}'`).join(' && '),
    `contains(fromJSON('["OWNER","MEMBER","COLLABORATOR"]'), github.event.comment.author_association)`,
    ...bots.map((bot) => `github.actor == ${quote(bot)}`),
  ]);
}

function authorConditions(skipped: Mapping): string[] {
  return Object.entries(skipped).flatMap(([event, associations]) => {
    const author = `github.event.${POST_OF[event] ?? 'comment'}.author_association`;
    return namesOf(associations).map(
      (one) => `github.event_name != ${quote(event)} || ${author} != ${quote(one)}`,
    );
  });
}

function rateLimitStep(limit: Mapping): Step {
  return script('Check user rate limit', 'check_rate_limit', {
    GH_AW_RATE_LIMIT_MAX: textOf(limit['max-runs-per-window']) ?? '5',
    GH_AW_RATE_LIMIT_WINDOW: textOf(limit.window) ?? '60',
    GH_AW_RATE_LIMIT_EVENTS: namesOf(limit.events).join() || undefined,
    GH_AW_RATE_LIMIT_IGNORED_ROLES: namesOf(limit['ignored-roles']).join() || undefined,
  });
}

function gateSteps({ settings }: Triggers, name: string, rateLimit: unknown): Step[] {
  const [time] = namesOf(settings['stop-after']);
  const seconds = String(secondsOf(namesOf(settings.cooldown).join()));
  const skipIf = (key: string, limit: 'max' | 'min'): Step | undefined => {
    const value = settings[`skip-if-${key}`];
    if (!value) return undefined;
    const { query = value, scope, [limit]: count = 1 } = mappingOf(value);
    return script(`Check skip-if-${key} query`, `check_skip_if_${underscored(key)}`, {
      GH_AW_SKIP_QUERY: query,
      GH_AW_SKIP_SCOPE: scope,
      GH_AW_WORKFLOW_NAME: name,
      [`GH_AW_SKIP_${limit.toUpperCase()}_MATCHES`]: String(count),
    });
  };
  const skipping = (key: string): Step | '' => {
    const skipped = namesOf(settings[`skip-${key}`]).join();
    const env = { [`GH_AW_SKIP_${key.toUpperCase()}`]: skipped };
    return skipped && script(`Check skip-${key}`, `check_skip_${key}`, env);
  };
  const stop = { GH_AW_STOP_TIME: time, GH_AW_WORKFLOW_NAME: name };
  return present([
    Boolean(rateLimit) && rateLimitStep(mappingOf(rateLimit)),
    // A relative time counts from compiling, so no rehearsal reaches it.
    time && !time.startsWith('+') && script('Check stop-time limit', 'check_stop_time', stop),
    Boolean(settings.cooldown) &&
      script('Check workflow cooldown', 'check_cooldown', { GH_AW_COOLDOWN_SECONDS: seconds }),
    skipIf('match', 'max'),
    skipIf('no-match', 'min'),
    skipping('roles'),
    skipping('bots'),
  ]);
}

function secondsOf(duration: string): number {
  return [...duration.matchAll(/([\d.]+)([a-z]+)/g)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 0),
    0,
  );
}
