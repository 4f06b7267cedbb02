import pLimit from 'p-limit';
import { MINUTE, SECOND, type Clock } from '../util/clock.js';
import { isGraphql, isWrite, type HttpRequest, type Send } from './exchange.js';
import { withinQuota } from './quotas.js';

const CONCURRENT_READS = 10;
/** GitHub allows 80 a minute and 500 an hour. At 26 a minute, three runs can share a token. */
const CREATION_LIMITS = [
  { span: MINUTE + SECOND, most: 26 },
  { span: 60 * MINUTE + SECOND, most: 500 },
];

const CREATING_PATH = /\/(issues|pulls|comments|replies|reviews|requested_reviewers|releases)$/;
const CREATING_MUTATION = /\b(createDiscussion|addDiscussionComment)\(/;
const STARTING_OR_STOPPING_PATH = /\/(dispatches|cancel|force-cancel)$/;
const CLEANUP_MUTATION = /\b(close[A-Z]\w+|deleteLabel)\(/;

interface Write {
  /** Lower goes first. */
  rank: number;
  creates: boolean;
  send(): Promise<void>;
}

/** Keeps within GitHub's rate limits, so that no request has to be refused. */
export function paced(clock: Clock, next: Send, warn: (text: string) => void): Send {
  const read = pLimit(CONCURRENT_READS);
  const write = queued(clock, warn, next);
  return withinQuota(clock, warn, (request) =>
    isWrite(request) ? write(request) : read(next, request),
  );
}

/**
 * Sends one write at a time, a second apart, as GitHub advises for its secondary limits. Writes
 * that start or stop a run go first, because runs take longest. Then come fixtures, which may
 * be triggers too, then enabling, so that one test is under way before the next, and then cleanup.
 */
function queued(clock: Clock, warn: (text: string) => void, next: Send): Send {
  const waiting = new Set<Write>();
  const creations: number[] = [];
  let isWorking = false;
  let nextWriteAt = 0;
  let warnedUntil = 0;

  function mayCreateAt(now: number): boolean {
    const from = Math.max(
      ...CREATION_LIMITS.map(({ span, most }) => (creations.at(-most) ?? -Infinity) + span),
    );
    if (from - now > 2 * MINUTE && now >= warnedUntil) {
      warnedUntil = from;
      const seconds = Math.ceil((from - now) / SECOND);
      warn(`GitHub's hourly limit on new content is reached: waiting ${seconds} s.`);
    }
    return now >= from;
  }

  async function work(): Promise<void> {
    isWorking = true;
    while (waiting.size > 0) {
      await clock.sleep(Math.max(0, nextWriteAt - clock.now()));
      const now = clock.now();
      const mayCreate = mayCreateAt(now);
      const [write] = [...waiting]
        .filter(({ creates }) => mayCreate || !creates)
        .sort((one, other) => one.rank - other.rank);
      nextWriteAt = now + SECOND;
      if (write?.creates) creations.push(now);
      await write?.send();
    }
    isWorking = false;
  }

  return (request) =>
    new Promise((resolve, reject) => {
      const { signal } = request;
      signal.throwIfAborted();
      const cancel = (): void => {
        waiting.delete(write);
        reject(signal.reason as Error);
      };
      const send = (): Promise<void> => {
        waiting.delete(write);
        signal.removeEventListener('abort', cancel);
        return next(request).then(resolve, reject);
      };
      const write = { rank: rankOf(request), creates: createsContent(request), send };
      signal.addEventListener('abort', cancel);
      waiting.add(write);
      if (!isWorking) void work();
    });
}

function createsContent(request: HttpRequest): boolean {
  if (isGraphql(request)) return CREATING_MUTATION.test(request.body ?? '');
  return request.method === 'POST' && CREATING_PATH.test(request.url.pathname);
}

function rankOf(request: HttpRequest): number {
  const { method, url, body = '' } = request;
  if (STARTING_OR_STOPPING_PATH.test(url.pathname)) return 0;
  if (url.pathname.endsWith('/enable')) return 2;
  const isCleanup = isGraphql(request)
    ? CLEANUP_MUTATION.test(body)
    : method === 'DELETE' || url.pathname.endsWith('/disable') || body === '{"state":"closed"}';
  return isCleanup ? 3 : 1;
}
