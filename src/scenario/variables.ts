import { isMapping, textOf, type Mapping } from '../suite/values.js';

/** `${{ }}` is GitHub's, and `\{{` is no variable. */
export const VARIABLE = /(?<![$\\])\{\{\s*([a-z_][\w.-]*)\s*\}\}/gi;

/** A text that is one variable and nothing else takes that variable's type. */
export function filledIn(value: unknown, known: Mapping): unknown {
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
