export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** Deals the tests out in turn, so that neighbours, which take about as long, are spread. */
export function shardOf<T>(tests: readonly T[], { index, count }: Shard): T[] {
  return tests.filter((_test, position) => position % count === index - 1);
}

/** Such as `1/3`. */
export function describeShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}
