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
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { mapValues } from '../../../util/values.js';
import { Lru } from '../../../util/lru.js';
import { capitalised } from '../../text.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { IssueField } from '../../world/model.js';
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

const RESOLVERS: Partial<Record<string, Resolvers<never>>> = {
  ...itemFields,
  ...projectFields,
  Query: queryFields,
  Actor: actorFields,
  Repository: repositoryFields,
  Mutation: mapValues(MUTATIONS, (mutation) => (_, { input }: { input: Json }, caller) => {
    if (mutation.createsContent) caller.world.limits.countCreation(caller.by);
    return { ...mutation.run(input as never, caller), clientMutationId: input.clientMutationId };
  }),
};

/** Building the schema and validating against it are slow, and the same for every world. */
let built: GraphQLSchema | undefined;
const validDocuments = new Lru<DocumentNode>(100);

export function execute(
  query: string,
  args: Omit<ExecutionArgs, 'schema' | 'document'>,
): ExecutionResult {
  const schema = (built ??= buildSchema(
    [QUERY_SCHEMA, PROJECT_TYPES, ...INPUT_TYPES, mutationSchema()].join('\n'),
    { assumeValid: true, noLocation: true },
  ));
  try {
    const known = validDocuments.get(query);
    const document = known ?? parse(query);
    const errors = known ? [] : validate(schema, document, RULES);
    if (errors.length > 0) return { errors };
    validDocuments.set(query, document);
    return executeSync({ ...args, schema, document, fieldResolver, typeResolver });
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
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

/** Finds a field's resolver under its type or one of that type's interfaces. */
function fieldResolver(source: unknown, args: object, caller: Caller, info: GraphQLResolveInfo) {
  const { parentType, fieldName, returnType } = info;
  const resolver = [parentType, ...parentType.getInterfaces()]
    .map(({ name }) => RESOLVERS[name]?.[fieldName])
    .find(Boolean);
  const value = resolver
    ? resolver(source as never, args as never, caller)
    : defaultFieldResolver(source, args, caller, info);
  const { name: type } = getNamedType(returnType);
  if (type === 'DateTime' && typeof value === 'number') return timestamp(value);
  const isConnection = type.endsWith('Connection') && Array.isArray(value);
  return isConnection ? connectionOf(fieldName, value, args) : value;
}

function typeResolver(value: { kind: string }): string {
  return value.kind === 'IssueField' ? fieldTypeName(value as IssueField) : value.kind;
}
