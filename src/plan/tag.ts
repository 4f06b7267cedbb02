import { createHash } from 'node:crypto';

export const TAG = /\be2e[\da-f]{12}\b/;

/** Plain letters and digits, which pass through gh-aw's sanitiser and into a branch's name unchanged. */
export function tagOf(session: string, test: string): string {
  return `e2e${createHash('sha256').update(`${session} ${test}`).digest('hex').slice(0, 12)}`;
}
