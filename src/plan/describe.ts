import { ACTIONS_BOT } from '../github/actions-bot.js';
import type { Plan, Reference, RunPlan } from '../model/plan.js';
import type { ItemFixture, Named, Resources } from '../model/resources.js';
import { unique } from '../util/values.js';

const NOUN_OF_PART: Record<string, string> = {
  'comment node id': 'a comment',
  'review comment id': 'a review comment',
  'review thread id': 'a review thread',
  'review id': 'a review',
};

export function describeFixtures(plan: Resources): string[] {
  const { items, releases, labels, milestones, baseBranches } = plan;
  const named = (noun: string, list: Named[]): string[] =>
    list
      .filter(({ createdByRun }) => !createdByRun)
      .map(({ name, repository }) => `${noun} "${name}" in ${repository}, unless it exists`);
  return unique([
    ...items.map((item, index) => describeItem(item, index)),
    ...plan.searches.flatMap(({ fixture, kind, repository }) =>
      fixture ? [`an older ${kind} of the workflow in ${repository}`] : [],
    ),
    ...releases.map(({ tag, repository }) => `release ${tag} in ${repository}`),
    ...named('label', labels),
    ...named('milestone', milestones),
    ...baseBranches.map(
      ({ name, repository }) => `branch ${name} in ${repository}, unless it exists`,
    ),
  ]);
}

export function describeSteps({ steps }: Plan): string {
  return steps.map(({ summary }) => summary).join(' → ');
}

export function describeTrigger({ trigger, items, workflows }: RunPlan): string {
  const { event, action, on, text, label, routed } = trigger;
  const show = (value: string | Reference): string => {
    if (typeof value === 'string') return value;
    if ('waitingRun' in value) return '‹id of a run that awaits approval›';
    if ('milestone' in value) return `‹number of milestone "${value.milestone.name}"›`;
    return `‹${value.part} of ${nameOf(items[value.item], value.item)}›`;
  };
  const inputs = Object.entries(trigger.inputs).map(([name, value]) => `${name}=${show(value)}`);
  return [
    action ? `${event}.${action}` : event,
    on === 'item' && `on ${nameOf(items[0], 0)}`,
    label && `with the label "${label}"`,
    text && `saying "${text}"`,
    inputs.length > 0 && `with ${inputs.join(', ')}`,
    trigger.review && `as ${trigger.review}`,
    trigger.summary,
    trigger.as && `as ${trigger.as === 'bot' ? ACTIONS_BOT : 'an outsider'}`,
    routed && 'through the central router',
    workflows[0].generated && 'through a generated caller',
  ]
    .filter(Boolean)
    .join(' ');
}

function describeItem(item: ItemFixture, index: number): string {
  const features = [
    item.draft && 'as a draft',
    item.bySecondUser && `opened by ${ACTIONS_BOT}`,
    item.fork && `from the fork ${item.fork}`,
    item.closed && 'closed',
    item.locked && 'locked',
    item.stacked && 'on top of another pull request',
    item.labels.length > 0 && `labelled ${unique(item.labels).join(', ')}`,
    item.assignees.length > 0 && `assigned to ${item.assignees.join(', ')}`,
    ...Object.entries(item.files).map(([path, lines]) => `changing ${path} up to line ${lines}`),
    ...Object.keys(item.contents ?? {}).map((path) => `changing ${path}`),
    item.comments.length > 0 && 'with an older comment of the workflow',
    ...unique(item.parts).map((part) => `with ${NOUN_OF_PART[part] ?? part}`),
  ];
  return [`${nameOf(item, index)} in ${item.repository}`, ...features].filter(Boolean).join(', ');
}

function nameOf(item: ItemFixture | undefined, index: number): string {
  return `${item?.kind ?? 'item'} ${String.fromCharCode(65 + index)}`;
}
