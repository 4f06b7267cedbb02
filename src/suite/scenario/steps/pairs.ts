import type { ItemKind } from '../../../github/items.js';
import { ITEM_KEYS, ITEM_KINDS } from '../../../model/expect.js';
import type { StepPosition } from '../../../model/plan.js';
import { textsOf } from '../../../util/values.js';
import type { GivenItem } from '../given.js';
import type { Definition } from '../schema.js';
import { ACTIONS, type Action, type Step, type StepOf } from './schema.js';

export type ItemStep = StepOf<'create' | 'comment' | 'label' | 'push'>;
export type ProbeStep = StepOf<'shell' | 'http' | 'file'>;

export interface LocatedStep<S extends Step = Step> extends StepPosition {
  step: S;
}

/** A step together with the `await` that follows it, if one does. */
export interface StepPair extends LocatedStep {
  awaited?: LocatedStep<StepOf<'await'>>;
  /** The name of the item that it makes or acts on. */
  item?: string;
}

export function pairSteps(definition: Pick<Definition, 'steps' | 'finally'>): StepPair[] {
  const pairs: StepPair[] = [];
  let latest: string | undefined;
  for (const section of ['steps', 'finally'] as const) {
    for (const [index, step] of (definition[section] ?? []).entries()) {
      const last = index > 0 ? pairs.at(-1) : undefined;
      const followsTrigger = last && (isOnItem(last.step) || 'dispatch' in last.step);
      if ('await' in step && followsTrigger && !last.awaited) {
        last.awaited = { step, section, index };
        continue;
      }
      if ('create' in step) latest = step.id ?? `${section} ${index}`;
      const item = isOnItem(step) ? (targetOf(step) ?? latest) : undefined;
      pairs.push({ step, section, index, item });
    }
  }
  return pairs;
}

export function actionOf(step: Step): Action {
  return ACTIONS.find((action) => action in step) ?? 'sleep';
}

export function isOnItem(step: Step): step is ItemStep {
  return ['create', 'comment', 'label', 'push'].includes(actionOf(step));
}

export function isProbe(step: Step): step is ProbeStep {
  return ['shell', 'http', 'file'].includes(actionOf(step));
}

export function createdBy({ create }: StepOf<'create'>): { kind: ItemKind; given: GivenItem } {
  const kinds = typeof create === 'string' ? { [create]: {} } : create;
  const kind = ITEM_KINDS.find((one) => ITEM_KEYS[one] in kinds) ?? 'issue';
  return { kind, given: kinds[ITEM_KEYS[kind]] ?? {} };
}

/** The items that a pair adds, by their names. `created` are the kinds that its runs may create. */
export function itemsFrom(
  { step, item = '', awaited }: StepPair,
  created: readonly ItemKind[] = ITEM_KINDS,
): Map<string, ItemKind> {
  const id = awaited?.step.id;
  const items = new Map<string, ItemKind>();
  if ('create' in step) items.set(item, createdBy(step).kind);
  for (const kind of id ? created : []) items.set(`${id}.${ITEM_KEYS[kind]}`, kind);
  return items;
}

export function awaitedWorkflows(definition: Pick<Definition, 'steps' | 'finally'>): string[] {
  const steps = [...(definition.steps ?? []), ...(definition.finally ?? [])];
  return steps.flatMap((step) => ('await' in step ? textsOf(step.await) : []));
}

function targetOf(step: ItemStep): string | undefined {
  if ('comment' in step) return step.comment.on;
  if ('label' in step) return step.label.on;
  return 'push' in step ? step.push.on : undefined;
}
