import { z } from 'zod';
import { expectedBesides, expectedOutput, type Expect } from '../../model/expect.js';
import { OUTPUT_TYPES } from '../../outputs/index.js';
import { toolKey } from '../../outputs/tool-names.js';
import { omit, pick } from '../../util/values.js';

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

export function readExpect(written: z.infer<typeof expectSchema> = {}): Expect {
  if (written === 'none') return { outputs: {}, nothing: true };
  if (written === 'not-activated') return { outputs: {}, nothing: true, notActivated: true };
  const ofOutputs = Object.entries(pick(written, OUTPUT_KEYS));
  return {
    ...expectedBesides.parse(omit(written, OUTPUT_KEYS)),
    outputs: Object.fromEntries(
      ofOutputs.map(([key, value]) => [key.replaceAll('-', '_'), expectedOutput.parse(value)]),
    ),
  };
}
