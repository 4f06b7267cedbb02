import type { ServedExchange } from '../../src/offline/types.js';
import { ALLOWED } from './allowances.js';
import { Description, type Operation } from './description.js';
import { Schemas, type Schema } from './schemas.js';

const JSON_TYPE = 'application/json';

/** Holds REST exchanges to GitHub's OpenAPI description. */
export class RestContract {
  readonly #description: Description;
  readonly #parameters: Schemas;
  readonly #requests: Schemas;
  readonly #replies: Schemas;

  constructor(file: string) {
    this.#description = new Description(file);
    const resolve = (reference: Schema) => this.#description.resolve(reference);
    this.#parameters = new Schemas(resolve, { text: true });
    this.#requests = new Schemas(resolve);
    this.#replies = new Schemas(resolve, { omissions: ALLOWED.omissionsInReplies });
  }

  routeOf({ method, path }: ServedExchange): string | undefined {
    return this.#description.find(method, urlOf(path).pathname)?.operation.route;
  }

  problems(exchange: ServedExchange): string[] {
    const { pathname, searchParams } = urlOf(exchange.path);
    const found = this.#description.find(exchange.method, pathname);
    if (!found) return [`${exchange.method} ${pathname}: no such route`];
    const { operation, inPath } = found;
    return [
      ...this.#inParameters(operation, 'path', inPath),
      ...this.#inParameters(operation, 'query', [...searchParams]),
      ...this.#inRequest(operation, exchange.requestBody),
      ...this.#inReply(operation, exchange),
    ].map((problem) => `${operation.route}: ${problem}`);
  }

  #inParameters({ parameters }: Operation, place: string, given: [string, string][]): string[] {
    const known = parameters.filter((parameter) => parameter.in === place);
    const missing = known.filter(({ name, required }) => required && !new Map(given).has(name));
    return [
      ...missing.map(({ name }) => `the ${place} lacks "${name}"`),
      ...given.flatMap(([name, value]) => {
        const schema = known.find((parameter) => parameter.name === name)?.schema;
        if (!schema) return [`the ${place} has the unknown parameter "${name}"`];
        return this.#parameters.problems(`${place}.${name}`, schema, value);
      }),
    ];
  }

  #inRequest({ requestBody }: Operation, body: unknown): string[] {
    if (body === undefined) return requestBody?.required ? ['the request lacks its body'] : [];
    const schema = requestBody?.content[JSON_TYPE]?.schema;
    return schema ? this.#requests.problems('request', schema, body) : ['the route takes no body'];
  }

  #inReply({ route, responses }: Operation, { status, contentType, responseBody }: ServedExchange) {
    const response = responses[status];
    if (!response) {
      const isAllowed =
        ALLOWED.statusesOfAnyRoute.includes(status) ||
        ALLOWED.statusesOfOneRoute.includes(`${route} ${status}`);
      return isAllowed ? [] : [`${status} is undocumented`];
    }
    const { content } = response;
    if (!content) {
      const isFine = responseBody === undefined || status >= 400;
      return isFine ? [] : [`a reply with ${status} has no body`];
    }
    const [mediaType = ''] = contentType.split(';');
    const schema = content[mediaType]?.schema;
    if (!schema) return [`a reply with ${status} is never of the type "${mediaType}"`];
    const body = status >= 400 ? withoutCommonFields(responseBody) : responseBody;
    return this.#replies.problems(`reply(${status})`, schema, body);
  }
}

function urlOf(path: string): URL {
  return new URL(path, 'http://localhost');
}

function withoutCommonFields(error: unknown): unknown {
  const fields = Object.entries(error ?? {});
  return Object.fromEntries(fields.filter(([name]) => !ALLOWED.fieldsOfAnyError.includes(name)));
}
