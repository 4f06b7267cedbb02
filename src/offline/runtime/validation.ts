import { z } from 'zod';
import { defaultMax } from '../gh-aw/agent/ingest.js';
import { Fields, type Values } from '../gh-aw/fields.js';
import { safeOutput } from '../gh-aw/outputs/index.js';
import { itemSchema } from '../gh-aw/processing/arguments.js';
import type { SafeOutput } from '../gh-aw/processing/safe-output.js';

/** The built-in rules in the form of gh-aw's `validation.json`, which the stand-in compiler omits. */
export function deriveValidation(types: readonly string[]): Values {
  return Object.fromEntries(types.map((type) => [type, describeType(safeOutput(type))]));
}

function describeType(tool: SafeOutput): Values | undefined {
  const { oneOf = [], fallbackMax } = tool;
  const shape = itemSchema(tool, (limit) => z.string().max(limit));
  if (Object.keys(shape.shape).length + oneOf.length === 0 && !fallbackMax) return undefined;
  // A text's limit is on its way in, and its least length on its way out.
  const [input, output] = [z.toJSONSchema(shape, { io: 'input' }), z.toJSONSchema(shape)];
  const described = Object.entries(output.properties ?? {}).map(([name, schema]) => {
    const both = { ...new Fields(schema).values, ...new Fields(input.properties?.[name]).values };
    return [
      name,
      describeField(new Fields(both), output.required?.includes(name) ?? false),
    ] as const;
  });
  return {
    defaultMax: Math.min(defaultMax(tool), Number.MAX_SAFE_INTEGER),
    fields: Object.fromEntries(described),
    customValidation: oneOf.length > 0 ? `requiresOneOf:${oneOf.join()}` : tool.customValidation,
  };
}

function describeField(schema: Fields, required: boolean): Values {
  const { type, minLength, maxLength, pattern } = schema.values;
  if (type === 'integer') {
    return required ? { required, positiveInteger: true } : { optionalPositiveInteger: true };
  }
  if (type === 'array') {
    const itemMaxLength = schema.child('items').number('maxLength');
    const texts = itemMaxLength && { itemType: 'string', itemSanitize: true, itemMaxLength };
    return { required, type, ...texts };
  }
  if (schema.has('issueNumberOrTemporaryId')) return { required, issueNumberOrTemporaryId: true };
  if (type === 'boolean' || type === 'object') return { required, type };
  if (type !== 'string') return { required, issueOrPRNumber: true };
  const sanitize = maxLength !== undefined;
  return { required, type, sanitize, minLength, maxLength, pattern, enum: schema.get('enum') };
}
