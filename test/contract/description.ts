import { readFileSync } from 'node:fs';
import type { Schema } from './schemas.js';

/** GitHub's OpenAPI description, whose path `npm run openapi` prints. */
export const OPENAPI = process.env.GH_AW_E2E_OPENAPI;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  schema: Schema;
  'x-multi-segment'?: boolean;
}

/** Schemas by media type. */
export type Content = Partial<Record<string, { schema?: Schema }>>;

export interface Operation {
  /** As `GET /repos/{owner}/{repo}`. */
  route: string;
  parameters: Parameter[];
  requestBody?: { required?: boolean; content: Content };
  responses: Partial<Record<string, { content?: Content }>>;
}

const PLACEHOLDER = /\{([^}]+)\}/g;

export class Description {
  readonly #document: any;
  readonly #operations: { operation: Operation; pattern: RegExp }[] = [];

  constructor(file: string) {
    this.#document = JSON.parse(readFileSync(file, 'utf8'));
    for (const [path, methods] of Object.entries<object>(this.#document.paths)) {
      for (const [method, raw] of Object.entries(methods)) {
        const operation = {
          route: `${method.toUpperCase()} ${path}`,
          parameters: (raw.parameters ?? []).map((one: object) => this.resolve(one)),
          requestBody: raw.requestBody,
          responses: Object.fromEntries(
            Object.entries<object>(raw.responses).map(([code, one]) => [code, this.resolve(one)]),
          ),
        };
        this.#operations.push({ operation, pattern: patternOf(operation) });
      }
    }
    // `issues/comments` also fits `issues/{issue_number}`, so the most literal route comes first.
    const literalness = ({ route }: Operation) => route.replace(/\{[^/]*\}/g, '').length;
    this.#operations.sort(
      (one, other) => literalness(other.operation) - literalness(one.operation),
    );
  }

  /** The operation that serves a request, with the values of its path's parameters. */
  find(method: string, pathname: string) {
    for (const { operation, pattern } of this.#operations) {
      const values = pattern.exec(`${method} ${pathname}`)?.slice(1);
      if (!values) continue;
      const inPath = [...operation.route.matchAll(PLACEHOLDER)].map(
        ([, name], index): [string, string] => [name!, decodeURIComponent(values[index]!)],
      );
      return { operation, inPath };
    }
    return undefined;
  }

  /** What a `$ref` points at. Anything else is returned as it is. */
  resolve(value: { $ref?: string }): any {
    const keys = value.$ref?.split('/').slice(1);
    return keys ? keys.reduce((parent, key) => parent[key], this.#document) : value;
  }
}

function patternOf({ route, parameters }: Operation): RegExp {
  const source = route.replaceAll('.', '\\.').replace(PLACEHOLDER, (_, name) => {
    const parameter = parameters.find((one) => one.in === 'path' && one.name === name);
    return parameter?.['x-multi-segment'] ? '(.+)' : '([^/]+)';
  });
  return new RegExp(`^${source}$`);
}
