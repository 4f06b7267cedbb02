import { mapTexts } from '../../../util/map-texts.js';
import { parseJson, textOf, type Mapping } from '../../../util/values.js';
import { VARIABLE } from '../variables.js';

/** A variable has no value, though a dry run could not know that. */
export class UnsetVariable extends Error {
  override readonly name = 'UnsetVariable';
}

/** The values of a scenario that is running. */
export class Variables {
  readonly #values: Map<string, unknown>;

  /** `values` has the steps' ids from the start, as undefined. With no values, no text is changed. */
  constructor(values: Mapping) {
    this.#values = new Map(Object.entries(values));
  }

  /** With a step's text comes `json`, which is that text parsed. */
  set(id: string | undefined, values: Mapping, text?: string): void {
    if (id !== undefined) this.#values.set(id, { ...values, json: parseJson(text) });
  }

  /** The values under these names, to make a `Variables` from later. */
  pick(names: string[]): Mapping {
    return Object.fromEntries(names.map((name) => [name, this.#values.get(name)]));
  }

  get(name: string): unknown {
    const [root = '', ...keys] = name.split('.');
    return keys.reduce(memberOf, this.#values.get(root));
  }

  /** Values go in once, as text, so one that looks like a variable stays as it is. */
  fill<T>(template: T): T {
    return mapTexts(template, (text) => this.#text(text, String));
  }

  /** In a regular expression, a value stands for itself. */
  fillMatchers<T>(template: T): T {
    return mapTexts(template, (text, key) =>
      this.#text(text, key === 'matches' ? forRegex : String),
    );
  }

  /** A value may be the start of an address. Further on, it cannot add a query or a fragment. */
  fillUrl(template: string): string {
    return this.#text(template, (text, offset) =>
      offset === 0 ? text : text.split('/').map(encodeURIComponent).join('/'),
    );
  }

  #text(template: string, escape: (text: string, offset: number) => string): string {
    if (this.#values.size === 0) return template;
    const pattern = new RegExp(`\\\\\\{\\{|${VARIABLE.source}`, VARIABLE.flags);
    return template.replace(pattern, (written, name: string | undefined, offset: number) => {
      if (name === undefined) return escape('{{', offset);
      // What was derived from a workflow may have braces of its own.
      if (!this.#values.has(name.split('.')[0] ?? '')) return written;
      const value = this.get(name);
      if (value === undefined) throw new UnsetVariable(`{{${name}}} has no value`);
      return escape(textOf(value) ?? JSON.stringify(value), offset);
    });
  }
}

function forRegex(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}-]/g, '\\$&');
}

function memberOf(value: unknown, key: string): unknown {
  const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return isThere ? (value as Mapping)[key] : undefined;
}
