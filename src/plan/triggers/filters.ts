import { Untestable, type Trigger } from '../../model/plan.js';
import type { Candidate } from '../../suite/candidates.js';
import type { Given } from '../../suite/scenario/given.js';
import { matchesGlob } from '../../suite/select.js';
import type { Workflow } from '../../suite/workflow.js';
import { textsOf } from '../../util/values.js';
import type { PlanBuilder } from '../builder.js';
import { whyFilteredOut } from './paths.js';
import { isRaisedByCreation } from './plan-trigger.js';

/** Says so if a text lacks the slash command that the workflow waits for. */
export function missingCommand(
  text: string | undefined,
  { command }: Candidate,
  { triggers: { slashCommand } }: Workflow,
): string | undefined {
  const commands = command === 'slash_command' ? (slashCommand?.names ?? []) : [];
  const [word = ''] = text?.trim().split(/\s/) ?? [];
  if (text === undefined || commands.length === 0 || word.includes('{{')) return undefined;
  if (commands.some((name) => matchesGlob(word, `/${name}`))) return undefined;
  return `The text does not start with its command /${commands.join(' or /')}.`;
}

/** Files that we choose pass the workflow's filter of paths. Given ones need not. */
export function missedPaths(
  { triggering }: PlanBuilder,
  { filter }: Candidate,
  given: Given,
): string[] {
  if (!filter || triggering?.kind !== 'pull request' || !given['pull-request']?.files) return [];
  const files = Object.keys({ ...triggering.files, ...triggering.contents });
  return textsOf(files.length > 0 ? whyFilteredOut(filter, files) : undefined);
}

/** Only a run can show that a workflow did not activate, and without a command the router starts none. */
export function checkRouterDispatches(
  builder: PlanBuilder,
  trigger: Trigger,
  candidate: Candidate,
): void {
  const { routed, opening } = candidate;
  const text = trigger.text ?? builder.triggering?.body ?? '';
  if (!routed || !opening || text.trimStart().startsWith('/')) return;
  throw new Untestable(
    `Without ${opening} the central router starts no run, so there is none to judge. Give the command, and something else that turns it away.`,
  );
}

/** Refuses a trigger that would start the workflow never, or more than once. */
export function checkStartsOnce(
  builder: PlanBuilder,
  trigger: Trigger,
  { filter }: Candidate,
  baseBranch?: string,
): void {
  const item = builder.triggering;
  if (!item || !filter) return;
  const { types, branches } = filter;
  if (
    baseBranch &&
    !item.stacked &&
    branches.length > 0 &&
    !branches.some((glob) => matchesGlob(baseBranch, glob))
  ) {
    throw new Untestable(
      `It listens to pull requests into ${branches.join(', ')}, and fixtures go into ${baseBranch}.`,
    );
  }
  const afterCreation = {
    labeled: item.labels.length > 0,
    assigned: item.assignees.length > 0,
    closed: item.closed,
  };
  const takesEveryAction = types.length === 0 && item.kind !== 'pull request';
  const second = Object.entries(afterCreation).find(
    ([action, happens]) => happens && (takesEveryAction || types.includes(action)),
  );
  if (second && isRaisedByCreation(trigger)) {
    throw new Untestable(
      `Its fixture would start it twice, when opened and when ${second[0]}. Narrow its "types".`,
    );
  }
}

/** A fixture whose creation is the event gets its older comment while the workflow is enabled. */
export function checkCommentStartsNothing(
  { triggering }: PlanBuilder,
  trigger: Trigger,
  { triggers: { events } }: Workflow,
): void {
  if (!triggering?.comments[0] || !isRaisedByCreation(trigger)) return;
  const event = triggering.kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
  if (!(event in events)) return;
  throw new Untestable(
    `The comment that it is to hide would start it a second time. Test it with the ${event} event.`,
  );
}
