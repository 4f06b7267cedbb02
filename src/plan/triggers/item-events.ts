import type { ItemKind } from '../../github/items.js';
import { Untestable, type Chain, type RunPlan, type Trigger } from '../../model/plan.js';
import { outputType } from '../../outputs/index.js';
import { candidatesOf, type Candidate } from '../../suite/candidates.js';
import { EVENTS } from '../../suite/raisable-events.js';
import type { ItemStep } from '../../suite/scenario/steps/pairs.js';
import type { Workflow } from '../../suite/workflow.js';
import { textsOf, unique } from '../../util/values.js';
import type { PlanOptions } from '../options.js';
import { missingCommand } from './filters.js';

/** Something that happens to an item, by a step or by a run's output. */
export interface ItemEvent {
  kind: ItemKind;
  action: string;
  isComment?: boolean;
  text?: string;
  label?: string;
  /** Present if an output raises it. */
  chained?: Chain;
}

const EVENT_OF = { issue: 'issues', 'pull request': 'pull_request', discussion: 'discussion' };

export function eventOfStep(step: ItemStep, kind: ItemKind): ItemEvent {
  if ('create' in step) return { kind, action: creationOf(kind) };
  if ('comment' in step) {
    return { kind, action: 'created', isComment: true, text: step.comment.body };
  }
  if ('push' in step) return { kind, action: 'synchronize' };
  const { add, remove } = step.label;
  return { kind, action: add ? 'labeled' : 'unlabeled', label: add ?? remove };
}

/** What the outputs of a run may raise: on its own item, or by creating one. */
export function eventsOfOutputs({ items, workflows, chained = {} }: RunPlan): ItemEvent[] {
  const kind = items[0]?.kind;
  const asked = workflows.flatMap(({ outputs, replays }) =>
    outputs
      .filter(({ samples }) => samples.length > 0 || !replays)
      .map((one) => ({ ...one, replays })),
  );
  return asked.flatMap(({ type, settings, samples, replays }): ItemEvent[] => {
    const labels = textsOf([settings.labels, ...samples.map((one) => one.labels)].flat());
    const forEachLabel = (event: ItemEvent): ItemEvent[] =>
      replays ? labels.map((label) => ({ ...event, label })) : [event];
    const { creates: created, raises: action } = outputType(type);
    if (created) {
      const creation = { kind: created, action: creationOf(created), chained: { created } };
      return [creation, ...forEachLabel({ ...creation, action: 'labeled' })];
    }
    if (!kind || !action) return [];
    const change = { kind, action, isComment: action === 'created', chained };
    return action.endsWith('labeled') ? forEachLabel(change) : [change];
  });
}

export function triggerOf({ kind, action, isComment, text, label }: ItemEvent): Trigger {
  const onComments = kind === 'discussion' ? 'discussion_comment' : 'issue_comment';
  const event = isComment ? onComments : EVENT_OF[kind];
  return { event, action, text, label, on: 'item', routed: false, inputs: {} };
}

/** The workflow's triggers that match an event. Throws `Untestable` if the options allow none. */
export function candidatesFor(
  workflow: Workflow,
  itemEvent: ItemEvent,
  planOptions: PlanOptions,
): Candidate[] {
  const { event, action } = triggerOf(itemEvent);
  const fits = (one: Candidate): boolean =>
    [event, `${event}_target`].includes(one.event) &&
    one.action === action &&
    one.kind === itemEvent.kind;
  const onPush = action === 'synchronize' && workflow.triggers.events.push !== undefined;
  const ofPush =
    onPush && !planOptions.dispatchOnly ? [{ event: 'push', routed: false, indirect: true }] : [];
  const onEvent = candidatesOf(workflow.triggers).some(fits);
  const ways = [
    ...(onEvent ? usableCandidates(workflow, planOptions).filter(fits) : []),
    ...ofPush,
  ];
  if (ways.length > 0 || !(onEvent || onPush)) return ways;
  throw ruledOut(event, planOptions);
}

/** Why a workflow will ignore an event that starts it, apart from its `if:`. */
export function whyIgnored(
  { text, label }: ItemEvent,
  candidate: Candidate,
  workflow: Workflow,
): string | undefined {
  const { command, filter } = candidate;
  const { labelCommand } = workflow.triggers;
  const labels = (command === 'label_command' ? labelCommand : filter)?.names ?? [];
  if (label !== undefined && labels.length > 0 && !labels.includes(label)) {
    return `It listens to the labels ${labels.join(', ')}, and not to ${label}.`;
  }
  return missingCommand(text, candidate, workflow);
}

function creationOf(kind: ItemKind): string {
  return kind === 'discussion' ? 'created' : 'opened';
}

/** The ways that the options leave. Throws `Untestable` if there is none. */
export function usableCandidates(workflow: Workflow, planOptions: PlanOptions): Candidate[] {
  const { dispatchOnly, onBranch } = planOptions;
  const all = candidatesOf(workflow.triggers);
  const usable = all.filter(
    (candidate) =>
      (!dispatchOnly || candidate.event === 'workflow_dispatch') &&
      !(onBranch && runsFromDefaultBranch(candidate)),
  );
  if (usable.length > 0) return usable;
  if (all.length === 0) {
    const listened = Object.keys(workflow.triggers.events).join(', ');
    if (!listened) {
      throw new Untestable('Its "on:" names no event that we know. Check the spelling.');
    }
    throw new Untestable(
      `It listens to ${listened}, in a way that we cannot raise. Add workflow_dispatch to its "on:".`,
    );
  }
  throw ruledOut(unique(all.map(({ event }) => event)).join(', '), planOptions);
}

/** Whether GitHub takes the workflow's file from the default branch, whatever else is involved. */
function runsFromDefaultBranch({ event, routed }: Candidate): boolean {
  return routed || !(event === 'workflow_dispatch' || EVENTS[event]?.runsFromAnyBranch);
}

export function ruledOut(event: string, { dispatchOnly }: PlanOptions): Untestable {
  return new Untestable(
    dispatchOnly
      ? `It is started by ${event}, and only dispatched workflows were asked for.`
      : `GitHub runs ${event} from the default branch, not from the one published to. Run it without --branch.`,
  );
}
