import { mappingOf, parseJson, type Mapping } from '../../util/values.js';

export type Values = Mapping;

/**
 * Reads settings and arguments as leniently as gh-aw writes them: keys mix hyphens and
 * underscores, and an expression turns any value into a string.
 */
export class Fields {
  readonly values: Values;

  constructor(values: unknown) {
    this.values = mappingOf(values);
  }

  static fromJson(json: unknown): Fields {
    return new Fields(parseJson(textOf(json)));
  }

  static listFromJson(json: unknown): string[] {
    return new Fields({ list: parseJson(textOf(json)) }).list('list');
  }

  get(key: string): unknown {
    return this.values[key] ?? this.values[key.replaceAll('_', '-')] ?? undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  text(key: string): string {
    return textOf(this.get(key));
  }

  number(key: string): number | undefined {
    const value = Number.parseInt(this.text(key), 10);
    return Number.isNaN(value) ? undefined : value;
  }

  flag(key: string, byDefault = false): boolean {
    return this.has(key) ? this.text(key) !== 'false' : byDefault;
  }

  /** An array, or a text with commas. */
  list(key: string): string[] {
    const value = this.get(key);
    const entries = Array.isArray(value) ? value.map(textOf) : textOf(value).split(',');
    return entries.map((entry) => entry.trim()).filter(Boolean);
  }

  child(key: string): Fields {
    return new Fields(this.get(key));
  }

  children(key: string): Fields[] {
    const value = this.get(key);
    return Array.isArray(value) ? value.map((entry) => new Fields(entry)) : [];
  }
}

export function textOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
