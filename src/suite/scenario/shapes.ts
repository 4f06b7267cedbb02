import { z } from 'zod';
import { isRepositoryName } from '../../github/repository-name.js';
import { LONGEST_JOB } from '../../github/time.js';
import { millisecondsOf } from '../../util/clock.js';

/* The parts that the schemas of scenarios, steps and the config share. */

export const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: 'expected a text, number or boolean',
});

export const identifier = z
  .string()
  .regex(/^[a-z_][\w-]*$/i, 'expected a name of letters, digits, "-" and "_"');
const error = 'expected a duration such as 500ms, 30s, 5m or 1h';

export const durationSchema = z
  .string({ error })
  .regex(/^[1-9]\d*(ms|s|m|h)$/, error)
  .refine((duration) => millisecondsOf(duration) <= LONGEST_JOB, 'expected at most 6h');

export const repository = z.string().refine(isRepositoryName, 'expected a name such as owner/repo');
