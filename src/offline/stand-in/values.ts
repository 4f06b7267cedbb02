import type { z } from 'zod';
import { isMapping, type Mapping } from '../../util/values.js';

/** Texts by their path from the repository's root. */
export type Files = ReadonlyMap<string, string>;

/** A reason for which gh-aw would refuse a workflow. */
export class CompileError extends Error {
  override readonly name = 'CompileError';

  constructor(
    message: string,
    readonly type: 'resolution_error' | 'parse_error' | 'compilation_error' = 'compilation_error',
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Nearly every list of names may be written as one name. */
export function namesOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

export function isExpression(value: unknown): boolean {
  return typeof value === 'string' && /\$\{\{.*?\}\}/s.test(value);
}

export function underscored(name: string): string {
  return name.replaceAll('-', '_');
}

/** Go writes a map's keys in order. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isMapping(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export function describeIssues(issues: readonly z.core.$ZodIssue[], at: string): string {
  return issues.map(({ path, message }) => `${[at, ...path].join('.')}: ${message}`).join('; ');
}

export function camelCased(settings: Mapping): Mapping {
  const rename = (key: string): string =>
    key.replace(/-(.)/g, (_, next: string) => next.toUpperCase());
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [rename(key), value]));
}
