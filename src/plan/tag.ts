import { sha256 } from '../util/sha256.js';

export const TAG = /\be2e[\da-f]{12}\b/;

/** Plain letters and digits, which pass through gh-aw's sanitiser and into a branch's name unchanged. */
export function tagOf(session: string, test: string): string {
  return `e2e${sha256(`${session} ${test}`).slice(0, 12)}`;
}

/** Replaces a tag throughout a plan, where it is in titles, branches and inputs. */
export function replaceTag<T>(value: T, old: string, fresh: string): T {
  const within = (part: unknown): unknown => {
    if (typeof part === 'string') return part.replaceAll(old, fresh);
    if (Array.isArray(part)) return part.map(within);
    if (!part || Object.getPrototypeOf(part) !== Object.prototype) return part;
    return Object.fromEntries(Object.entries(part).map((pair) => pair.map(within))) as unknown;
  };
  return within(value) as T;
}
