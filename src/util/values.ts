/** Tolerant readers for other people's YAML and JSON, which gh-aw's compiler validates. */
export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mappingOf(value: unknown): Mapping {
  return isMapping(value) ? value : {};
}

export function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined;
}

/** Takes one value as a list of one. */
export function listOf(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

export function textsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => textOf(item) ?? []);
}

/** An expression yields a string, so `"true"` counts. */
export function flagOf(value: unknown): boolean | undefined {
  const text = textOf(value);
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)];
}

export function parseJson(text: string | undefined): unknown {
  if (!text) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function mapValues<T, U>(
  record: Record<string, T>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** The entries that have one of these keys, and a value. */
export function pick(mapping: Mapping, keys: readonly string[]): Mapping {
  const entries = Object.entries(mapping).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.filter(([key]) => keys.includes(key)));
}

export function omit(mapping: Mapping, keys: readonly string[]): Mapping {
  return Object.fromEntries(Object.entries(mapping).filter(([key]) => !keys.includes(key)));
}
