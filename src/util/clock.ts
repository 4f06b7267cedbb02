import { setTimeout } from 'node:timers/promises';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

const UNITS: Record<string, number> = {
  ms: 1,
  s: SECOND,
  m: MINUTE,
  h: 60 * MINUTE,
  d: 24 * 60 * MINUTE,
};

/** Reads a duration such as `30s` or `1h30m`. */
export function millisecondsOf(duration: string): number {
  const parts = [...duration.matchAll(/([\d.]+)([a-z]+)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
}

/** Time, passed in so that a rehearsal can simulate it. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Rejects with the signal's reason when it aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
  /**
   * Wraps real work: a request, a child process, asynchronous file access. Simulated time stands
   * still until it settles, so the work must not sleep.
   */
  busy<T>(work: () => Promise<T>): Promise<T>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  async sleep(milliseconds, signal) {
    try {
      await setTimeout(milliseconds, undefined, { signal });
    } catch (error) {
      signal?.throwIfAborted();
      throw error;
    }
  },
  busy: (work) => work(),
};
