import { compile } from 'json-p3';
import { z } from 'zod';
import { messageOf } from '../util/errors.js';

export const COMPARISONS = [
  'equals',
  'equals-unordered',
  'contains',
  'not-contains',
  'starts-with',
  'matches',
] as const;

export type Comparison = (typeof COMPARISONS)[number];

/** The arguments of a `refine` that refuses an empty mapping. */
export const saysSomething = [
  (fields: object) => Object.keys(fields).length > 0,
  'expected at least one thing to check',
] as const;

/** JavaScript's syntax. Flags go in front, as in `(?i)`. */
export function regexOf(source: string): RegExp {
  const [prefix = '', flags] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  return new RegExp(source.slice(prefix.length), flags);
}

/** Text that `parse` must accept. */
function parsedBy(parse: (text: string) => unknown, what: string): z.ZodString {
  return z
    .string()
    .min(1)
    .superRefine((text, context) => {
      try {
        parse(text);
      } catch (error) {
        context.addIssue({ code: 'custom', message: `not ${what}: ${messageOf(error)}` });
      }
    });
}

export const patternSchema = parsedBy(regexOf, 'a regular expression');

/** Everything contains an empty value, so looking for them would prove nothing. */
export function isEmpty(sought: unknown): boolean {
  if (Array.isArray(sought)) return sought.length === 0 || sought.some(isEmpty);
  return sought === '' || JSON.stringify(sought) === '{}' || sought === null;
}

const sought = z.json().refine((value) => !isEmpty(value), 'expected something to look for');

const matcherSchema = z
  .strictObject({
    jsonpath: parsedBy(compile, 'a JSONPath')
      .optional()
      .describe('The part to compare. It fails if that selects nothing'),
    equals: z.json().optional().describe('The whole value'),
    'equals-unordered': z.array(z.json()).optional().describe('The whole list, in any order'),
    contains: sought.optional().describe('Part of a text or member of a list. Of several, all'),
    'not-contains': sought.optional().describe('Of several, none'),
    'starts-with': z.string().min(1).optional().describe('The beginning of a text'),
    matches: patternSchema
      .optional()
      .describe('A regular expression. Every member of a list must match'),
  })
  .refine(
    (matcher) => COMPARISONS.some((name) => matcher[name] !== undefined),
    `expected one of ${COMPARISONS.join(', ')}`,
  );

/** What one value must be like. A bare text, number or boolean is short for `equals`. */
export const matchersSchema = z.union(
  [z.string(), z.number(), z.boolean(), matcherSchema, z.array(matcherSchema).min(1)],
  { error: `expected a value, or one of ${COMPARISONS.join(', ')}, or a list of those matchers` },
);

export type Matcher = z.infer<typeof matcherSchema>;
export type Matchers = z.infer<typeof matchersSchema>;

export function listMatchers(matchers: Matchers): Matcher[] {
  if (Array.isArray(matchers)) return matchers;
  return [typeof matchers === 'object' ? matchers : { equals: matchers }];
}
