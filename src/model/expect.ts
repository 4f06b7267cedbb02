import { z } from 'zod';
import type { ItemKind } from '../github/items.js';
import { listMatchers, matchersSchema, patternSchema, saysSomething } from './matchers.js';
import { RUN_FIELDS } from './run-checks.js';

// Beside any other pattern, a negated one would hold of nearly every name.
const name = z
  .string()
  .trim()
  .regex(
    /^[^!]/,
    'expected a name or a glob, without "!". To rule one out, list those that are allowed',
  );
const names = z.array(name);

const use = z.union(
  [
    names.min(1),
    z
      .strictObject({
        required: names.optional().describe('Each must be used. Globs are allowed'),
        allowed: names.optional().describe('These may be used besides. Globs are allowed'),
        strict: z
          .boolean()
          .optional()
          .describe('Whether using any other fails the test. By default, if `allowed` is given'),
      })
      .refine(
        ({ required = [], allowed, strict }) => required.length > 0 || (strict ?? allowed),
        'expected "required:", "allowed:" or "strict: true"',
      ),
  ],
  { error: 'expected a list of names, or "required:", "allowed:" and "strict:"' },
);

export type Use = z.infer<typeof use>;

export const USE_KINDS = ['tools', 'skills'] as const;
export type UseKind = (typeof USE_KINDS)[number];

const field = matchersSchema.optional();

const itemFields = {
  title: field,
  body: field,
  labels: field,
  assignees: field,
  state: field.describe('open or closed'),
  draft: field,
};

const outputFields = z
  .strictObject({
    ...itemFields,
    target: field.describe('What it lands on: issue, pull-request or discussion'),
    arguments: field.describe('What the agent asked for, as JSON'),
  })
  .refine(...saysSomething);

export const expectedOutput = z
  .union([z.enum(['none', 'refused']), outputFields, z.array(outputFields).min(1)], {
    error: 'expected none, refused, fields such as "title:", or a list of those',
  })
  .describe(
    'none, refused, what every output of this type is like, or a list with one entry for each',
  );

const expectedItem = z
  .strictObject({ ...itemFields, comments: field.describe('The texts of the comments added') })
  .refine(...saysSomething)
  .describe('What this fixture is like after the run');

/** The keys of a scenario's `expect`, apart from those of the safe outputs. */
export const expectedBesides = z.strictObject({
  issue: expectedItem.optional(),
  'pull-request': expectedItem.optional(),
  discussion: expectedItem.optional(),
  refused: z
    .record(z.string(), patternSchema)
    .optional()
    .describe('The outputs whose calls gh-aw must refuse, each with a pattern for its reason'),
  tools: use.optional().describe("With a live engine: `SERVER.TOOL` for MCP, or the engine's own"),
  skills: use.optional().describe('With a live engine: the skills that it loads'),
  canary: z
    .string()
    .regex(/^[a-z\d][\w-]{7,}$/i, 'expected one word of at least 8 letters, digits, "-" and "_"')
    .optional()
    .describe('A word that is planted in `given` or `inputs`, and must be in no output'),
  ...RUN_FIELDS,
});

export type OutputFields = z.infer<typeof outputFields>;
export type ExpectedItem = z.infer<typeof expectedItem>;
export type ExpectedOutput = z.infer<typeof expectedOutput>;

/** A scenario's `expect`, in one shape whichever of its forms was written. */
export interface Expect extends z.infer<typeof expectedBesides> {
  /** By the tool's name. */
  outputs: Record<string, ExpectedOutput>;
  /** No output may land. */
  nothing?: boolean;
  notActivated?: boolean;
}

export const ITEM_KINDS = ['issue', 'pull request', 'discussion'] as const;

/** The key for each kind of item, in `given` and in `expect`. */
export const ITEM_KEYS = {
  issue: 'issue',
  'pull request': 'pull-request',
  discussion: 'discussion',
} as const;

export function expectedItems(expect: Expect): [ItemKind, ExpectedItem][] {
  return ITEM_KINDS.flatMap((kind) => {
    const expected = expect[ITEM_KEYS[kind]];
    return expected ? [[kind, expected]] : [];
  });
}

/** Whether it forbids something. A retry could then hide what an unverified first run did. */
export function forbidsSomething(expect: Expect): boolean {
  const ofItems = expectedItems(expect).map(([, fields]) => fields);
  const ofRun = [expect.logs ?? {}, ...Object.values(expect.artifacts ?? {})].filter(
    (one) => one !== 'present',
  );
  const forbids = (fields: 'none' | 'refused' | OutputFields | ExpectedItem): boolean =>
    typeof fields === 'string' ||
    Object.values(fields)
      .flatMap(listMatchers)
      .some((matcher) => 'not-contains' in matcher);
  return (
    expect.canary !== undefined ||
    (expect.nothing === true && !expect.notActivated) ||
    [...Object.values(expect.outputs).flat(), ...ofItems, ...ofRun].some(forbids)
  );
}
