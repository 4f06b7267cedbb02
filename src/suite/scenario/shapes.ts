import { z } from 'zod';
import { LONGEST_JOB } from '../../github/time.js';
import { MINUTE, SECOND } from '../../util/clock.js';

/* The parts that the schemas of scenarios, steps and the config share. */

export const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: 'expected a text, number or boolean',
});

export const identifier = z
  .string()
  .regex(/^[a-z_][\w-]*$/i, 'expected a name of letters, digits, "-" and "_"');

const UNITS: Record<string, number> = { ms: 1, s: SECOND, m: MINUTE, h: 60 * MINUTE };
const DURATION = /^([1-9]\d*)(ms|s|m|h)$/;
const error = 'expected a duration such as 500ms, 30s, 5m or 1h';

export const durationSchema = z
  .string({ error })
  .regex(DURATION, error)
  .refine((duration) => millisecondsOf(duration) <= LONGEST_JOB, 'expected at most 6h');

export function millisecondsOf(duration: string): number {
  const [, count = 0, unit = ''] = DURATION.exec(duration) ?? [];
  return Number(count) * (UNITS[unit] ?? 0);
}
