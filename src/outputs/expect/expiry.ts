import { MINUTE } from '../../util/clock.js';
import { flagOf, textOf } from '../../util/values.js';
import type { Request } from '../gh-aw/request.js';
import { onTarget, type Expectation } from './expectation.js';

export const HOUR = 60 * MINUTE;
/** A bare number counts days. */
const HOURS: Record<string, number> = { '': 24, h: 1, d: 24, w: 7 * 24, m: 30 * 24, y: 365 * 24 };
const EXPIRY = /<!-- gh-aw-expires: (\S+) -->/;

/** gh-aw's maintenance workflow closes an item once the date in its footer has passed. */
export function expectExpiry({ settings }: Request): Expectation[] {
  if (flagOf(settings.footer) === false) return [];
  const written = textOf(settings.expires) ?? '';
  const [, count, unit = ''] = /^(\d+)([hdwmy]?)$/.exec(written.toLowerCase()) ?? [];
  const hours = Number(count) * (HOURS[unit] ?? NaN);
  // gh-aw ignores less than two hours.
  if (!(hours >= 2) && written !== 'false') return [];
  const expected = hours ? `in ${hours} hours` : 'never';
  const verify = onTarget(({ now }) => {
    const date = expiryIn(now.body);
    // The date is worked out shortly before the item is created.
    const found = date ? `in ${Math.round((date - now.createdAt) / HOUR)} hours` : 'never';
    return { outcome: found === expected ? 'proved' : date ? 'wrong' : 'missing', found };
  });
  return [{ description: hours ? `It expires ${expected}` : 'It never expires', expected, verify }];
}

export function expiryIn(body: string): number | undefined {
  const [, date] = EXPIRY.exec(body) ?? [];
  return date === undefined ? undefined : Date.parse(date);
}
