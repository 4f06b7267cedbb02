import { mappingOf } from '../util/values.js';
import type { GitHub } from './client.js';

type Variables = Record<string, unknown>;

export const REPOSITORY = 'repository(owner: $owner, name: $repo)';
export const NODE = 'node(id: $id)';

/** Any other variable is a `String!`. */
const TYPES: Record<string, string> = {
  id: 'ID!',
  ids: '[ID!]!',
  number: 'Int!',
  after: 'String',
  type: 'SearchType!',
};

export type Mutation = [name: string, input: Variables];

export interface Total {
  totalCount: number;
}

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Queries `fields` at the end of a path of fields and fragments. Undefined if a step is null. */
export async function select<T>(
  github: GitHub,
  path: string[],
  fields: string,
  variables: Variables,
): Promise<T | undefined> {
  const declared = Object.keys(variables).map((name) => `$${name}: ${TYPES[name] ?? 'String!'}`);
  const selection = path.reduceRight((inner, step) => `${step} { ${inner} }`, fields);
  let found = await github.query(`query (${declared.join(', ')}) { ${selection} }`, variables);
  for (const name of path.flatMap((step) => /^\w+/.exec(step) ?? [])) {
    found = mappingOf(found)[name];
    if (found === null) return undefined;
    // A broken reply must not read as an empty list.
    if (found === undefined) throw new Error(`GitHub's reply has no "${name}".`);
  }
  return found as T;
}

/** The nodes of the connection at the end of a path, which has `after: $after` among its arguments. */
export function selectAll<T>(
  github: GitHub,
  path: string[],
  fields: string,
  variables: Variables,
  isWanted?: (node: T) => boolean,
): Promise<T[]> {
  const page = `nodes { ${fields} } pageInfo { hasNextPage endCursor }`;
  return readConnection((after) => select(github, path, page, { ...variables, after }), isWanted);
}

/** Follows a GraphQL connection to its end, or to the first page with a node that is not wanted. */
export async function readConnection<T>(
  readPage: (after: string | null) => Promise<Page<T> | undefined>,
  isWanted: (node: T) => boolean = () => true,
): Promise<T[]> {
  const found: T[] = [];
  for (let after: string | null = null; ;) {
    const { nodes = [], pageInfo }: Partial<Page<T>> = (await readPage(after)) ?? {};
    found.push(...nodes.filter(isWanted));
    if (!pageInfo?.hasNextPage || !nodes.every(isWanted)) return found;
    after = pageInfo.endCursor;
  }
}

/** Sends one mutation. `target` is the repository or the project that it changes. */
export async function mutate<T>(
  github: GitHub,
  target: string,
  [name, input]: Mutation,
  fields = 'clientMutationId',
): Promise<T> {
  const document = `mutation ($input: ${inputTypeOf(name)}!) { ${name}(input: $input) { ${fields} } }`;
  return (await github.mutate<Variables>(target, document, { input }))[name] as T;
}

export function inputTypeOf(mutation: string): string {
  return `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
}
