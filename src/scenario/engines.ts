import { z } from 'zod';
import type { StrictFile } from '../suite/strict-file.js';
import { isMapping, textOf, unique, type Mapping } from '../suite/values.js';
import { enginesSchema } from './schema.js';

/** One repetition of a scenario. */
export interface Variant {
  engine?: string;
  values: unknown;
}

/** `${{ }}` is GitHub's, and `\{{` is no variable. */
export const VARIABLE = /(?<![$\\])\{\{\s*([a-z_][\w.-]*)\s*\}\}/gi;

export function variantsOf(file: StrictFile): Variant[] {
  const { engines } = file.parse(z.object({ engines: enginesSchema.optional() }));
  if (!engines) return [{ values: file.values }];
  const each: [string, Mapping][] = Array.isArray(engines)
    ? unique(engines).map((engine) => [engine, {}])
    : Object.entries(engines).map(([engine, own]) => [engine, own ?? {}]);
  const names = unique(each.flatMap(([, own]) => Object.keys(own)));
  return each.map(([engine, own]) => {
    const missing = names.find((name) => !Object.hasOwn(own, name));
    if (missing) throw file.error(['engines', engine], `has no ${missing}, as the others do.`);
    return { engine, values: filledIn(file.values, { ...own, engine }) };
  });
}

/** A text that is one variable and nothing else takes that variable's type. */
function filledIn(value: unknown, known: Mapping): unknown {
  if (Array.isArray(value)) return value.map((member) => filledIn(member, known));
  if (isMapping(value)) {
    const entries = Object.entries(value).map(([key, member]) => [
      textOf(filledIn(key, known)),
      filledIn(member, known),
    ]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== 'string') return value;
  const valueOf = (name = ''): unknown => (Object.hasOwn(known, name) ? known[name] : undefined);
  const [first] = value.matchAll(VARIABLE);
  if (first?.[0] === value) return valueOf(first[1]) ?? value;
  return value.replace(VARIABLE, (variable, name: string) => textOf(valueOf(name)) ?? variable);
}
