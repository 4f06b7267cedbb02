import type { GraphQLError } from 'graphql';
import { Hono } from 'hono';
import { z } from 'zod';
import { ApiError, type ErrorStatus } from '../../world/errors.js';
import { credentialOf, type ApiEnv, type Routes } from '../http.js';
import type { RateLimits } from '../rate-limits.js';
import { JSON_TYPE, reply } from '../replies.js';
import { createExecutor, type Executor } from './executor.js';

const ERROR_TYPES: Partial<Record<ErrorStatus, string>> = {
  403: 'FORBIDDEN',
  404: 'NOT_FOUND',
  409: 'STALE_DATA',
};

const operation = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

export function graphqlRoutes(limits: RateLimits): Routes {
  let execute: Executor | undefined;
  return new Hono<ApiEnv>().post('/graphql', (c) => {
    const caller = { world: c.var.world, by: credentialOf(c) };
    const request = operation.safeParse(c.var.body);
    if (!request.success) {
      return c.json({
        errors: [{ message: 'A query attribute must be specified and must be a string.' }],
      });
    }
    execute ??= createExecutor(limits);
    const { data, errors } = execute(request.data, caller);
    // A secondary rate limit rejects the whole request.
    const cause = errors?.[0]?.originalError;
    if (cause instanceof ApiError && cause.extra.headers?.['retry-after']) throw cause;
    return reply(c, JSON.stringify({ data, errors: errors?.map(errorJson) }), JSON_TYPE);
  });
}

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
