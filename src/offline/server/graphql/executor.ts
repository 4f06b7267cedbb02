import {
  buildSchema,
  defaultFieldResolver,
  executeSync,
  getNamedType,
  GraphQLError,
  OverlappingFieldsCanBeMergedRule,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import { capitalised } from '../../text.js';
import type { IssueField } from '../../world/model.js';
import type { RateLimits } from '../rate-limits.js';
import { connectionOf } from './connection.js';
import { DISCUSSION_TYPES, discussionMutations } from './discussion-mutations.js';
import { ISSUE_TYPES, issueMutations } from './issue-mutations.js';
import { fieldTypeName, itemFields } from './item-fields.js';
import { ITEM_TYPES, itemMutations } from './item-mutations.js';
import { projectFields } from './project-fields.js';
import { projectMutations } from './project-mutations.js';
import { PROJECT_TYPES } from './project-schema.js';
import { PULL_TYPES, pullMutations } from './pull-mutations.js';
import { actorFields, queryFields } from './query-fields.js';
import { repositoryFields } from './repository-fields.js';
import { COMMIT_TYPES, repositoryMutations } from './repository-mutations.js';
import type { Caller, Mutations, Resolvers } from './resolver.js';
import { QUERY_SCHEMA } from './schema.js';

const MUTATIONS: Mutations = {
  ...discussionMutations,
  ...issueMutations,
  ...itemMutations,
  ...projectMutations,
  ...pullMutations,
  ...repositoryMutations,
};

const INPUT_TYPES = [COMMIT_TYPES, DISCUSSION_TYPES, ISSUE_TYPES, ITEM_TYPES, PULL_TYPES];

/** GitHub lets one name have a different type in each fragment, which `gh` relies on. */
const RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

interface Operation {
  query: string;
  variables?: Record<string, unknown> | null;
  operationName?: string | null;
}

export type Executor = (operation: Operation, caller: Caller) => ExecutionResult;

/** Building the schema and validating against it are slow, and the same for every world. */
let built: GraphQLSchema | undefined;
const validDocuments = new Map<string, DocumentNode>();

export function createExecutor(limits: RateLimits): Executor {
  const schema = (built ??= buildSchema(
    [QUERY_SCHEMA, PROJECT_TYPES, ...INPUT_TYPES, mutationSchema()].join('\n'),
  ));
  const fieldResolver = dispatch({
    ...itemFields,
    ...projectFields,
    Query: queryFields,
    Actor: actorFields,
    Repository: repositoryFields,
    Mutation: mutationFields(limits),
  });

  return ({ query, variables, operationName }, caller) => {
    let document = validDocuments.get(query);
    if (!document) {
      try {
        document = parse(query);
      } catch (error) {
        if (error instanceof GraphQLError) return { errors: [error] };
        throw error;
      }
      const errors = validate(schema, document, RULES);
      if (errors.length > 0) return { errors };
      validDocuments.set(query, document);
    }
    return executeSync({
      schema,
      document,
      operationName,
      variableValues: variables,
      contextValue: caller,
      fieldResolver,
      typeResolver,
    });
  };
}

/** Every mutation has an input and a payload that are named after it. */
function mutationSchema(): string {
  const definitions = Object.entries(MUTATIONS).map(([name, { input, payload }]) => {
    const stem = capitalised(name);
    return `
      input ${stem}Input { clientMutationId: String ${input} }
      type ${stem}Payload { clientMutationId: String ${payload} }
      extend type Mutation { ${name}(input: ${stem}Input!): ${stem}Payload }`;
  });
  return `type Mutation ${definitions.join('')}`;
}

function mutationFields(limits: RateLimits): Resolvers<unknown> {
  const fields: Resolvers<unknown> = {};
  for (const [name, mutation] of Object.entries(MUTATIONS)) {
    fields[name] = (_, { input }: { input: { clientMutationId?: string } }, caller) => {
      if (mutation.createsContent) limits.countCreation(caller.by);
      return { ...mutation.run(input as never, caller), clientMutationId: input.clientMutationId };
    };
  }
  return fields;
}

/** Finds a field's resolver under its type or one of that type's interfaces, and pages connections. */
function dispatch(
  resolvers: Record<string, Resolvers<never>>,
): GraphQLFieldResolver<unknown, Caller, object> {
  return (source, args, caller, info) => {
    const { parentType, fieldName, returnType } = info;
    const resolver = [parentType, ...parentType.getInterfaces()]
      .map(({ name }) => resolvers[name]?.[fieldName])
      .find(Boolean);
    const value = resolver
      ? resolver(source as never, args as never, caller)
      : defaultFieldResolver(source, args, caller, info);
    const isConnection = getNamedType(returnType).name.endsWith('Connection');
    return isConnection && Array.isArray(value) ? connectionOf(fieldName, value, args) : value;
  };
}

function typeResolver(value: { kind: string }): string {
  return value.kind === 'IssueField' ? fieldTypeName(value as IssueField) : value.kind;
}
