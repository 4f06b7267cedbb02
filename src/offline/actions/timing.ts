import { SECOND, type Clock } from '../../util/clock.js';
import type { GraphJob } from './workflow-file.js';

export const LISTING_DELAY = 3 * SECOND;
export const SLOW_LISTING_DELAY = 90 * SECOND;
export const SLOW_WORKFLOW_DELAY = 180 * SECOND;
export const UNLISTED_WORKFLOW_DELAY = 300 * SECOND;

const SHORTEST_RUN = 90;
const QUEUED = 5;
const SHORT_JOB = 6;
const ALL_SHORT_JOBS = 42;
const AFTER_OUTPUTS = 15;

/** In milliseconds since the epoch. */
export interface Span {
  start: number;
  end: number;
}

export function durationOf(stem: string): number {
  return (SHORTEST_RUN + (fnv1a(stem) % 121)) * SECOND;
}

export function skipDelay(runId: number): number {
  return seededSeconds(`skip ${runId}`, 2, 30);
}

export function registrationDelay(path: string): number {
  return seededSeconds(`register ${path}`, 2, 8);
}

/**
 * The time span of the jobs at `depth`. Those before `safe_outputs` are short, except `agent`,
 * which takes the remaining time. A called workflow is scaled to fit its caller's job.
 */
export function slotOf(depth: number, jobs: readonly GraphJob[], whole: Span): Span {
  const second = Math.min(SECOND, (whole.end - whole.start) / SHORTEST_RUN);
  const start = whole.start + QUEUED * second;
  const levels = Math.max(...jobs.map((job) => job.depth)) + 1;
  const depthOf = (key: string): number | undefined => jobs.find((job) => job.key === key)?.depth;

  const outputs = depthOf('safe_outputs');
  const outputsAt = outputs === undefined ? whole.end : whole.end - AFTER_OUTPUTS * second;
  if (outputs !== undefined && depth >= outputs) {
    return share({ start: outputsAt, end: whole.end }, depth - outputs, levels - outputs);
  }
  const before = outputs ?? levels;
  const agent = depthOf('agent');
  if (agent === undefined || agent >= before) {
    return share({ start, end: outputsAt }, depth, before);
  }

  const short = Math.min(SHORT_JOB, ALL_SHORT_JOBS / before) * second;
  const boundary = (level: number): number =>
    Math.round(level <= agent ? start + level * short : outputsAt - (before - level) * short);
  return { start: boundary(depth), end: boundary(depth + 1) };
}

function share({ start, end }: Span, index: number, count: number): Span {
  const boundary = (part: number): number => Math.round(start + ((end - start) * part) / count);
  return { start: boundary(index), end: boundary(index + 1) };
}

function seededSeconds(seed: string, least: number, most: number): number {
  return (least + (fnv1a(seed) % (most - least + 1))) * SECOND;
}

function fnv1a(text: string): number {
  return Buffer.from(text).reduce(
    (hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0,
    0x811c9dc5,
  );
}

/** A run's schedule. When the run has to wait, all that follows is delayed by as much. */
export class Timeline {
  #delay = 0;

  constructor(private readonly clock: Clock) {}

  /** Records that what was scheduled for `time` is happening now. */
  reach(time: number): void {
    this.#delay = Math.max(this.#delay, this.clock.now() - time);
  }

  waitUntil(time: number, interruption: AbortSignal): Promise<void> {
    return this.pause(time + this.#delay - this.clock.now(), interruption);
  }

  async pause(milliseconds: number, interruption: AbortSignal): Promise<void> {
    if (milliseconds <= 0) return;
    try {
      await this.clock.sleep(milliseconds, interruption);
    } catch (error) {
      if (!interruption.aborted) throw error;
    }
  }
}
