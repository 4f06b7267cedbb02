import { NoReply } from './exchange.js';

const STATUS_OF_GRAPHQL_ERROR: Record<string, number> = { NOT_FOUND: 404, FORBIDDEN: 403 };

/** GraphQL reports errors with a 200, so they are mapped to the status that REST would use. */
export function statusOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const { status, errors } = error as { status?: number; errors?: { type?: string }[] };
  return status ?? STATUS_OF_GRAPHQL_ERROR[errors?.[0]?.type ?? ''];
}

/** Returns undefined if the request fails with one of these statuses. */
export async function unless<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return undefined;
    throw error;
  }
}

export function ifFound<T>(request: Promise<T>): Promise<T | undefined> {
  return unless([404, 410], request);
}

/** The request may or may not have taken effect. */
export function isTransient(error: unknown): boolean {
  return error instanceof NoReply || (statusOf(error) ?? 0) >= 500;
}

/** GraphQL has several types of error for a token that is too weak. */
export async function unlessRefused<T>(query: Promise<T>): Promise<T | undefined> {
  try {
    return await query;
  } catch (error) {
    if (error instanceof Error && 'errors' in error && !isTransient(error)) return undefined;
    throw error;
  }
}
