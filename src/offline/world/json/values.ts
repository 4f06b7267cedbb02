export type Json = Record<string, unknown>;

/** GitHub's times stop at the second. */
export function timestamp(time: number): string;
export function timestamp(time: number | undefined): string | null;
export function timestamp(time: number | undefined): string | null {
  return time === undefined ? null : `${new Date(time).toISOString().slice(0, -'.000Z'.length)}Z`;
}

export function stateOf({ closedAt }: { closedAt?: number }): 'open' | 'closed' {
  return closedAt === undefined ? 'open' : 'closed';
}
