import { z } from 'zod';
import { expectedBesides, expectedOutput, type Expect } from '../../model/expect.js';
import { OUTPUT_TYPES, toolKey, toolName } from '../../outputs/index.js';
import { mappingOf, omit, pick } from '../../util/values.js';

export const OUTPUT_KEYS = Object.keys(OUTPUT_TYPES).map(toolKey);

const optionalOutput = expectedOutput.optional();
const outputs: Record<string, typeof optionalOutput> = Object.fromEntries(
  OUTPUT_KEYS.map((key) => [key, optionalOutput]),
);

export const expectSchema = z
  .union([z.enum(['none', 'not-activated']), expectedBesides.extend(outputs)], {
    error: 'expected none, not-activated, or "key: value" lines',
  })
  .describe('Adds to what is expected from the samples, or replaces it');

export function readExpect(written?: z.infer<typeof expectSchema>): Expect {
  if (written === undefined) return { outputs: {} };
  if (written === 'none') return { outputs: {}, nothing: true };
  if (written === 'not-activated') return { outputs: {}, nothing: true, notActivated: true };
  const ofOutputs = Object.entries(pick(written, OUTPUT_KEYS));
  const besides = expectedBesides.parse(omit(written, OUTPUT_KEYS));
  const refused = Object.keys(besides.refused ?? {}).map((key) => [key, 'refused'] as const);
  return {
    ...besides,
    outputs: Object.fromEntries(
      [...ofOutputs, ...refused].map(([key, value]) => [
        toolName(key),
        expectedOutput.parse(value),
      ]),
    ),
  };
}

/** The pattern that `refused:` has for an output. */
export function reasonToRefuse(expect: Expect | undefined, type: string): string | undefined {
  return Object.entries(expect?.refused ?? {}).find(([key]) => toolName(key) === type)?.[1];
}

/** The safe outputs that an `expect` names, each with its path in it. */
export function namedOutputs(written: unknown): string[][] {
  const expect = mappingOf(written);
  return [
    ...Object.keys(pick(expect, OUTPUT_KEYS)).map((key) => [key]),
    ...Object.keys(mappingOf(expect.refused)).map((key) => ['refused', key]),
  ];
}
