import type { ItemKind } from '../github/items.js';
import type { Reference } from '../model/plan.js';

/*
 * Planning evaluates a workflow's expressions before there is anything for them to refer to. These
 * stand in for the values to come, so that each shows where it ends up.
 */

export const TRIGGERING_ITEM = '‹triggering item›';
export const TRIGGERING_COMMENT = '‹triggering comment›';

export function inputPlaceholder(name: string): string {
  return `‹input ${name}›`;
}

export function inputBehind(value: unknown): string | undefined {
  return typeof value === 'string' ? /^‹input (.+)›$/.exec(value)?.[1] : undefined;
}

/** Which of the plan's items an input is taken from, if any. */
export function itemIndexOf(input: string | Reference | undefined): number | undefined {
  return typeof input === 'object' && 'item' in input ? input.item : undefined;
}

export function kindSuggestedBy(input: string): ItemKind | undefined {
  if (/pull|(^|[-_])pr([-_]|$)/i.test(input)) return 'pull request';
  if (/discussion/i.test(input)) return 'discussion';
  return /issue/i.test(input) ? 'issue' : undefined;
}
