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
