import { schema } from '@octokit/graphql-schema';
import {
  buildClientSchema,
  getOperationAST,
  getVariableValues,
  parse,
  validate,
  type IntrospectionQuery,
} from 'graphql';
import type { ServedExchange } from '../../src/offline/types.js';

interface Request {
  query: string;
  variables?: Record<string, unknown>;
}

export const GITHUB_SCHEMA = buildClientSchema(schema.json as IntrospectionQuery);

export function isGraphql({ method, path }: ServedExchange): boolean {
  return method === 'POST' && path === '/graphql';
}

/** Holds a document and its variables to GitHub's schema. */
export function graphqlProblems({ requestBody, responseBody }: ServedExchange): string[] {
  const { query, variables = {} } = requestBody as Request;
  const inRequest = requestProblems(query, variables);
  // GitHub gives a type to whatever goes wrong with a valid document.
  const { errors = [] } = responseBody as { errors?: { type?: string; message: string }[] };
  const inReply = errors.flatMap(({ type, message }) => (type ? [] : `refused: ${message}`));
  const opening = query.replace(/\s+/g, ' ').slice(0, 120);
  return (inRequest.length > 0 ? inRequest : inReply).map((problem) => `${opening}: ${problem}`);
}

function requestProblems(query: string, variables: Record<string, unknown>): string[] {
  const document = parse(query);
  const errors = validate(GITHUB_SCHEMA, document);
  if (errors.length > 0) return errors.map(({ message }) => message);
  const definitions = getOperationAST(document)?.variableDefinitions ?? [];
  const declared = definitions.map(({ variable }) => variable.name.value);
  const { errors: inValues = [] } = getVariableValues(GITHUB_SCHEMA, definitions, variables);
  return [
    ...inValues.map(({ message }) => message),
    ...Object.keys(variables).flatMap((name) =>
      declared.includes(name) ? [] : `Variable "$${name}" is not declared.`,
    ),
  ];
}
