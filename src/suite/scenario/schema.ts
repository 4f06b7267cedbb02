import { z } from 'zod';
import { contractSchema } from '../contract/schema.js';
import { expectSchema } from './expect.js';
import { givenSchema, inputsSchema } from './given.js';
import { identifier, scalar } from './shapes.js';
import { longForm } from './steps/schema.js';
import { stubsSchema } from './stubs.js';

const ENGINES = ['copilot', 'claude', 'codex', 'gemini'] as const;

const sample = z.record(z.string(), z.json());

const samplesSchema = z
  .record(
    z.string(),
    z.union([z.array(sample), sample], { error: "expected a list of the tool's arguments" }),
  )
  .describe("What the agent asks for, by safe output. They replace that output's own samples");

const engineValues = z.record(identifier, scalar);

export const enginesSchema = z
  .union(
    [
      z.array(z.enum(ENGINES)).min(1),
      z
        .strictObject(Object.fromEntries(ENGINES.map((name) => [name, engineValues.nullish()])))
        .refine((engines) => Object.keys(engines).length > 0, 'expected at least one engine'),
    ],
    { error: `expected a list of engines (${ENGINES.join(', ')}), or each with its values` },
  )
  .describe('Repeats the scenario for each engine. {{engine}} and its values fill in any text');

/** A file in `.github/e2e`. */
export const scenarioSchema = z.strictObject({
  description: z.string().optional().describe('What it proves, for the reader'),
  workflow: z.string().min(1).optional().describe('The stem of a file in .github/workflows'),
  event: z
    .string()
    .regex(/^\w+(\.[\w-]+)?$/, 'expected an event such as issues or pull_request.labeled')
    .optional()
    .describe('Which of its events starts it, such as issues or pull_request.labeled'),
  given: givenSchema.optional(),
  inputs: inputsSchema.optional(),
  samples: samplesSchema.optional(),
  calls: samplesSchema
    .optional()
    .describe("Like samples, but not checked by the compiler: malformed calls, or a custom job's"),
  stubs: stubsSchema.optional(),
  workflows: z
    .record(
      z.string().min(1),
      z.strictObject({ samples: samplesSchema.optional(), stubs: stubsSchema.optional() }),
    )
    .optional()
    .describe('Samples and stubs for the other workflows that take part, by name'),
  expect: expectSchema.optional(),
  contract: contractSchema.optional(),
  'live-only': z
    .boolean()
    .optional()
    .describe('It needs an engine, so it is skipped without --live'),
  engines: enginesSchema.optional(),
  ...longForm,
});

export type Definition = z.infer<typeof scenarioSchema>;
export type Samples = z.infer<typeof samplesSchema>;
