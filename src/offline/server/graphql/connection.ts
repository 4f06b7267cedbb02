import { GraphQLError } from 'graphql';

const MOST_RECORDS = 100;

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

/** Only the count may be read without saying how many records are wanted. */
export function connectionOf(
  name: string,
  all: readonly unknown[],
  { first, last, after, before }: PageArguments,
): object {
  const size = first ?? last ?? undefined;
  if (size !== undefined && (size > MOST_RECORDS || size < 0)) {
    const limit = first === size ? 'first' : 'last';
    throw refusal(
      'EXCESSIVE_PAGINATION',
      `Requesting ${size} records on the \`${name}\` connection exceeds the \`${limit}\` limit of ${MOST_RECORDS} records.`,
    );
  }
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? Math.min(indexOf(before), all.length) : all.length;
  if (typeof first === 'number') end = Math.min(end, start + first);
  if (typeof last === 'number') start = Math.max(start, end - last);

  const edges = () => {
    if (size === undefined) {
      throw refusal(
        'MISSING_PAGINATION_BOUNDARIES',
        `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`,
      );
    }
    return all.slice(start, end).map((node, index) => ({ node, cursor: cursorAt(start + index) }));
  };
  return {
    totalCount: all.length,
    edges,
    nodes: () => edges().map(({ node }) => node),
    pageInfo: () => ({
      hasPreviousPage: start > 0,
      hasNextPage: end < all.length,
      startCursor: edges()[0]?.cursor,
      endCursor: edges().at(-1)?.cursor,
    }),
  };
}

function cursorAt(index: number): string {
  return Buffer.from(`cursor:${index}`).toString('base64');
}

function indexOf(cursor: string): number {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1];
  if (index) return Number(index);
  throw refusal('INVALID_CURSOR_ARGUMENTS', `\`${cursor}\` does not appear to be a valid cursor.`);
}

function refusal(type: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { type } });
}
