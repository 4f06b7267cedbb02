import { Untestable, type Trigger } from '../../model/plan.js';
import type { ItemFixture } from '../../model/resources.js';
import type { Candidate } from '../../suite/candidates.js';
import { matchesGlob } from '../../suite/select.js';
import type { Workflow } from '../../suite/workflow.js';
import { textsOf } from '../../util/values.js';
import { whyFilteredOut, passesBranchFilter } from './paths.js';
import { isRaisedByCreation } from './plan-trigger.js';
import type { Planning } from './planning.js';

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
export function missedPaths({ builder: { triggering }, candidate, test }: Planning): string[] {
  const { filter } = candidate;
  if (!filter || triggering?.kind !== 'pull request' || !test.given['pull-request']?.files) {
    return [];
  }
  const files = Object.keys({ ...triggering.files, ...triggering.contents });
  return textsOf(files.length > 0 ? whyFilteredOut(filter, files) : undefined);
}

/** Only a run can show that a workflow did not activate, and without a command the router starts none. */
export function checkRouterDispatches({ builder, candidate }: Planning, trigger: Trigger): void {
  const { routed, opening } = candidate;
  const text = trigger.text ?? builder.triggering?.body ?? '';
  if (!routed || !opening || text.trimStart().startsWith('/')) return;
  throw new Untestable(
    `Without ${opening} the central router starts no run, so there is none to check. Give the command, and something else that turns it away.`,
  );
}

/** Refuses a trigger that would start the workflow never, or more than once. */
export function checkStartsOnce(planning: Planning, trigger: Trigger): void {
  const { builder, candidate, planOptions } = planning;
  const item = builder.triggering;
  if (!item || !candidate.filter) return;
  const { types } = candidate.filter;
  const { baseBranch } = planOptions;
  if (baseBranch && !item.stacked && !passesBranchFilter(candidate.filter, baseBranch)) {
    throw new Untestable(
      `Its filter of branches leaves out ${baseBranch}, which the pull request of a test goes into.`,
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
export function checkCommentStartsNothing({ builder, workflow }: Planning, trigger: Trigger): void {
  const { triggering } = builder;
  if (!triggering?.comments[0] || !isRaisedByCreation(trigger)) return;
  const event = triggering.kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
  if (!(event in workflow.triggers.events)) return;
  throw new Untestable(
    `The comment that it is to hide would start it a second time. Test it with the ${event} event.`,
  );
}

/** Anybody who can see a repository can comment there, and open an issue or a discussion. */
export function isOpenToAll({ event, action }: Pick<Candidate, 'event' | 'action'>): boolean {
  return [
    'issue_comment.created',
    'discussion_comment.created',
    'issues.opened',
    'discussion.created',
  ].includes(`${event}.${action ?? ''}`);
}

/** GitHub silently drops the labels of an outsider's issue, which would change the test. */
export function checkOutsiderCan(trigger: Trigger, item: ItemFixture | undefined): void {
  if (trigger.as !== 'outsider') return;
  if (!isOpenToAll(trigger)) {
    throw new Untestable(
      'An outsider can only comment, or open an issue or a discussion. Create the pull request yourself, and let the outsider comment on it.',
    );
  }
  if (!item || !isRaisedByCreation(trigger)) return;
  const { labels, assignees, typed, closed, locked } = item;
  const beyond = Object.entries({
    labelled: labels.length > 0,
    assigned: assignees.length > 0,
    'given a type': typed,
    closed,
    locked,
  }).find(([, isWanted]) => isWanted);
  if (!beyond) return;
  throw new Untestable(
    `Its ${item.kind} would have to be ${beyond[0]}, which an outsider cannot do. Let the outsider comment instead.`,
  );
}
