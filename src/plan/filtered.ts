import { outputType } from '../outputs/index.js';
import type { Request } from '../outputs/types.js';
import { expectedItems, type Expect } from '../scenario/expect.js';
import { toolKey } from '../suite/safe-outputs.js';
import { isStaged } from './outputs.js';

const FILTER = /^(allowed|blocked)(-|$)/;

/**
 * A test follows its workflow's settings, so narrowing them takes a check away, and the test still
 * passes. That is told, unless a scenario says what must hold whatever the settings are.
 */
export function filteredChecks(requests: Request[], expect: Expect): string[] {
  if (expectedItems(expect).length > 0) return [];
  return requests
    .filter((request) => !isStaged(request) && request.expected === undefined)
    .flatMap((request) =>
      checksLostTo(request).map(
        (check) =>
          `The settings of ${toolKey(request.type)} filter its sample, so this is not expected: ${check}. If that is meant, say in a scenario's "expect" what must hold.`,
      ),
    );
}

function checksLostTo(request: Request): string[] {
  const settings = Object.entries(request.settings);
  const others = settings.filter(([name]) => !FILTER.test(name));
  if (others.length === settings.length) return [];
  const checksOf = (one: Request): string[] =>
    outputType(one.type)
      .expect(one)
      .map(({ description }) => description);
  const kept = checksOf(request);
  const unfiltered = checksOf({ ...request, settings: Object.fromEntries(others) });
  return unfiltered.filter((check) => !kept.includes(check));
}
