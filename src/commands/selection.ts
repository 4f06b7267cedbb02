import type { Options } from '../options/options.js';
import { selectTests } from '../suite/select.js';
import { shardOf } from '../suite/shard.js';
import type { Suite } from '../suite/suite.js';

export interface Selection {
  names: string[];
  /** Why there are none, where that is no mistake. */
  nothingToTest?: string;
}

export function select(suite: Suite, { filters, shard }: Options): Selection {
  const matching = selectTests(suite, filters);
  if (!shard) return { names: matching };
  const names = shardOf(matching, shard);
  if (names.length > 0) return { names };
  return { names, nothingToTest: `No test falls to shard ${shard.index}/${shard.count}.` };
}
