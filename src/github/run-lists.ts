import type { GitHub } from './client.js';
import { pageOfRuns, runsSince, type Run } from './runs.js';

export interface RunQuery {
  /** The path of the workflow's file. */
  file: string;
  /** On GitHub's clock. */
  since: number;
  /** How much quota the workflow's own list is likely to take. A list that has not changed is free. */
  cost: number;
}

/** Runs come in bursts, so a page has room for this many more than are expected. */
const SPARE_RUNS = 8;
/** A list of another size has another ETag, so the size changes in steps. */
const PAGE_SIZES = { step: 10, largest: 100 };

/** Answers queries about many workflows from the repository's one list of runs, where that is cheaper. */
export class RunLists {
  /** How much quota the last call is likely to have taken. */
  lastCost = 0;
  readonly #github: GitHub;
  readonly #repository: string;
  /** When the list was last read, how far back, and when each of its runs was created. */
  #last = { at: 0, reached: Infinity, created: [] as number[] };
  /** The usual time from one run to the next, which tells how far back a page reaches. */
  #spacing = Infinity;

  constructor(github: GitHub, repository: string) {
    this.#github = github;
    this.#repository = repository;
  }

  /** A query that reaches back further than the pages that are read gets its workflow's own list. */
  async runsOfEach(queries: RunQuery[]): Promise<Promise<Run[]>[]> {
    const size = this.#pageSizeFor(queries);
    const found = new Map<number, Run>();
    /** Every run newer than this time has been read. */
    let reached = Infinity;
    for (let page = 1; this.#isWorthReadingOn(queries, reached, size); page++) {
      const listed = await pageOfRuns(this.#github, this.#repository, { page, per_page: size });
      for (const run of listed) found.set(run.id, run);
      const oldest = listed[size - 1]?.createdAt ?? -Infinity;
      // A page that leads no further back would be read again and again.
      if (oldest >= reached) break;
      reached = oldest;
      this.#spacing = (this.#github.time() - reached) / found.size;
    }

    this.lastCost = queries
      .filter(({ since }) => since <= reached)
      .reduce((sum, { cost }) => sum + cost, Math.ceil(found.size / size));

    const runs = [...found.values()].sort((one, other) => one.id - other.id);
    if (found.size > 0) {
      const created = runs.map(({ createdAt }) => createdAt);
      this.#last = { at: this.#github.time(), reached, created };
    }
    return queries.map(async ({ file, since }) =>
      since > reached
        ? runs.filter((run) => run.file === file && run.createdAt >= since)
        : runsSince(this.#github, this.#repository, file, since),
    );
  }

  /** Each run adds about 15 KB to a reply, so a page is only as long as the queries seem to need. */
  #pageSizeFor(queries: RunQuery[]): number {
    const { step, largest } = PAGE_SIZES;
    const { at, reached, created } = this.#last;
    const earliest = Math.min(...queries.map(({ since }) => since));
    if (earliest <= reached) return largest;
    const known = created.filter((time) => time >= earliest).length;
    const added = (this.#github.time() - at) / this.#spacing;
    return Math.min(largest, step * Math.ceil((known + 2 * added + SPARE_RUNS) / step));
  }

  /** Whether some number of further pages would save more than it costs. */
  #isWorthReadingOn(queries: RunQuery[], reached: number, size: number): boolean {
    const open = queries.filter(({ since }) => since <= reached).sort((a, b) => b.since - a.since);
    const from = Math.min(reached, this.#github.time());
    let saved = 0;
    return open.some(({ since, cost }) => {
      saved += cost;
      const pages = Math.ceil((from - since) / (this.#spacing * size));
      return saved > Math.max(1, pages);
    });
  }
}
