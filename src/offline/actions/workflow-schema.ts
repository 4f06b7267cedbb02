import { z } from 'zod';
import { messageOf } from '../../util/errors.js';
import { parseCondition, parseTemplate } from './expression-syntax.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const text = scalar.nullable().transform((value) => String(value ?? ''));
const list = z.union([z.array(text), scalar.transform((value) => [String(value)])]);

const parsing = (parse: (text: string) => unknown) =>
  text.superRefine((value, context) => {
    try {
      parse(value);
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });

const template = parsing(parseTemplate);
const templates = z.record(z.string(), template).default({});

/** GitHub refuses the whole file if an `if:` reads a context that it does not have there. */
const conditionWithout = (...contexts: string[]) =>
  parsing((value) => {
    const expressions = parseCondition(value).filter((part) => typeof part === 'object');
    const absent = contexts.find((name) => expressions.some(({ uses }) => uses.has(name)));
    if (absent) throw new Error(`Unrecognized named-value: '${absent}'`);
  }).default('');

const input = z.object({
  type: z.enum(['string', 'boolean', 'number', 'choice', 'environment']).default('string'),
  required: z.boolean().default(false),
  default: text.optional(),
  options: z.array(text).default([]),
});

/** YAML reads a key with nothing after it as null. */
const orEmpty = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? {}, schema);

const trigger = z.object({
  types: list.optional(),
  branches: list.optional(),
  'branches-ignore': list.optional(),
  tags: list.optional(),
  'tags-ignore': list.optional(),
  paths: list.optional(),
  'paths-ignore': list.optional(),
  workflows: list.optional(),
  inputs: orEmpty(z.record(z.string(), orEmpty(input))),
  secrets: orEmpty(z.record(z.string(), orEmpty(input))),
  outputs: orEmpty(z.record(z.string(), z.object({ value: template }))),
});

/** `on: push` and `on: [push]` are short for `on: { push: {} }`. No schedule ever fires. */
function expandTriggers(on: unknown): unknown {
  if (typeof on === 'string') return { [on]: {} };
  if (Array.isArray(on)) return Object.fromEntries(on.map((name) => [String(name), {}]));
  return typeof on === 'object' && on && 'schedule' in on ? { ...on, schedule: {} } : on;
}

const permissions = z.union([
  z.enum(['read-all', 'write-all']),
  z.record(z.string(), z.enum(['read', 'write', 'none'])),
]);

const concurrency = z.preprocess(
  (value) => (typeof value === 'string' ? { group: value } : value),
  z
    .strictObject({
      group: template,
      'cancel-in-progress': template.default('false'),
      queue: z.enum(['single', 'max']).default('single'),
    })
    .refine((value) => value.queue !== 'max' || value['cancel-in-progress'] !== 'true', {
      error: "'queue: max' cannot be combined with 'cancel-in-progress: true'",
    }),
);

const step = z
  .object({
    id: z.string().optional(),
    name: template.optional(),
    if: conditionWithout('secrets'),
    uses: z.string().optional(),
    run: template.optional(),
    'continue-on-error': template.default('false'),
    with: templates,
    env: templates,
  })
  .refine(({ uses, run }) => (uses === undefined) !== (run === undefined), {
    error: 'Every step must define either `uses` or `run`',
  });

const job = z
  .object({
    name: template.optional(),
    needs: list.default([]),
    if: conditionWithout('env', 'job', 'matrix', 'runner', 'secrets', 'steps', 'strategy'),
    'runs-on': z.unknown().optional(),
    permissions: permissions.optional(),
    environment: z
      .union([template, z.object({ name: template }).transform(({ name }) => name)])
      .optional(),
    concurrency: concurrency.optional(),
    strategy: z.object({ matrix: z.unknown().optional() }).optional(),
    'continue-on-error': template.default('false'),
    env: templates,
    outputs: templates,
    steps: z.array(step).default([]),
    uses: z.string().optional(),
    with: templates,
    secrets: z.union([z.literal('inherit'), z.record(z.string(), template)]).default({}),
  })
  .refine((value) => value.uses !== undefined || value['runs-on'] !== undefined, {
    error: 'Required property is missing: runs-on',
  })
  .refine(({ uses, steps }) => uses !== undefined || steps.length > 0, {
    error: 'No steps defined in `steps` and no workflow called in `uses`',
  });

export const workflowSchema = z.strictObject({
  name: text.optional(),
  description: text.optional(),
  'run-name': template.optional(),
  on: z.preprocess(expandTriggers, z.record(z.string(), orEmpty(trigger))),
  permissions: permissions.optional(),
  concurrency: concurrency.optional(),
  defaults: z.unknown().optional(),
  env: templates,
  jobs: z.record(z.string(), job),
});

export type Definition = z.infer<typeof workflowSchema>;
export type JobDefinition = z.infer<typeof job>;
export type StepDefinition = z.infer<typeof step>;
export type TriggerDefinition = z.infer<typeof trigger>;
export type InputDefinition = z.infer<typeof input>;
export type ConcurrencyDefinition = z.infer<typeof concurrency>;
