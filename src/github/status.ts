export function statusOf(error: unknown): number | undefined {
  const status: unknown = error instanceof Error && 'status' in error ? error.status : undefined;
  return typeof status === 'number' ? status : undefined;
}

/** Turns the given refusals into `undefined`. */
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
  return (statusOf(error) ?? 0) >= 500;
}
