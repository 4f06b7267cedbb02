import { ITEM_KEYS } from '../../model/expect.js';
import type { Trigger } from '../../model/plan.js';
import { carrying, type ItemFixture } from '../../model/resources.js';
import { EVENTS } from '../../suite/raisable-events.js';
import type { Requirement } from '../../suite/requirements.js';
import { textsOf } from '../../util/values.js';
import type { PlanBuilder } from '../builder.js';
import type { RunFacts } from '../context.js';
import { applyGiven } from '../given.js';
import {
  inputPlaceholder,
  TRIGGERING_COMMENT,
  TRIGGERING_ITEM,
  itemIndexOf,
} from '../placeholders.js';
import { PLANNERS } from './other-events.js';
import { pathPassingFilter } from './paths.js';
import { requiredOf, textMeeting, type Planning } from './planning.js';

const ITEM = '(?:issue|pull_request|discussion)';

/** Adds what the event is about to the builder, as the workflow's `if:` wants it. */
export function planTrigger(planning: Planning): Trigger {
  const { builder, candidate, requirements, test } = planning;
  const { event, action, kind, routed, command, opening } = candidate;
  const { given, as } = test;
  const trigger: Trigger = { event, action, command, routed, as, inputs: {} };
  const about = (path: string): Requirement[] => requiredOf(requirements, path);
  if (candidate.indirect || event === 'workflow_dispatch') return trigger;
  if (!kind) {
    builder.raises(builder.sandbox, [event]);
    return { ...trigger, ...PLANNERS[event]?.(planning) };
  }

  const item = (builder.triggering = builder.addItem(kind, builder.sandbox));
  const commanded: Requirement[] = opening
    ? [{ path: '', test: 'startswith', literal: opening }]
    : [];
  if (EVENTS[event]?.hasText) {
    const base = `Written by gh-aw-e2e for one test (${builder.tag}).`;
    trigger.text =
      given.comment ??
      textMeeting([...commanded, ...about('(?:comment|review)\\.body')], base, ' ');
    commanded.length = 0;
  }
  item.title = textMeeting(about(`${ITEM}\\.title`), item.title, ' ');
  item.body = textMeeting([...commanded, ...about(`${ITEM}\\.body`)], item.body, ' \n\n');
  item.labels = about(`${ITEM}\\.labels\\.\\*\\.name`).map(({ literal }) => literal);
  item.category = about('discussion\\.category\\.(?:name|slug)')[0]?.literal;
  if (item.category) {
    builder.require({ kind: 'discussions', repository: builder.sandbox, category: item.category });
  }
  item.draft =
    candidate.filter?.draft ??
    about('pull_request\\.draft').some(({ literal }) => literal === 'true');
  const path = candidate.filter && pathPassingFilter(candidate.filter, builder.tag);
  if (path && !given['pull-request']?.files) item.files[path] = 1;
  applyGiven(builder, item, given[ITEM_KEYS[kind]]);

  if (event === 'pull_request_review') {
    const states = given.review
      ? [given.review]
      : about('review\\.state').map(({ literal }) => literal);
    trigger.review = arrangeReview(builder, item, states);
  }
  if (action === 'labeled' || action === 'unlabeled') {
    const asked = given.label ?? candidate.label ?? about('label\\.name')[0]?.literal;
    trigger.label = asked ?? item.labels[0] ?? 'gh-aw-e2e';
    trigger.consumesLabel = candidate.consumesLabel;
  }
  readyForEvent(item, trigger);
  for (const name of textsOf([...item.labels, trigger.label])) {
    builder.addNamed('label', builder.sandbox, name);
  }
  return { ...trigger, on: 'item' };
}

/** `states` are those that would do. Nobody can approve their own pull request, or request changes. */
function arrangeReview(
  builder: PlanBuilder,
  item: ItemFixture,
  states: string[],
): Trigger['review'] {
  const isAmong = (state: string): boolean => states.some((one) => one.toLowerCase() === state);
  const review = (['changes_requested', 'approved'] as const).find(isAmong);
  if (!review || isAmong('commented')) return undefined;
  item.bySecondUser = true;
  builder.require({ kind: 'second-identity' });
  // Whatever merges approved pull requests must not merge this one into the default branch.
  if (review === 'approved') item.stacked = true;
  return review;
}

/** Whatever else is asked of the event's subject, the event must be one that can happen to it. */
export function readyForEvent(item: ItemFixture, { action, label }: Trigger): void {
  if (action === 'ready_for_review') item.draft = true;
  if (label === undefined) return;
  const others = item.labels.filter((name) => name !== label);
  item.labels = action === 'unlabeled' ? [...others, label] : others;
}

/** Whether creating the item raises the event. */
export function isRaisedByCreation({ event, action }: Pick<Trigger, 'event' | 'action'>): boolean {
  return action === 'opened' || (event === 'discussion' && action === 'created');
}

/** Has the event's item bring the numbers of the fixtures that these inputs stand for. */
export function carryNumbers({ triggering, inputs }: PlanBuilder, names: string[]): void {
  for (const name of names) {
    const index = itemIndexOf(inputs.get(name));
    if (triggering && index !== undefined) {
      triggering.carries = { ...triggering.carries, [name]: index };
    }
  }
}

/** The event as its payload will show it. Its item's body brings the `carried` inputs. */
export function plannedEvent(
  builder: PlanBuilder,
  trigger: Trigger,
  carried: string[] = [],
): Pick<RunFacts, 'item' | 'post'> {
  const item = builder.triggering;
  const { text, action } = trigger;
  return {
    item: item && {
      ...item,
      number: TRIGGERING_ITEM,
      category: undefined,
      body: carrying(
        item.body,
        Object.fromEntries(carried.map((name) => [name, inputPlaceholder(name)])),
      ),
      labels: labelsAtEvent(item, trigger),
      draft: item.draft && action !== 'ready_for_review',
    },
    post:
      text === undefined
        ? undefined
        : { id: TRIGGERING_COMMENT, nodeId: TRIGGERING_COMMENT, body: text },
  };
}

function labelsAtEvent({ kind, labels }: ItemFixture, trigger: Trigger): string[] {
  // Only an issue can be opened with its labels on.
  if (isRaisedByCreation(trigger)) return kind === 'issue' ? labels : [];
  const others = labels.filter((label) => label !== trigger.label);
  return trigger.action === 'labeled' && trigger.label ? [...others, trigger.label] : others;
}
