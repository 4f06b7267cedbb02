import pLimit from 'p-limit';
import { SECOND, type Clock } from '../support/clock.js';
import { isWrite, type Send } from './exchange.js';

const CONCURRENT_READS = 10;

/** GitHub's advice for staying under its secondary limits: one write at a time, a second apart. */
export function paced(clock: Clock, next: Send): Send {
  const reads = pLimit(CONCURRENT_READS);
  const writes = pLimit(1);
  let nextWriteAt = 0;
  return (request) => {
    if (!isWrite(request)) return reads(next, request);
    return writes(async () => {
      request.signal.throwIfAborted();
      await clock.sleep(Math.max(0, nextWriteAt - clock.now()), request.signal);
      nextWriteAt = clock.now() + SECOND;
      return next(request);
    });
  };
}
