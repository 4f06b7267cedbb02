import type { GraphQLError } from 'graphql';
import { z } from 'zod';
import { ApiError, type ErrorStatus } from '../../world/errors.js';
import { apiRoutes, credentialOf } from '../http.js';
import { execute } from './executor.js';
import type { Caller } from './resolver.js';

const ERROR_TYPES: Partial<Record<ErrorStatus, string>> = {
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'STALE_DATA',
};

const NO_QUERY = 'A query attribute must be specified and must be a string.';

const operation = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

export const graphqlRoutes = apiRoutes({
  'POST /graphql'(req) {
    const contextValue: Caller = { world: req.world, by: credentialOf(req.c) };
    const request = operation.safeParse(req.c.get('body'));
    if (!request.success) return req.json({ errors: [{ message: NO_QUERY }] });
    const { query, variables: variableValues, operationName } = request.data;
    const { data, errors } = execute(query, { variableValues, operationName, contextValue });
    // A secondary rate limit rejects the whole request.
    const cause = errors?.[0]?.originalError;
    if (cause instanceof ApiError && cause.extra.headers?.['retry-after']) throw cause;
    return req.json({ data, errors: errors?.map(errorJson) });
  },
});

function errorJson({ message, path, locations, extensions, originalError }: GraphQLError): object {
  if (!(originalError instanceof ApiError)) {
    const reworded = message.replace(
      /^Cannot query field "(\w+)" on type "(\w+)".*/,
      "Field '$1' doesn't exist on type '$2'",
    );
    return { type: extensions.type, path, locations, message: reworded };
  }
  const [detail] = originalError.extra.errors ?? [];
  return {
    type: ERROR_TYPES[originalError.status] ?? 'UNPROCESSABLE',
    path,
    locations,
    message: (typeof detail === 'string' ? detail : detail?.message) ?? message,
  };
}
