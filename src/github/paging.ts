/** Reads a REST list that is sorted newest first, back to `since`. */
export async function createdSince<T extends { id: number; createdAt: number }>(
  since: number,
  pageSize: number,
  readPage: (paging: { page: number; per_page: number }) => Promise<T[] | undefined>,
): Promise<T[]> {
  // A new entry can push another onto the next page, where it is then read again.
  const found = new Map<number, T>();
  for (let page = 1; ; page++) {
    const listed = (await readPage({ page, per_page: pageSize })) ?? [];
    const recent = listed.filter(({ createdAt }) => createdAt >= since);
    for (const entry of recent) found.set(entry.id, entry);
    if (recent.length < pageSize) return [...found.values()];
  }
}
