import { isMapping, textOf, type Mapping } from '../../util/values.js';
import type { Path } from '../strict-file.js';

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
  const sole = soleVariable(value);
  if (sole !== undefined) return valueOf(sole) ?? value;
  return value.replace(VARIABLE, (variable, name: string) => textOf(valueOf(name)) ?? variable);
}

/** Each use of a variable, with the place of the text or key that has it. */
export function variablesIn(value: unknown): { name: string; path: Path }[] {
  return textsIn(value).flatMap(({ text, path }) => namesIn(text).map((name) => ({ name, path })));
}

/** Removes the backslash from each `\{{name}}`. Call it after all variables are filled in. */
export function unescaped<T>(value: T): T {
  const json = JSON.stringify(value) as string | undefined;
  return json ? (JSON.parse(json.replace(/\\\\(\{\{ *[a-z_][\w.-]* *\}\})/gi, '$1')) as T) : value;
}

export function namesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, name = '']) => name);
}

/** The name, if the text is one variable and nothing else. */
export function soleVariable(text: string): string | undefined {
  const [first] = text.matchAll(VARIABLE);
  return first?.[0] === text ? first[1] : undefined;
}

export function textsIn(
  value: unknown,
  path: Path = [],
): { text: string; path: Path; isKey?: boolean }[] {
  if (typeof value === 'string') return [{ text: value, path }];
  if (Array.isArray(value)) return value.flatMap((one, index) => textsIn(one, [...path, index]));
  return Object.entries(isMapping(value) ? value : {}).flatMap(([key, member]) => [
    { text: key, path: [...path, key], isKey: true },
    ...textsIn(member, [...path, key]),
  ]);
}
