export interface Pool<T> {
  size: number;
  signal: AbortSignal;
  mustRunApart(one: T, other: T): boolean;
  /** Must not reject. */
  run(task: T): Promise<void>;
}

/**
 * Starts tasks in order as slots come free, passing over those that have to wait for a running one.
 * After the signal aborts it starts no more.
 */
export async function runPool<T>(tasks: readonly T[], pool: Pool<T>): Promise<void> {
  const waiting = new Set(tasks);
  const running = new Map<T, Promise<void>>();
  for (;;) {
    for (const task of waiting) {
      if (pool.signal.aborted || running.size >= pool.size) break;
      if ([...running.keys()].some((other) => pool.mustRunApart(task, other))) continue;
      waiting.delete(task);
      running.set(
        task,
        pool.run(task).finally(() => running.delete(task)),
      );
    }
    if (running.size === 0) return;
    await Promise.race(running.values());
  }
}
