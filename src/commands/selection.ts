import type { Options } from '../options/options.js';
import { changedTests } from '../suite/changes.js';
import { selectTests } from '../suite/select.js';
import { shardOf } from '../suite/shard.js';
import type { Suite } from '../suite/suite.js';
import type { Host } from './host.js';

export interface Selection {
  names: string[];
  /** Why there are none, where that is no mistake. */
  nothingToTest?: string;
}

export async function select(suite: Suite, options: Options, host: Host): Promise<Selection> {
  const { filters, changedSince, shard } = options;
  const named = selectTests(suite, filters);
  const matching = changedSince ? await changedTests(suite, named, changedSince, host) : named;
  if (changedSince && matching.length === 0) {
    return { names: [], nothingToTest: `No test changed since ${changedSince}.` };
  }
  if (!shard) return { names: matching };
  const names = shardOf(matching, shard);
  if (names.length > 0) return { names };
  return { names, nothingToTest: `No test falls to shard ${shard.index}/${shard.count}.` };
}
