import type { Attempt, TestResult } from '../../model/results.js';
import { MINUTE } from '../../util/clock.js';
import { testsOf, type Column, type MergedResults } from '../merged-results.js';
import { duration } from '../text.js';
import { markup, type Content } from './markup.js';
import { addressOf } from './test.js';

const MOST_TICKS = 8;
const TICK_MINUTES = [1, 2, 5, 10, 15, 30, 60];

/** One attempt at a test. Its times are in milliseconds. */
interface Bar {
  test: TestResult;
  attempt: Attempt;
  start: number;
  stop: number;
}

/** Every entry starts at zero, on one scale, so that a slower ref shows as a longer one. */
export function renderTimeline(merged: MergedResults): Content {
  const charts = merged.columns
    .map((column, entry) => ({ column, entry, bars: barsOf(column) }))
    .filter(({ bars }) => bars.length > 0);
  if (charts.length === 0) return undefined;
  const end = Math.max(...charts.flatMap(({ bars }) => bars.map(({ stop }) => stop)));
  const percent = (time: number): string => `${((100 * time) / end).toFixed(2)}%`;

  const renderBar = ({ test, attempt, start, stop }: Bar, entry: number): Content => {
    const isRetried = attempt !== test;
    const outcome = isRetried ? `${attempt.status}, and was retried` : attempt.status;
    const label = `${test.name} ${outcome} (${duration(stop - start)})`;
    return markup`<a class="${isRetried ? 'flaky' : attempt.status}" href="#${addressOf(test)}" data-entry="${entry}"
      style="left: ${percent(start)}; width: ${percent(stop - start)}"
      title="${label}" aria-label="${label}">${test.name}</a>`;
  };
  const step = tickOf(end);
  const ticks = Array.from({ length: Math.ceil(end / step) }, (_, index) => index * step);
  return markup`<div class="card timeline" style="--tick: ${percent(step)}">
    <div class="axis muted">${ticks.map((time) => markup`<span style="left: ${percent(time)}">${time / MINUTE} min</span>`)}</div>
    ${charts.map(({ column, entry, bars }) => [
      merged.hasRefs && markup`<h3>${column.title}</h3>`,
      lanesOf(bars).map(
        (lane) => markup`<div class="lane">${lane.map((bar) => renderBar(bar, entry))}</div>`,
      ),
    ])}
  </div>`;
}

function barsOf(column: Column): Bar[] {
  const bars = testsOf(column)
    .flatMap((test) => [...(test.attempts ?? []), test].map((attempt) => ({ test, attempt })))
    .flatMap(({ test, attempt }) => {
      if (attempt.startedAt === undefined || attempt.durationMs === 0) return [];
      const start = Date.parse(attempt.startedAt);
      return { test, attempt, start, stop: start + attempt.durationMs };
    })
    .sort((one, other) => one.start - other.start);
  // Time starts at the first test, because the entry may have waited hours for its sandbox.
  const origin = bars[0]?.start ?? 0;
  return bars.map((bar) => ({ ...bar, start: bar.start - origin, stop: bar.stop - origin }));
}

/** Puts each bar in the first free lane, so the lanes show how many tests ran at once. */
function lanesOf(bars: readonly Bar[]): Bar[][] {
  const lanes: Bar[][] = [];
  for (const bar of bars) {
    const free = lanes.find((lane) => (lane.at(-1)?.stop ?? 0) <= bar.start);
    if (free) free.push(bar);
    else lanes.push([bar]);
  }
  return lanes;
}

function tickOf(end: number): number {
  const least = end / MINUTE / MOST_TICKS;
  return (TICK_MINUTES.find((minutes) => minutes >= least) ?? 60 * Math.ceil(least / 60)) * MINUTE;
}
