import { z } from 'zod';
import { matchersSchema, saysSomething } from '../../../model/matchers.js';
import { expectSchema } from '../expect.js';
import { fixturePath, givenItems, inputsSchema } from '../given.js';
import { durationSchema, identifier, scalar } from '../shapes.js';

const text = z.string().min(1);
const field = matchersSchema.optional();

const size = (value: object): number => Object.keys(value).length;

/** Says what to write, to whoever gives a bare value. */
function keyed<Shape extends z.ZodRawShape>(example: string, shape: Shape) {
  const message = `expected keys, as in ${example}`;
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'invalid_type' ? message : undefined),
  });
}

const condition = z
  .record(text, matchersSchema)
  .refine(...saysSomething)
  .optional();

const common = {
  name: text.optional().describe('What reports call the step'),
  id: identifier.optional().describe('By which later steps refer to it and to its values'),
  'only-if': condition.describe('Skips the step unless all these variables match'),
  'skip-if': condition.describe('Skips the step if all these variables match'),
};

const retryable = {
  timeout: durationSchema.optional().describe('For each attempt'),
  retry: keyed('{ attempts: 3 }', {
    attempts: z.number().int().min(2).max(100).describe('How many in all'),
    delay: durationSchema.optional().describe('Between two. By default 10s'),
  })
    .optional()
    .describe('Repeats the step while it fails'),
};

const actor = z.literal('outsider').optional().describe('Acts with outsider-token');

const on = text
  .optional()
  .describe('The id of a create step, or such as triage.issue. By default the last item created');

const create = z
  .union(
    [
      z.enum(['issue', 'pull-request', 'discussion']),
      z
        .strictObject(givenItems)
        .refine((kinds) => size(kinds) === 1, 'expected one of issue, pull-request, discussion'),
    ],
    { error: 'expected issue, pull-request or discussion, alone or with its fields' },
  )
  .describe('Makes a fixture');

const label = keyed('{ add: bug }', { on, add: text.optional(), remove: text.optional() })
  .refine(({ add, remove }) => !add !== !remove, 'expected either "add:" or "remove:"')
  .describe('Adds one label, or removes one');

const files = z.record(fixturePath, z.string()).refine((all) => size(all) > 0, 'expected a file');

const shell = z
  .array(scalar, { error: 'expected a list: the program, then each argument. No shell splits it' })
  .refine(([program]) => Boolean(program), 'expected a program')
  .describe('A program and its arguments, run without a shell');

const http = keyed('{ url: ADDRESS }', {
  url: z.string().regex(/^(https?:\/\/.|\{\{)/, 'expected an http or https address'),
  method: z.enum(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']).optional(),
  headers: z.record(z.string().regex(/^[\w-]+$/, "expected a header's name"), scalar).optional(),
  body: z.json().optional().describe('Anything but a text is sent as JSON'),
})
  .refine(
    ({ method = 'GET', body }) => body === undefined || !['GET', 'HEAD'].includes(method),
    'a body needs a method such as POST',
  )
  .describe('Sends a request, with none of our tokens');

const file = keyed('{ path: README.md }', {
  path: text,
  ref: text.optional().describe('Reads it from this branch, tag or commit of the sandbox'),
}).describe('Reads a file, by default from the working directory');

function expecting<Shape extends z.ZodRawShape>(shape: Shape) {
  return z
    .strictObject(shape)
    .refine(...saysSomething)
    .optional();
}

/** A step's form, by its action. */
export const STEP_SCHEMAS = {
  create: z.strictObject({ create, ...common, as: actor }),
  comment: z.strictObject({
    comment: keyed('{ body: TEXT }', { on, body: text }).describe('Adds a comment'),
    ...common,
    as: actor,
  }),
  label: z.strictObject({ label, ...common }),
  push: z.strictObject({
    push: keyed('{ files: { PATH: TEXT } }', { on, files }).describe(
      "Commits files to a pull request's branch",
    ),
    ...common,
  }),
  dispatch: z.strictObject({
    dispatch: keyed('{ workflow: NAME }', {
      workflow: text,
      inputs: z
        .union([inputsSchema, z.array(inputsSchema).min(1)], {
          error: 'expected "name: value" lines, or a list of those',
        })
        .optional()
        .describe('With a list, one run for each entry, all at the same time'),
    }).describe('Starts a workflow'),
    ...common,
  }),
  await: z.strictObject({
    await: z
      .union([text, z.array(text).min(1)], { error: 'expected a workflow, or a list of them' })
      .describe('Waits for the runs that the step before starts, and reads their outputs back'),
    expect: expectSchema.optional(),
    ...common,
    ...retryable,
  }),
  shell: z.strictObject({
    shell,
    env: z
      .record(z.string().regex(/^[a-z_]\w*$/i, "expected a variable's name"), scalar)
      .optional(),
    stdin: z.string().optional(),
    expect: expecting({ 'exit-code': field, stdout: field, stderr: field }),
    ...common,
    ...retryable,
  }),
  http: z.strictObject({
    http,
    expect: expecting({ status: field, headers: field, body: field }),
    ...common,
    ...retryable,
  }),
  file: z.strictObject({
    file,
    expect: expecting({ exists: z.boolean().optional(), content: field }),
    ...common,
    ...retryable,
  }),
  sleep: z.strictObject({ sleep: durationSchema, ...common }),
};

export type Action = keyof typeof STEP_SCHEMAS;
export type StepOf<A extends Action> = z.infer<(typeof STEP_SCHEMAS)[A]>;
export type Step = StepOf<Action>;

export const ACTIONS = Object.keys(STEP_SCHEMAS) as Action[];

const steps = z
  .array(z.union(Object.values(STEP_SCHEMAS)))
  .min(1)
  .optional();

export const variablesSchema = z
  .record(identifier, scalar)
  .optional()
  .describe('Values for {{name}} anywhere in this file');

/** The keys that this folder adds to a scenario. */
export const longForm = {
  as: z
    .enum(['outsider', 'bot'])
    .optional()
    .describe('Raises the event with outsider-token, or a repository_dispatch with github-token'),
  variables: variablesSchema,
  needs: z
    .union([text, z.array(text)], { error: 'expected a test, or a list of them' })
    .optional()
    .describe('The tests that must have passed first'),
  steps: steps.describe('The long form: what happens, in order'),
  finally: steps.describe('Steps that run at the end, however the others went'),
};
