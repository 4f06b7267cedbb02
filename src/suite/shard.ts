export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** Deals the tests out in turn, so that neighbours, which take about as long, are spread. */
export function shardOf(names: readonly string[], { index, count }: Shard): string[] {
  return names.filter((_name, position) => position % count === index - 1);
}
