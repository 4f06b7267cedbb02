import { z } from 'zod';
import { Fields, record, type Values } from '../fields.js';

/** One call of a safe-output tool. */
export interface Sample {
  tool: string;
  arguments: Values;
  sidecars?: Values;
}

const samplesSchema = z
  .array(z.object({ tool: z.string(), arguments: record, sidecars: record.optional() }))
  .nullable();

const bindingsSchema = z.array(
  z.object({ entry: z.number(), path: z.array(z.string()).min(2), env: z.string() }),
);

/** Newer compilers keep expressions out of the JSON, and say where each value belongs. */
export function readSamples(env: Fields): Sample[] {
  const samples = parse(env, 'GH_AW_SAMPLES', samplesSchema) ?? [];
  for (const binding of parse(env, 'GH_AW_SAMPLE_BINDINGS', bindingsSchema)) {
    bind(samples[binding.entry], binding.path, env.text(binding.env));
  }
  return samples;
}

function parse<T>(env: Fields, name: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(env.text(name).trim() || '[]'));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : 'it is not JSON';
    throw new Error(`Cannot read ${name}: ${reason}`, { cause });
  }
}

function bind(holder: unknown, [key = '', ...rest]: string[], value: string): void {
  if (typeof holder !== 'object' || !holder || !Object.hasOwn(holder, key)) {
    throw new Error(`GH_AW_SAMPLE_BINDINGS names "${key}", which its sample lacks.`);
  }
  if (rest.length > 0) bind(Reflect.get(holder, key), rest, value);
  else Reflect.set(holder, key, value);
}
